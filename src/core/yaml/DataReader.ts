// From YAML's nodes to plain lists, maps and texts. The library's own way is quadratic in aliases.
import { isAlias, isMap, isNode, isScalar, isSeq, type Node } from 'yaml';
import { tooMany, YamlFault } from './limits.js';

/** Values that aliases may stand for in all. A long text counts as several. */
const MAX_BORROWED = 2_000_000;
const CHARACTERS_PER_VALUE = 50;

/** An anchored value. It has no size until all of it has been read. */
interface Anchor {
  readonly node: Node;
  data?: unknown;
  size?: number;
  uses: number;
}

/** Reads one document. An alias gives the very object that its anchor gave. */
export class DataReader {
  private readonly anchors: Anchor[] = [];
  private readonly byName = new Map<string, Anchor>();
  private size = 0;
  private borrowed = 0;

  /** The nodes with an anchor that no alias has used. */
  get unusedAnchors(): Node[] {
    return this.anchors.filter(({ uses }) => uses === 0).map(({ node }) => node);
  }

  /** A node's value, or null for none. Throws a YamlFault for an alias that cannot be followed. */
  read(node: unknown): unknown {
    if (isAlias(node)) return this.follow(node.source, node.range?.[0] ?? 0);
    if (!isNode(node)) return null;
    if (!node.anchor) return this.valueOf(node);
    const [anchor, sizeBefore]: [Anchor, number] = [{ node, uses: 0 }, this.size];
    this.anchors.push(anchor);
    this.byName.set(node.anchor, anchor);
    anchor.data = this.valueOf(node);
    anchor.size = this.size - sizeBefore;
    return anchor.data;
  }

  /** The value of a node that is no alias. */
  private valueOf(node: Node): unknown {
    this.size++;
    if (isSeq(node)) return node.items.map((item) => this.read(item));
    if (isMap(node))
      return new Map(node.items.map(({ key, value }) => [this.read(key), this.read(value)]));
    const text = isScalar(node) ? String(node.value) : '';
    this.size += text.length / CHARACTERS_PER_VALUE;
    return text;
  }

  /** What the alias at an offset stands for. */
  private follow(name: string, offset: number): unknown {
    const anchor = this.byName.get(name);
    if (anchor?.size === undefined) {
      throw new YamlFault(
        offset,
        `broken YAML: "*${name}" stands for nothing that is finished before it; put the text in quotes if it starts with *`,
      );
    }
    anchor.uses++;
    this.size += anchor.size;
    this.borrowed += anchor.size;
    if (this.borrowed > MAX_BORROWED)
      throw tooMany(offset, 'YAML aliases, by the values that they stand for', MAX_BORROWED);
    return anchor.data;
  }
}
