// Writing changes into a YAML document, so that its comments and layout stay.
import { isMap, isNode, isScalar, isSeq, Pair, Scalar, YAMLMap, YAMLSeq, type Node } from 'yaml';
import { withLineEndsOf } from '../text/lineEnds.js';
import { withAliasesOpened, withNotesOf } from './aliases.js';
import { isSame, originsOf } from './likeness.js';
import { YamlFile, type Data } from './YamlFile.js';

/** The lists that read best on one line. */
const INLINE_LISTS = ['when', 'at'];

/**
 * The text of a file that says `before`, once it has been changed to say `after`. What is the same
 * in both is not touched. `original` is the text that it was read from, unless it is a new file.
 */
export function rewriteYaml(
  file: YamlFile,
  original: string | undefined,
  before: Data,
  after: Data,
): string {
  if (original !== undefined && isSame(before, after)) return original;
  const { document } = file;
  withAliasesOpened(
    document,
    () => (document.contents = merged(document.contents, before, after, '')),
  );
  return withLineEndsOf(original, file.toString());
}

/** A node that says `after`, made of as much of `node` as can be kept. `name` is the nearest key above it. */
function merged(node: unknown, before: Data | undefined, after: Data, name: string): Node {
  if (isNode(node) && isSame(before, after)) return node;
  if (isMap(node) && before instanceof Map && after instanceof Map)
    return name === 'screens' ? mergedScreens(node, before, after) : mergedMap(node, before, after);
  if (isSeq(node) && Array.isArray(before) && Array.isArray(after)) {
    handCommentDown(node, node.items[0]);
    node.flow &&= after.every((item) => typeof item === 'string') || name === 'elements';
    const sources = originsOf(before, after);
    node.items = after.map((item, index) =>
      merged(node.items[sources[index]], before[sources[index]], item, name),
    );
    return node;
  }
  return withNotesOf(node, created(after, name));
}

/** Keeps the order and the case of the keys that were there. */
function mergedMap(node: YAMLMap, before: Map<string, Data>, after: Map<string, Data>): YAMLMap {
  const keyOf = (pair: Pair): string =>
    before.has(nameOf(pair)) ? nameOf(pair) : nameOf(pair).toLowerCase();
  node.items = node.items.filter((pair) => !before.has(keyOf(pair)) || after.has(keyOf(pair)));
  let previous = -1;
  for (const [name, value] of after) {
    const pair = node.items.find((each) => keyOf(each) === name);
    if (pair) {
      pair.value = merged(pair.value, before.get(name), value, name);
      previous = node.items.indexOf(pair);
    } else if (!isSame(before.get(name), value)) {
      node.items.splice(++previous, 0, new Pair(new Scalar(name), created(value, name)));
    }
  }
  return node;
}

/** Screens are merged like a list: their order matters, and one may have been renamed. */
function mergedScreens(
  node: YAMLMap,
  before: Map<string, Data>,
  after: Map<string, Data>,
): YAMLMap {
  const named = (screens: Map<string, Data>): Data[] => [...screens];
  const [old, sources] = [[...before.values()], originsOf(named(before), named(after))];
  handCommentDown(node, node.items[0]?.key);
  node.items = [...after].map(([name, screen], index) => {
    const pair: Pair | undefined = node.items[sources[index]];
    const key = pair && nameOf(pair) === name ? pair.key : withNotesOf(pair?.key, new Scalar(name));
    return new Pair(key, merged(pair?.value, old[sources[index]], screen, ''));
  });
  return node;
}

/** The parser gives the comment above a collection's first item to the collection, where it would stay behind. */
function handCommentDown(node: YAMLMap | YAMLSeq, first: unknown): void {
  if (!node.flow && isNode(first) && !first.commentBefore)
    [first.commentBefore, node.commentBefore] = [node.commentBefore, undefined];
}

/** A pair's key, as text. */
function nameOf({ key }: Pair): string {
  return String(isScalar(key) ? key.value : key);
}

/** A new node, in the style of the bundled scenarios. */
function created(data: Data, name: string): Node {
  if (typeof data === 'string') return new Scalar(data);
  if (Array.isArray(data))
    return Object.assign(new YAMLSeq(), {
      flow: INLINE_LISTS.includes(name),
      items: data.map((item) => created(item, name)),
    });
  return Object.assign(new YAMLMap(), {
    flow: data.has('show'),
    items: [...data].map(([key, value]) => new Pair(new Scalar(key), created(value, key))),
  });
}
