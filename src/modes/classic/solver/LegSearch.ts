// The inner search: the quickest way from a set-up's start to one of its endings.
import TinyQueue from 'tinyqueue';
import { DIRECTIONS } from '../../../core/geometry.js';
import { APPEASED_TURNS, CLIMB_KEY, DEMONSTRATE_KEY } from '../../../maze/rules.js';
import type { Budget } from './Budget.js';
import type { Ending, Goal } from './Goal.js';
import { SkillsUsed } from './SkillsUsed.js';
import type { Stage } from './Stage.js';

/** The keys that play one set-up to its end, and the skills held as it ends. */
export interface Leg {
  readonly keys: string;
  readonly held: number;
}

/** A moment of play, and how it was reached. */
interface Node {
  readonly parent: Node | undefined;
  readonly key: string;
  readonly turn: number;
  readonly cell: number;
  readonly kit: SkillsUsed;
  readonly appeased: number;
  /** The goal's estimate, which is 0 only once it is met. */
  readonly remaining: number;
}

/** An A* search that can be paused, so that the outer search pays only for legs that matter. */
export class LegSearch {
  /** Set once the search has succeeded. */
  leg: Leg | undefined;
  /** Turns that the leg takes at least: exact once it is found, Infinity if there is none. */
  bound: number;
  private readonly open: TinyQueue<Node>;

  /** A `haste` above 1 trusts the estimate that much more: quicker, but no longer exact. */
  constructor(
    private readonly stage: Stage,
    private readonly goal: Goal,
    held: number,
    haste: number,
    private readonly budget: Budget,
  ) {
    this.open = new TinyQueue<Node>(
      [],
      (a, b) => a.turn - b.turn + haste * (a.remaining - b.remaining) || b.turn - a.turn,
    );
    const kit = new SkillsUsed(held);
    const cell = stage.terrain.start;
    this.bound = goal.estimate(0, cell, kit);
    this.open.push({
      parent: undefined,
      key: '',
      turn: 0,
      cell,
      kit,
      appeased: 0,
      remaining: this.bound,
    });
  }

  /** Searches on until the leg is found, its bound passes `limit`, or the budget is spent. */
  advance(limit: number): void {
    while (!this.leg && this.bound <= limit && !this.budget.isSpent) {
      const node = this.open.pop();
      if (!node) {
        this.bound = Infinity;
        return;
      }
      if (node.remaining === 0) {
        this.leg = { keys: keysTo(node), held: node.kit.held };
        this.bound = node.turn;
      } else {
        this.bound = Math.max(this.bound, node.turn + node.remaining);
        this.expand(node);
      }
    }
  }

  /** Tries every key that the game would accept: the compact twin of `Maze.step`. */
  private expand(node: Node): void {
    const { terrain } = this.stage;
    const { cell, kit, appeased } = node;
    if (cell === terrain.ladder) this.end(node, CLIMB_KEY, 'exit', kit);
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      const { key } = DIRECTIONS[direction];
      const next = cell + terrain.steps[direction];
      if (terrain.free[next]) {
        const skill = this.stage.skillAt(next);
        this.playTas(
          node,
          key,
          next,
          skill === undefined ? kit : kit.afterVisiting(skill),
          appeased,
        );
      } else if (terrain.open[next]) {
        this.end(node, key, 'exit', kit);
      }
    }
    if (kit.held > 0)
      this.playTas(node, DEMONSTRATE_KEY, cell, kit.afterSpending(), APPEASED_TURNS);
  }

  /** Finishes a turn in which the student acted, and queues the moment after it if it is new. */
  private playTas(
    parent: Node,
    key: string,
    cell: number,
    kit: SkillsUsed,
    safeTurns: number,
  ): void {
    const turn = parent.turn + 1;
    if (safeTurns === 0 && this.stage.threatened(turn).has(cell)) {
      this.end(parent, key, 'caught', kit);
      return;
    }
    const appeased = Math.max(0, safeTurns - 1);
    const moment = (turn * this.stage.terrain.free.length + cell) * APPEASED_TURNS + appeased;
    if (kit.reached.has(moment)) return;
    kit.reached.add(moment);
    this.budget.spend(1);
    const remaining = this.goal.estimate(turn, cell, kit);
    if (remaining < Infinity) this.open.push({ parent, key, turn, cell, kit, appeased, remaining });
  }

  /** Queues an ending if it is the one wanted. Any other is a dead end for this search. */
  private end(parent: Node, key: string, ending: Ending, kit: SkillsUsed): void {
    if (!this.goal.isMetBy(ending, kit.held)) return;
    this.open.push({ ...parent, parent, key, turn: parent.turn + 1, kit, remaining: 0 });
  }
}

/** The keys from the start to a node. */
function keysTo(last: Node): string {
  const keys: string[] = [];
  for (let node: Node | undefined = last; node; node = node.parent) keys.push(node.key);
  return keys.reverse().join('');
}
