// The expedition: the order of a turn, and what comes of it. docs/expedition.md says the same in words.
import {
  refusal,
  reseedOf,
  type CloneOptions,
  type Outcome,
  type RestorableGame,
  type StepResult,
} from '../../core/Game.js';
import {
  directionOf,
  DIRECTIONS,
  moved,
  type Direction,
  type Position,
} from '../../core/geometry.js';
import { normalizeKey, QUIT_KEY } from '../../core/keys.js';
import { RandomStream } from '../../core/RandomStream.js';
import type { GridView } from '../../core/view.js';
import type { MazeDefinition } from '../../maze/MazeDefinition.js';
import { positionOf, tryStep } from '../../maze/movement.js';
import { CLIMB_KEY } from '../../maze/rules.js';
import { Adventurer } from './people/Adventurer.js';
import type { Balance } from './balance.js';
import { ExpeditionCave } from './cave/ExpeditionCave.js';
import { CaveGrid } from './cave/CaveGrid.js';
import { Combat } from './Combat.js';
import { expeditionView } from './expeditionView.js';
import { Horde } from './people/Horde.js';
import { BOLT_KEYS, SWAP_KEY, THUNDER_KEY, WAIT_KEY } from './keys.js';
import { Sight } from './cave/Sight.js';
import type {
  ExpeditionEvent,
  ExpeditionSnapshot,
  ExpeditionState,
  Figures,
  RefusalType,
} from './types.js';
import type { Weapon } from './weapons.js';

/** What, besides the maze, fixes an expedition. */
export interface ExpeditionOptions {
  readonly seed: string;
  readonly weapon: Weapon;
  readonly balance: Balance;
  /** In a reseeded copy: the level that it stood on, and the seed that had furnished that. */
  readonly kept?: { readonly level: number; readonly seed: string };
}

/** Owns the student and the present level. There is no way down, so no other level is kept live. */
export class Expedition implements RestorableGame {
  /** Nobody is caught or graded here, but the released JSON has both counts. */
  readonly tally = { catches: 0, failures: 0 };
  private readonly balance: Balance;
  private readonly student: Adventurer;
  private cave!: ExpeditionCave;
  private sight!: Sight;
  private horde!: Horde;
  private grid!: CaveGrid;
  private input: string | null = null;
  private level = -1;
  private turn = 0;
  private kills = 0;
  private result: Outcome = 'playing';

  /** `definition` must be a valid maze. */
  constructor(
    private readonly definition: MazeDefinition,
    private readonly options: ExpeditionOptions,
  ) {
    this.balance = options.balance;
    this.student = new Adventurer(() => this.input, options.weapon, this.balance.student);
    this.arrive(0, 1);
  }

  /** Plays one key, in either case. A refused key takes no turn and draws no random number. */
  step(key: string): StepResult<ExpeditionEvent> {
    if (this.result !== 'playing') return refusal('game-over');
    this.input = key;
    const move = this.student.getMove();
    if (move === CLIMB_KEY) return this.climb();
    const combat = new Combat(this.student, this.cave, this.horde, this.balance);
    const refused = this.act(move, combat);
    if (refused) return refusal(refused);
    this.turn++;
    if (this.result === 'playing') this.playWorld(combat);
    this.kills += combat.kills;
    return { accepted: true, events: combat.events };
  }

  /** The keys that `step` would accept now. */
  legalKeys(): string[] {
    if (this.result !== 'playing') return [];
    const { cave, student, cell } = this;
    return [
      ...DIRECTIONS.filter((direction) => this.canStep(direction)).map(({ key }) => key),
      ...(cell === cave.terrain.ladder && cave.isUnlocked ? [CLIMB_KEY] : []),
      ...(student.energy >= this.balance.thunder.cost ? [THUNDER_KEY] : []),
      ...(cave.drops.has(cell) ? [SWAP_KEY] : []),
      ...BOLT_KEYS,
      WAIT_KEY,
    ];
  }

  /** A reseeded copy keeps the present level as it is furnished, and draws the rest anew. */
  clone(options?: CloneOptions): Expedition {
    const { level } = this;
    const reseed = reseedOf(options);
    const copy = new Expedition(this.definition, {
      ...this.options,
      seed: reseed ?? this.options.seed,
      kept: { level, seed: this.seedOf(level) },
    });
    const snapshot = this.snapshot();
    copy.restore(
      reseed === undefined
        ? snapshot
        : { ...snapshot, random: RandomStream.named('horde', reseed).save() },
    );
    return copy;
  }

  /** `Q` always quits. */
  isQuit(key: string): boolean {
    return normalizeKey(key) === QUIT_KEY;
  }

  /** `playing` until the escape or the defeat. */
  get outcome(): Outcome {
    return this.result;
  }

  /** A fresh copy. It lists unseen monsters too, marked so. */
  get state(): ExpeditionState {
    const { terrain } = this.cave;
    return {
      ...this.figures(),
      held: 0,
      appeased: 0,
      tas: [],
      skills: [],
      runes: this.cave.listRunes(),
      monsters: this.horde.monsters.map(({ tag, health, mood }) => ({
        ...tag,
        health,
        state: mood,
        visible: this.sight.sees(terrain.cellAt(...tag.at)),
      })),
      drops: this.cave.listDrops(),
    };
  }

  /** Only what the student knows. */
  get view(): GridView & { grid: CaveGrid } {
    return expeditionView(this.grid, this.figures(), this.definition.levels.length, this.balance);
  }

