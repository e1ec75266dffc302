// Writing changes into a YAML document, so that its comments and layout stay.
import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  Pair,
  Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
  type Document,
  type Node,
} from 'yaml';
import type { Data } from '../scenario/scenarioData.js';

/** The lists that read best on one line. */
const INLINE_LISTS = ['when', 'at'];

/** Changes a document that says `before` so that it says `after`. What is the same in both is not touched. */
export function mergeYaml(document: Document, before: Data, after: Data): void {
  // An edit to an anchored value must not reach the places that borrowed it, so aliases become copies.
  visit(document, {
    Alias: (_, alias) => {
      const copy = alias.resolve(document)?.clone() as Node;
      visit(copy, { Value: (__, node) => void (node.anchor = undefined) });
      return withNotesOf(
        alias,
        Object.assign(copy, { comment: undefined, commentBefore: undefined }),
      );
    },
  });
  document.contents = merged(document.contents, before, after, '');
}

/** A node that says `after`, made of as much of `node` as can be kept. `name` is the nearest key above it. */
function merged(node: unknown, before: Data | undefined, after: Data, name: string): Node {
  if (isNode(node) && isSame(before, after)) return node;
  if (isMap(node) && before instanceof Map && after instanceof Map)
    return mergedMap(node, before, after);
  if (isSeq(node) && Array.isArray(before) && Array.isArray(after)) {
    // The parser gives the comment above a list's first item to the list, where it would stay behind.
    const [first] = node.items;
    if (!node.flow && isNode(first) && !first.commentBefore)
      [first.commentBefore, node.commentBefore] = [node.commentBefore, undefined];
    node.flow &&= after.every((item) => typeof item === 'string') || name === 'elements';
    const sources = match(before, after);
    node.items = after.map((item, index) =>
      merged(node.items[sources[index]], before[sources[index]], item, name),
    );
    return node;
  }
  return withNotesOf(node, created(after, name));
}

/** Keeps the order of the keys that were there. A key that has gone and one that has come are taken for a renaming. */
function mergedMap(node: YAMLMap, before: Map<string, Data>, after: Map<string, Data>): YAMLMap {
  const nameOf = (pair: Pair): string => String(isScalar(pair.key) ? pair.key.value : pair.key);
  const gone = node.items.filter((pair) => before.has(nameOf(pair)) && !after.has(nameOf(pair)));
  const pairs = new Map(node.items.map((pair) => [nameOf(pair), pair]));
  let previous = -1;
  for (const [name, value] of after) {
    const isScreenLike = value instanceof Map && name !== 'screens' && before.size === after.size;
    const pair = pairs.get(name) ?? (isScreenLike && gone.length === 1 ? gone.pop() : undefined);
    if (pair) {
      pair.value = merged(pair.value, before.get(nameOf(pair)), value, name);
      if (nameOf(pair) !== name) pair.key = withNotesOf(pair.key, new Scalar(name));
      previous = node.items.indexOf(pair);
    } else if (!isSame(before.get(name), value)) {
      node.items.splice(++previous, 0, new Pair(new Scalar(name), created(value, name)));
    }
  }
  node.items = node.items.filter((pair) => !gone.includes(pair));
  // The order of screens matters, as the first may be where play starts.
  if ([...after.values()].every((value) => value instanceof Map)) {
    const order = new Map([...after.keys()].map((name, index) => [name, index]));
    node.items.sort((a, b) => (order.get(nameOf(a)) ?? 0) - (order.get(nameOf(b)) ?? 0));
  }
  return node;
}

/** For each new item, the index of the old one that it is, or else most likely was; or -1. */
function match(before: readonly Data[], after: readonly Data[]): number[] {
  const unused = new Set(before.keys());
  const take = (isWanted: (index: number) => boolean): number => {
    for (const index of unused) if (isWanted(index) && unused.delete(index)) return index;
    return -1;
  };
  const unchanged = after.map((item) => take((index) => isSame(before[index], item)));
  const sharesAField = (old: Data, item: Data): boolean =>
    old instanceof Map &&
    item instanceof Map &&
    [...item].some(([key, value]) => isSame(old.get(key), value));
  const alike = unchanged.map((found, place) =>
    found < 0 ? take((index) => sharesAField(before[index], after[place])) : found,
  );
  return alike.map((found) => (found < 0 ? take(() => true) : found));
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

/** Gives a node the comments of the one that it replaces. */
function withNotesOf(old: unknown, node: Node): Node {
  return isNode(old)
    ? Object.assign(node, {
        comment: old.comment,
        commentBefore: old.commentBefore,
        spaceBefore: old.spaceBefore,
      })
    : node;
}

/** Whether two values say the same, in the same order. */
export function isSame(a: Data | undefined, b: Data | undefined): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return a === b;
  const [first, second] = [a, b].map((data) => (data instanceof Map ? [...data].flat() : data));
  return (
    Array.isArray(a) === Array.isArray(b) &&
    first.length === second.length &&
    first.every((item, index) => isSame(item, second[index]))
  );
}
