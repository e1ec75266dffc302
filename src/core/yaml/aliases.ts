// Keeping a YAML document's aliases through an edit, wherever they still say the right thing.
import { isAlias, isNode, visit, type Alias, type Document, type Node } from 'yaml';
import { isSame } from './likeness.js';
import type { Data } from './YamlFile.js';

const NO_NOTES = { anchor: undefined, comment: undefined, commentBefore: undefined };

/**
 * Runs `change` on the document with a copy in place of each alias, since an edit to an anchored
 * value must not reach the places that borrowed it. A copy that then equals its anchor's value
 * becomes the alias again.
 */
export function withAliasesOpened(document: Document, change: () => void): void {
  const aliases = new Map<Node, Alias>();
  const anchored = new Map<string, Node>();
  visit(document, {
    Value: (_, node) => void (node.anchor && anchored.set(node.anchor, node)),
    Alias: (_, alias) => {
      const copy = anchored.get(alias.source)?.clone() as Node;
      visit(copy, { Value: (__, node) => void Object.assign(node, NO_NOTES) });
      aliases.set(copy, alias);
      return withNotesOf(alias, copy);
    },
  });
  change();

  anchored.clear();
  const valueOf = (node: Node): Data => node.toJS(document, { mapAsMap: true, maxAliasCount: -1 });
  visit(document, (_, node) => {
    if (!isNode(node) || isAlias(node)) return undefined;
    if (node.anchor) anchored.set(node.anchor, node);
    const alias = aliases.get(node);
    const model = alias && anchored.get(alias.source);
    return model && isSame(valueOf(model), valueOf(node)) ? alias : undefined;
  });
}

/** Gives a node the comments of the one that it replaces. */
export function withNotesOf(old: unknown, node: Node): Node {
  if (!isNode(old)) return node;
  const { comment, commentBefore, spaceBefore } = old;
  return Object.assign(node, { comment, commentBefore, spaceBefore });
}