  /** Plain data from which `restore` goes on exactly as this game would. */
  snapshot(): ExpeditionSnapshot {
    const { monsters, nextId, random } = this.horde;
    return {
      ...this.figures(),
      ...this.cave.snapshot(),
      monsters: monsters.map((monster) => monster.snapshot()),
      nextId,
      seen: this.sight.snapshot(),
      random: random.save(),
    };
  }

  /** The snapshot must come from a game with the same maze, options and seed. */
  restore(snapshot: ExpeditionSnapshot): void {
    const { health, energy, weapon } = snapshot;
    this.enter(snapshot.level, RandomStream.restore(snapshot.random), snapshot.nextId);
    this.cave.restore(snapshot);
    this.horde.restore(snapshot.monsters);
    this.sight.restore(snapshot.seen);
    this.place(snapshot.student);
    Object.assign(this.student, { health, energy, weapon });
    this.turn = snapshot.turn;
    this.kills = snapshot.kills;
    this.result = snapshot.outcome;
  }

  /** The student's cell. */
  private get cell(): number {
    return this.cave.terrain.cellAt(this.student.getRow(), this.student.getCol());
  }

  /** How the student stands. */
  private figures(): Figures {
    const { health, energy, weapon } = this.student;
    return {
      outcome: this.result,
      turn: this.turn,
      level: this.level,
      student: positionOf(this.student),
      health,
      energy,
      kills: this.kills,
      weapon,
    };
  }

  /** The student's half of a turn. Returns why it is refused, if it is. */
  private act(move: string | null, combat: Combat): RefusalType | undefined {
    const { student, cave } = this;
    const direction = directionOf(move);
    if (direction) return this.walk(direction, combat);
    if (move?.length === 1 && BOLT_KEYS.includes(move)) {
      combat.bolt(DIRECTIONS[BOLT_KEYS.indexOf(move)]);
    } else if (move === THUNDER_KEY) {
      if (!student.exert(this.balance.thunder.cost)) return 'no-energy';
      combat.thunder();
    } else if (move === SWAP_KEY) {
      const weapon = cave.drops.get(this.cell);
      if (!weapon) return 'no-weapon';
      cave.drops.set(this.cell, student.weapon);
      student.weapon = weapon;
      combat.events.push({ type: 'swap', weapon });
    } else if (move !== WAIT_KEY) {
      return 'unknown-key';
    }
    return undefined;
  }

  /** Whether neither rock nor a monster is in the way. */
  private canStep(direction: Direction): boolean {
    const to = moved(positionOf(this.student), direction);
    return this.cave.isOpen(...to) && !this.horde.at(to);
  }

  /** The seed that furnishes a level. */
  private seedOf(level: number): string {
    const { kept, seed } = this.options;
    return kept?.level === level ? kept.seed : seed;
  }

  /** A step, with the rune, the Instructor or the ambush that it may bring. */
  private walk(direction: Direction, combat: Combat): RefusalType | undefined {
    const { student, cave } = this;
    if (!this.canStep(direction)) return 'blocked';
    tryStep(student, direction, cave);
    this.sight.lookFrom(this.cell);
    combat.lightRune(this.cell);
    const { instructor } = cave.terrain;
    if (instructor !== undefined && cave.terrain.touches(instructor, this.cell)) {
      if (cave.isUnlocked) this.result = 'escaped';
      combat.events.push({ type: cave.isUnlocked ? 'escaped' : 'turned-away' });
    }
    if (this.result === 'playing') combat.springAmbushes(this.cell);
    return undefined;
  }

  /** The cave's half of a turn: duels before the monsters move and after, the walls, the spawner. */
  private playWorld(combat: Combat): void {
    const { student, horde } = this;
    combat.duels();
    if (student.isAlive) horde.advance(positionOf(student));
    combat.duels();
    combat.wallBite(this.cell);
    if (!student.isAlive) {
      this.result = 'defeated';
      combat.events.push({ type: 'defeated' });
      return;
    }
    if (this.turn % this.balance.spawner.everyTurns === 0) horde.spawn();
    student.rest();
  }

  /** Goes up a level, which ends the turn. */
  private climb(): StepResult<ExpeditionEvent> {
    if (this.cell !== this.cave.terrain.ladder) return refusal('no-ladder');
    if (!this.cave.isUnlocked) return refusal('locked');
    this.arrive(this.level + 1, this.horde.nextId);
    this.turn++;
    return { accepted: true, events: [{ type: 'climb' }] };
  }

  /** Starts a level. */
  private arrive(level: number, nextId: number): void {
    this.enter(level, RandomStream.named('expedition', this.options.seed, level), nextId);
    this.place(this.cave.terrain.positionOf(this.cave.terrain.start));
    this.horde.settle();
  }

  /** Makes a level, with no monsters yet, the present one. */
  private enter(level: number, random: RandomStream, nextId: number): void {
    const { balance } = this;
    if (level !== this.level) {
      this.cave = new ExpeditionCave(
        this.definition.levels[level],
        balance,
        RandomStream.named('cave', this.seedOf(level), level),
      );
      this.sight = new Sight(this.cave.terrain, balance.student.sight);
    }
    this.level = level;
    this.horde = new Horde(this.cave, this.sight, balance, random, nextId);
    this.grid = new CaveGrid(this.cave, this.sight, this.horde, this.student, balance);
  }

  /** Puts the student on a cell, and looks round. */
  private place(at: Position): void {
    this.student.setLocation(...at);
    this.sight.lookFrom(this.cell);
  }
}
