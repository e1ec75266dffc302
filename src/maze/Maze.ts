// The classic game: the order of a turn, and what comes of it. docs/rules.md says the same in words.
import {
  refusal,
  reseedOf,
  type CloneOptions,
  type GameEvent,
  type Outcome,
  type StepResult,
} from '../core/Game.js';
import { directionOf, DIRECTIONS, type Direction, type Position } from '../core/geometry.js';
import { Building } from './Building.js';
import type { MazeDefinition } from './MazeDefinition.js';
import type { MazeEvent, MazeOptions, MazeSnapshot, MazeState, Tally } from './mazeTypes.js';
import { areTouching, canStep, positionOf, wander } from './movement.js';
import { Instructor } from './people/Instructor.js';
import { IntrepidStudent } from './people/IntrepidStudent.js';
import { APPEASED_TURNS, CLIMB_KEY, DEMONSTRATE_KEY } from './rules.js';

/**
 * The whole game: start reading at `step`. A subclass may change the protected parts of a turn.
 * `Extra` is the type of any events that it, or a location of your own, adds.
 */
export class Maze<Extra extends GameEvent = never> {
  readonly student = new IntrepidStudent(() => this.input);
  readonly instructor = new Instructor();
  /** The levels. Its `floor` is the one in play, with the TAs and the skills. */
  readonly building: Building;
  /** `playing` until the escape. */
  outcome: Outcome = 'playing';
  /** How many keys have been accepted. */
  turn = 0;
  private catches = 0;
  private failures = 0;
  /** The key being played. The student reads it here, and so never has to wait for one. */
  private input: string | null = null;

  /** A new game or, given a snapshot, one that goes on from there. Throws on bad options. */
  constructor(definition: MazeDefinition, options: MazeOptions, snapshot?: MazeSnapshot) {
    this.building = new Building(definition, options, this.student, this.instructor);
    if (snapshot) this.restore(snapshot);
    else this.building.setUp(0);
  }

  /** Plays one key, in either case. A refused key takes no turn and draws no random number. */
  step(key: string): StepResult<MazeEvent | Extra> {
    if (this.outcome !== 'playing') return refusal('game-over');
    this.input = key;
    const move = this.student.getMove();
    const direction = directionOf(move);
    if (direction) return this.walk(direction);
    if (move === DEMONSTRATE_KEY) return this.demonstrate();
    if (move === CLIMB_KEY) return this.climb();
    return refusal('unknown-key');
  }

  /** A step, with the pickup and the grading that it may bring. */
  private walk(direction: Direction): StepResult<MazeEvent> {
    const { floor, isOnLastLevel } = this.building;
    const events: MazeEvent[] = [];
    if (!floor.moveStudent(direction, events)) return refusal('blocked');
    if (floor.isStudentOnSkill()) this.collectSkill(events);
    if (isOnLastLevel && areTouching(this.student, this.instructor)) this.grade(events);
    else this.playTas(events);
    return this.endTurn(events);
  }

  /** Spends a skill. This turn is the first of the appeased ones. */
  private demonstrate(): StepResult<MazeEvent> {
    if (!this.student.spendSkill()) return refusal('no-skill');
    this.building.floor.appeaseTas(APPEASED_TURNS);
    const events: MazeEvent[] = [{ type: 'demonstrate' }];
    this.playTas(events);
    return this.endTurn(events);
  }

  /** Goes up a level. The TAs there do not move until the next turn. */
  private climb(): StepResult<MazeEvent> {
    if (!this.building.floor.isStudentOnLadder()) return refusal('no-ladder');
    this.building.setUp(this.building.level + 1);
    return this.endTurn([{ type: 'climb' }]);
  }

  /** Picks up the skill that is under the student. */
  protected collectSkill(events: MazeEvent[]): void {
    this.building.floor.takeSkill();
    this.student.addSkills(1);
    events.push({ type: 'pickup' });
  }

