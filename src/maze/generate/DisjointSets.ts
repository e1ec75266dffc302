// Which things have been joined to which.

/** A union-find over the numbers below `size`. */
export class DisjointSets {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size).map((_, index) => index);
  }

  /** Joins the sets of two members. Returns false if they were one set already. */
  join(a: number, b: number): boolean {
    const rootA = this.rootOf(a);
    const rootB = this.rootOf(b);
    this.parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
    return rootA !== rootB;
  }

  /** The member that stands for a set. The way to it is halved in passing. */
  private rootOf(member: number): number {
    const { parents } = this;
    let root = member;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  }
}
