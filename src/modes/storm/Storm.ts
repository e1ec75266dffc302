// A storm as a Game: it turns inputs into what the student does, and decides the outcome.
import {
  refusal,
  reseedOf,
  type CloneOptions,
  type Outcome,
  type RestorableGame,
  type StepResult,
} from '../../core/Game.js';
import { normalizeKey, QUIT_KEY } from '../../core/keys.js';
import { RandomStream } from '../../core/RandomStream.js';
import type { GridView } from '../../core/view.js';
import { Arena } from './world/Arena.js';
import type { StormCave } from './cave/StormCave.js';
import {
  aimInput,
  CHOICE_KEYS,
  fireInput,
  moveInput,
  orderOf,
  STOP_KEY,
  THUNDER_KEY,
  TICK_KEY,
} from './inputs.js';
import { restoreArena, snapshotOf, type ArenaSnapshot } from './world/snapshots.js';
import { COMPASS } from './world/space.js';
import { stateOf, viewOf } from './stormView.js';
import type { StormEvent, StormState } from './types.js';
import { kitWith, upgradesOpenTo, type UpgradeName } from './upgrades.js';

type Result = StepResult<StormEvent>;

/** An arena's snapshot, and what the game adds. */
interface StormSnapshot extends ArenaSnapshot {
  readonly outcome: Outcome;
  readonly offers: readonly UpgradeName[];
  readonly upgrades: readonly UpgradeName[];
}

/** Only a tick passes time. Every other input changes what the next ticks will do. */
export class Storm implements RestorableGame {
  readonly arena: Arena;
  outcome: Outcome = 'playing';
  /** Empty unless an upgrade waits to be chosen. */
  offers: readonly UpgradeName[] = [];
  upgrades: readonly UpgradeName[] = [];

  constructor(cave: StormCave, seed: string) {
    this.arena = new Arena(cave, RandomStream.named('storm', seed));
  }

  /** Plays one input. */
  step(input: string): Result {
    const order = orderOf(input);
    const { student, wand } = this.arena;
    if (this.outcome !== 'playing') return refusal('game-over');
    if (!order) return refusal('unknown-key');
    switch (order.verb) {
      case 'tick':
        return this.tick();
      case 'thunder':
        return this.callThunder();
      case 'choose':
        return this.choose(order.index);
      case 'move':
        student.heading = order.bearing;
        break;
      case 'aim':
        wand.isAuto = order.bearing === null;
        wand.bearing = order.bearing ?? wand.bearing;
        break;
      case 'fire':
        wand.isFiring = order.isOn;
    }
    return { accepted: true, events: [] };
  }

  /** Of the ways to aim, it lists only the automatic one. */
  legalKeys(): string[] {
    if (this.outcome !== 'playing') return [];
    return [
      TICK_KEY,
      STOP_KEY,
      ...COMPASS.map((_, index) => moveInput(45 * index)),
      aimInput(null),
      fireInput(true),
      fireInput(false),
      ...(this.canThunder ? [THUNDER_KEY] : []),
      ...CHOICE_KEYS.slice(0, this.offers.length),
    ];
  }

  /** A reseeded copy has the same cave, and other bugs and offers to come. */
  clone(options?: CloneOptions): Storm {
    const reseed = reseedOf(options);
    const copy = new Storm(this.arena.cave, '');
    copy.restore(this.snapshot());
    if (reseed !== undefined) copy.arena.random = RandomStream.named('storm', reseed);
    return copy;
  }

  /** `Q` always quits. */
  isQuit(input: string): boolean {
    return normalizeKey(input) === QUIT_KEY;
  }

  /** Whether there is the energy for thunder. */
  get canThunder(): boolean {
    return this.arena.student.energy >= this.arena.kit.thunderCost;
  }

  /** The kills, and the runes that are lit. */
  get tally(): Record<string, number> {
    return { kills: this.arena.kills, runesLit: this.arena.runes.lit };
  }

  /** As docs/storm.md describes it. */
  get state(): StormState {
    const { outcome, offers, upgrades } = this;
    return { outcome, ...stateOf(this.arena), offers: [...offers], upgrades: [...upgrades] };
  }

  /** The cave in characters, for scripts. */
  get view(): GridView {
    return viewOf(this.arena, this.offers);
  }

  /** As Game says. */
  snapshot(): StormSnapshot {
    const { outcome, offers, upgrades } = this;
    return { outcome, offers, upgrades, ...snapshotOf(this.arena) };
  }

  /** As RestorableGame says. */
  restore(snapshot: StormSnapshot): void {
    ({ outcome: this.outcome, offers: this.offers, upgrades: this.upgrades } = snapshot);
    this.arena.kit = kitWith(this.upgrades);
    restoreArena(this.arena, snapshot);
  }

  /** Passes time. */
  private tick(): Result {
    const { student, runes } = this.arena;
    const events = this.arena.tick();
    if (student.health === 0) this.outcome = 'defeated';
    else if (runes.areAllLit) this.outcome = 'escaped';
    if (this.outcome === 'playing') this.offer();
    else events.push({ type: this.outcome });
    return { accepted: true, events };
  }

  /** Deals three upgrades, if a rune has earned one and none are waiting. */
  private offer(): void {
    const { runes, random, kit } = this.arena;
    if (this.offers.length === 0 && this.upgrades.length < runes.lit)
      this.offers = random.sample(upgradesOpenTo(kit), CHOICE_KEYS.length);
  }

  /** Takes one of the offers. */
  private choose(index: number): Result {
    const upgrade = this.offers[index];
    if (!upgrade) return refusal('no-offer');
    this.upgrades = [...this.upgrades, upgrade];
    this.arena.kit = kitWith(this.upgrades);
    this.offers = [];
    this.offer();
    return { accepted: true, events: [{ type: 'upgrade', upgrade }] };
  }

  /** Spends energy on a thunder zone. */
  private callThunder(): Result {
    if (!this.canThunder) return refusal('no-energy');
    const { student, kit, thunder } = this.arena;
    student.energy -= kit.thunderCost;
    thunder.call();
    return { accepted: true, events: [{ type: 'thunder' }] };
  }
}
