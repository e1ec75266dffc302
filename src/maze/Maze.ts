// The classic game: the order of a turn, and what comes of it. docs/rules.md says the same in words.
import {
  refusal,
  reseedOf,
  type CloneOptions,
  type GameEvent,
  type Outcome,
  type RestorableGame,
  type StepResult,
} from '../core/Game.js';
import { directionOf, DIRECTIONS, moved, type Direction, type Position } from '../core/geometry.js';
import { normalizeKey, QUIT_KEY } from '../core/keys.js';
import { RandomStream } from '../core/RandomStream.js';
import type { GridView } from '../core/view.js';
import { Floor } from './Floor.js';
import type { MazeDefinition } from './MazeDefinition.js';
import { MazeGrid } from './MazeGrid.js';
import type { MazeEvent, MazeOptions, MazeSnapshot, MazeState, Tally } from './mazeTypes.js';
import { mazeView, type Figures } from './mazeView.js';
import { areTouching, positionOf, wander } from './movement.js';
import { Instructor } from './people/Instructor.js';
import { IntrepidStudent } from './people/IntrepidStudent.js';
import { TA } from './people/TA.js';
import { APPEASED_TURNS, CLIMB_KEY, DEMONSTRATE_KEY, resolveCounts, type Counts } from './rules.js';

/** Owns the levels and the people, and runs the turn. `Extra` is the events that locations of your own add. */
export class Maze<Extra extends GameEvent = never> implements RestorableGame {
  /** @internal */
  readonly definition: MazeDefinition;
  /** @internal */
  readonly options: MazeOptions;
  private readonly counts: Counts;
  private readonly student = new IntrepidStudent(() => this.input);
  private readonly instructor = new Instructor();
  /** Each is built when it is first entered. */
  private readonly floors: Floor[] = [];
  private floor!: Floor;
  private grid!: MazeGrid;
  private random!: RandomStream;
  /** What is left of the last demonstration. Each TA keeps a count too, but there may be no TA. */
  private appeased = 0;
  private input: string | null = null;
  private setUps: number[];
  private level = 0;
  private turn = 0;
  private catches = 0;
  private failures = 0;
  private result: Outcome = 'playing';

  /** `definition` must be a valid maze, as `parseMaze` returns. Throws on bad options. */
  constructor(
    definition: MazeDefinition,
    options: MazeOptions,
    /** @internal Where to begin, if not at the start. */ snapshot?: MazeSnapshot,
  ) {
    if (!Array.isArray(definition?.levels))
      throw new TypeError('a maze is made from a definition, as parseMaze(text) returns it');
    if (typeof options?.seed !== 'string') throw new TypeError('a seed is required, as a string');
    this.definition = definition;
    this.options = { seed: options.seed, createTA: options.createTA };
    this.counts = resolveCounts(options);
    this.setUps = definition.levels.map(() => 0);
    if (snapshot) this.restore(snapshot);
    else this.setUp(0);
  }

  /** Plays one key, in either case. A refused key takes no turn and draws no random number. */
  step(key: string): StepResult<MazeEvent | Extra> {
    if (this.result !== 'playing') return refusal('game-over');
    this.input = key;
    const move = this.student.getMove();
    const direction = directionOf(move);
    if (direction) return this.walk(direction);
    if (move === DEMONSTRATE_KEY) return this.demonstrate();
    if (move === CLIMB_KEY) return this.climb();
    return refusal('unknown-key');
  }

  /** The keys that `step` would accept now. */
  legalKeys(): string[] {
    if (this.result !== 'playing') return [];
    const { floor, student } = this;
    return [
      ...DIRECTIONS.filter((way) => floor.level.isOpen(...moved(positionOf(student), way))).map(
        ({ key }) => key,
      ),
      ...(floor.isStudentOnLadder() ? [CLIMB_KEY] : []),
      ...(student.getSkillCount() > 0 ? [DEMONSTRATE_KEY] : []),
    ];
  }

  /** The rows of the present level, as scripted play prints them. */
  render(): string[] {
    return this.floor.level.render();
  }