  /** The Instructor lets the student out, or sends them back to the first level. */
  protected grade(events: MazeEvent[]): void {
    if (this.instructor.isSatisfiedBy(this.student.getSkillCount())) {
      this.outcome = 'escaped';
      events.push({ type: 'escaped' });
      return;
    }
    events.push({ type: 'failed', at: positionOf(this.student) });
    this.failures++;
    this.student.loseSkills();
    this.building.setUp(0);
  }

  /** The others' half of a turn: TAs can catch the student before their step, and after it. */
  protected playTas(events: MazeEvent[]): void {
    const { floor, isOnLastLevel } = this.building;
    if (this.checkCatch(events)) return;
    floor.moveTas(events);
    // The Instructor is asked like anyone else, and never wants to move.
    if (isOnLastLevel) wander(this.instructor, floor.level);
    if (!this.checkCatch(events)) floor.passTurn();
  }

  /** If a hostile TA can reach the student, makes the catch and returns true. */
  private checkCatch(events: MazeEvent[]): boolean {
    const catcher = this.building.floor.tas.find(
      (ta) => areTouching(ta, this.student) && !ta.isAppeased(),
    );
    if (catcher) this.catchStudent(events, positionOf(catcher));
    return catcher !== undefined;
  }

  /** Takes the student's skills, and starts the level again. `ta` is where the catcher stands. */
  protected catchStudent(events: MazeEvent[], ta: Position): void {
    events.push({ type: 'caught', at: positionOf(this.student), ta });
    this.catches++;
    this.student.loseSkills();
    this.building.setUp(this.building.level);
  }

  /** Counts an accepted key. */
  private endTurn(events: MazeEvent[]): StepResult<MazeEvent> {
    this.turn++;
    return { accepted: true, events };
  }

  /** The keys that `step` would accept now. */
  legalKeys(): string[] {
    if (this.outcome !== 'playing') return [];
    const { floor } = this.building;
    const steps = DIRECTIONS.filter((direction) => canStep(this.student, direction, floor.level));
    return [
      ...steps.map(({ key }) => key),
      ...(floor.isStudentOnLadder() ? [CLIMB_KEY] : []),
      ...(this.student.getSkillCount() > 0 ? [DEMONSTRATE_KEY] : []),
    ];
  }

  /** The rows of the present level, as scripted play prints them. */
  render(): string[] {
    return this.building.floor.render();
  }

  /** How often the student has been caught, and has failed. */
  get tally(): Tally {
    return { catches: this.catches, failures: this.failures };
  }

  /** What a player can see, as a fresh copy: changing it does not change the game. */
  get state(): MazeState {
    const { level, floor } = this.building;
    return {
      outcome: this.outcome,
      turn: this.turn,
      level,
      student: positionOf(this.student),
      held: this.student.getSkillCount(),
      appeased: floor.safeTurns,
      tas: floor.tas.map(positionOf),
      skills: floor.skills.map(([row, col]) => [row, col]),
    };
  }

  /** Plain data from which `restore` goes on exactly as this game would. */
  snapshot(): MazeSnapshot {
    return Object.assign(this.state, this.tally, this.building.chances);
  }

  /** Goes back to a snapshot, which must be of a game with the same maze, options and seed. */
  restore(snapshot: MazeSnapshot): void {
    this.building.restore(snapshot);
    this.student.loseSkills();
    this.student.addSkills(snapshot.held);
    this.outcome = snapshot.outcome;
    this.turn = snapshot.turn;
    this.catches = snapshot.catches;
    this.failures = snapshot.failures;
  }

  /** An independent copy. With `reseed`, chance gives the same position another future. */
  clone(options?: CloneOptions): Maze<Extra> {
    const SameClass = this.constructor as typeof Maze<Extra>;
    const setting = this.building.settingForCopy(this.snapshot(), reseedOf(options));
    const copy = new SameClass(this.building.definition, setting.options, setting.snapshot);
    // A subclass's constructor need not pass the snapshot on.
    if (SameClass !== Maze) copy.restore(setting.snapshot);
    this.building.copyMemoriesTo(copy.building);
    return copy;
  }
}