  /** As `Game.clone`. Locations and TAs of your own are made afresh, and get the plain fields of those they stand for. */
  clone(options?: CloneOptions): Maze<Extra> {
    const reseed = reseedOf(options);
    const { tas, skills } = this.counts;
    const same = {
      seed: reseed ?? this.options.seed,
      createTA: this.options.createTA,
      tas,
      skills,
    };
    const snapshot = this.snapshot();
    if (reseed !== undefined) snapshot.random = RandomStream.named('maze', reseed).save();
    if (this.constructor === Maze && !same.createTA && !this.definition.locations)
      return new Maze(this.definition, same, snapshot);
    // A subclass may count on a game that has just begun, and may remember things of its own.
    const copy = new (this.constructor as typeof Maze<Extra>)(this.definition, same);
    copy.restore(snapshot);
    this.floor.copyMemoriesTo(copy.floor);
    return copy;
  }

  /** @internal `Q` always quits. Quitting is the driver's business: `step` does not know the key. */
  isQuit(key: string): boolean {
    return normalizeKey(key) === QUIT_KEY;
  }

  /** `playing` until the escape. */
  get outcome(): Outcome {
    return this.result;
  }

  /** The setbacks so far. */
  get tally(): Tally {
    return { catches: this.catches, failures: this.failures };
  }

  /** A fresh copy: changing it does not change the game. */
  get state(): MazeState {
    return {
      outcome: this.result,
      turn: this.turn,
      level: this.level,
      student: positionOf(this.student),
      held: this.student.getSkillCount(),
      appeased: this.safeTurns,
      tas: this.floor.tas.map(positionOf),
      skills: this.floor.skills.map(([row, col]) => [row, col]),
    };
  }

  /** @internal The present level, for the drivers. */
  get view(): GridView {
    return mazeView(this.figures);
  }

  /** @internal What the state and the view are made of, for readers that cannot afford either each turn. */
  get figures(): Figures {
    return {
      grid: this.grid,
      student: positionOf(this.student),
      tas: this.floor.tas,
      skills: this.floor.skills,
      level: this.level,
      levels: this.definition.levels.length,
      turn: this.turn,
      held: this.student.getSkillCount(),
      appeased: this.safeTurns,
    };
  }

  /** @internal Plain data from which `restore` goes on exactly as this game would. */
  snapshot(): MazeSnapshot {
    const hidden = { setUps: [...this.setUps], random: this.random.save() };
    return Object.assign(this.state, this.tally, hidden);
  }

  /** @internal The snapshot must come from a game with the same maze, options and seed. */
  restore(snapshot: MazeSnapshot): void {
    this.enter(snapshot.level);
    this.populate(snapshot.student, snapshot.tas, snapshot.skills);
    // After the TAs, whose constructors may draw.
    this.random = RandomStream.restore(snapshot.random);
    this.student.loseSkills();
    this.student.addSkills(snapshot.held);
    this.appeaseTas(snapshot.appeased);
    this.setUps = [...snapshot.setUps];
    this.turn = snapshot.turn;
    this.catches = snapshot.catches;
    this.failures = snapshot.failures;
    this.result = snapshot.outcome;
  }

  /** @internal Gives the student skills from outside the maze, as a scenario does. It takes no turn. */
  giveSkills(count: number): void {
    this.student.addSkills(count);
  }

  /** @internal Sets the safe turns to come. It takes no turn. */
  appeaseTas(turns: number): void {
    this.appeased = turns;
    for (const ta of this.floor.tas) ta.appease(turns);
  }

  /** @internal Begins on a later level, for a play-test. */
  skipTo(level: number): void {
    this.setUp(level);
  }

  /** The turns until every TA is hostile again. */
  private get safeTurns(): number {
    return this.floor.tas.length > 0 ? this.floor.longestAppeasement() : this.appeased;
  }

  /** Whether the Instructor is on the present level. */
  private get isOnLastLevel(): boolean {
    return this.level === this.definition.levels.length - 1;
  }

  /** A step, with the pickup and the grading that it may bring. */
  private walk(direction: Direction): StepResult<MazeEvent> {
    const events: MazeEvent[] = [];
    if (!this.floor.moveStudent(direction, events)) return refusal('blocked');
    if (this.floor.isStudentOnSkill()) this.collectSkill(events);
    if (this.isOnLastLevel && areTouching(this.student, this.instructor)) this.grade(events);
    else this.playTas(events);
    return this.endTurn(events);
  }

  /** @internal Picks up the skill that is under the student. */
  protected collectSkill(events: MazeEvent[]): void {
    this.floor.takeSkill();
    this.student.addSkills(1);
    events.push({ type: 'pickup' });
  }

  /** Spends a skill. This turn is the first of the appeased ones. */
  private demonstrate(): StepResult<MazeEvent> {
    if (!this.student.spendSkill()) return refusal('no-skill');
    this.appeaseTas(APPEASED_TURNS);
    const events: MazeEvent[] = [{ type: 'demonstrate' }];
    this.playTas(events);
    return this.endTurn(events);
  }

  /** Goes up a level. The TAs there do not move until the next turn. */
  private climb(): StepResult<MazeEvent> {
    if (!this.floor.isStudentOnLadder()) return refusal('no-ladder');
    this.setUp(this.level + 1);
    return this.endTurn([{ type: 'climb' }]);
  }

  /** Counts an accepted key. */
  private endTurn(events: MazeEvent[]): StepResult<MazeEvent> {
    this.turn++;
    return { accepted: true, events };
  }

  /** @internal The Instructor lets the student out, or sends them back to the first level. */
  protected grade(events: MazeEvent[]): void {
    if (this.instructor.isSatisfiedBy(this.student.getSkillCount())) {
      this.result = 'escaped';
      events.push({ type: 'escaped' });
      return;
    }
    events.push({ type: 'failed', at: positionOf(this.student) });
    this.failures++;
    this.student.loseSkills();
    this.setUp(0);
  }

  /** @internal The others' half of a turn: TAs can catch the student before their step, and after it. */
  protected playTas(events: MazeEvent[]): void {
    if (this.checkCatch(events)) return;
    this.floor.moveTas(events);
    if (this.isOnLastLevel) wander(this.instructor, this.floor.level);
    if (this.checkCatch(events)) return;
    if (this.appeased > 0) this.appeased--;
    this.floor.passTurn();
  }

  /** If a hostile TA can reach the student, makes the catch and returns true. */
  private checkCatch(events: MazeEvent[]): boolean {
    const catcher = this.floor.catcher();
    if (catcher) this.catchStudent(events, positionOf(catcher));
    return catcher !== undefined;
  }

  /** @internal Takes the student's skills, and starts the level again. `ta` is where the catcher stands. */
  protected catchStudent(events: MazeEvent[], ta: Position): void {
    events.push({ type: 'caught', at: positionOf(this.student), ta });
    this.catches++;
    this.student.loseSkills();
    this.setUp(this.level);
  }

  /** Puts the student at the start of a level, among freshly drawn TAs and skills. */
  private setUp(level: number): void {
    this.enter(level);
    const { terrain, placement } = this.floor;
    const { tas, skills, random } = placement.draw(this.options.seed, level, this.setUps[level]++);
    const locate = (cell: number): Position => terrain.positionOf(cell);
    this.random = random;
    this.appeased = 0;
    this.populate(locate(terrain.start), tas.map(locate), skills.map(locate));
  }

  /** Leaves the present floor and makes another, still empty, the present one. */
  private enter(level: number): void {
    const before: Floor | undefined = this.floors[this.level];
    before?.vacate();
    this.level = level;
    const { levels, locations } = this.definition;
    // Locations of a program's own may remember things, which a fresh set-up must not.
    if (locations) delete this.floors[level];
    this.floor = this.floors[level] ??= new Floor(
      levels[level],
      this.counts,
      this.student,
      locations,
    );
    if (this.floor !== before) this.grid = new MazeGrid(this.floor, this.student);
    const { terrain } = this.floor;
    if (terrain.instructor !== undefined) {
      this.instructor.setLocation(...terrain.positionOf(terrain.instructor));
    }
  }

  /** Puts everyone and everything on the present floor. */
  private populate(student: Position, tas: readonly Position[], skills: readonly Position[]): void {
    this.student.setLocation(...student);
    // The kind of array that `map` makes changes as V8 warms up, and all that reads it is compiled again.
    const people: TA[] = [];
    for (const at of tas) people.push(this.createTA(at));
    this.floor.populate(people, skills);
  }

  /** A TA on a cell of the present floor. */
  private createTA(at: Position): TA {
    const { createTA } = this.options;
    const random = (): number => this.random.next();
    const ta = createTA
      ? createTA({ random, student: this.student, level: this.floor.level })
      : new TA(random);
    if (!(ta instanceof TA))
      throw new TypeError('createTA must return a TA, or an object of a subclass');
    ta.setLocation(...at);
    return ta;
  }
}
