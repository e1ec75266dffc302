// The levels of a classic game: which one is in play, and how each is set up.
import type { Position } from '../core/geometry.js';
import { RandomStream } from '../core/RandomStream.js';
import { copyFields } from './copyFields.js';
import { Floor } from './Floor.js';
import type { MazeDefinition } from './MazeDefinition.js';
import type { MazeOptions, MazeSnapshot } from './mazeTypes.js';
import type { Instructor } from './people/Instructor.js';
import type { IntrepidStudent } from './people/IntrepidStudent.js';
import { TA } from './people/TA.js';
import { resolveCounts, type Counts } from './rules.js';

/** Owns the floors and the game's chance. It has no floor until `setUp` or `restore` is called. */
export class Building {
  readonly options: MazeOptions & Counts;
  /** The present level, from 0, and its floor. */
  level = 0;
  floor!: Floor;
  /** Each is built when it is first entered. */
  private readonly floors: Floor[] = [];
  /** How many times each level has been set up. */
  private setUps: number[];
  private random!: RandomStream;

  /** `definition` must be a valid maze, as `parseMaze` returns. Throws on bad options. */
  constructor(
    readonly definition: MazeDefinition,
    options: MazeOptions,
    private readonly student: IntrepidStudent,
    private readonly instructor: Instructor,
  ) {
    if (!Array.isArray(definition?.levels))
      throw new TypeError('a maze is made from a definition, as parseMaze(text) returns it');
    if (typeof options?.seed !== 'string') throw new TypeError('a seed is required, as a string');
    this.options = { seed: options.seed, createTA: options.createTA, ...resolveCounts(options) };
    this.setUps = definition.levels.map(() => 0);
  }

  /** Whether the Instructor is on the present level. */
  get isOnLastLevel(): boolean {
    return this.level === this.definition.levels.length - 1;
  }

  /** The hidden things that decide the TAs' steps and the set-ups to come. */
  get chances(): Pick<MazeSnapshot, 'setUps' | 'random'> {
    return { setUps: [...this.setUps], random: this.random.save() };
  }

  /** Puts the student at the start of a level, among freshly drawn TAs and skills. */
  setUp(level: number): void {
    this.enter(level);
    const { terrain, placement } = this.floor;
    const { tas, skills, random } = placement.draw(this.options.seed, level, this.setUps[level]++);
    const locate = (cell: number): Position => terrain.positionOf(cell);
    this.random = random;
    this.populate(locate(terrain.start), Array.from(tas, locate), Array.from(skills, locate));
  }

  /** Puts everyone and everything where a snapshot has them. */
  restore({ level, student, tas, skills, appeased, setUps, random }: MazeSnapshot): void {
    this.enter(level);
    // A TA's constructor may draw, so the stream is set after the TAs are made as well as before.
    if (this.options.createTA) this.random = RandomStream.restore(random);
    this.populate(student, tas, skills);
    this.random = RandomStream.restore(random);
    this.floor.appeaseTas(appeased);
    this.setUps = [...setUps];
  }

  /** What a copy of the game is made from: the same options and snapshot, or those with a new seed. */
  settingForCopy(
    snapshot: MazeSnapshot,
    seed?: string,
  ): { options: MazeOptions; snapshot: MazeSnapshot } {
    if (seed === undefined) return { options: this.options, snapshot };
    const random = RandomStream.named('maze', seed).save();
    return { options: { ...this.options, seed }, snapshot: { ...snapshot, random } };
  }

  /** Gives a copy's TAs and locations what those of a program's own remember, which no snapshot holds. */
  copyMemoriesTo({ floor: copy }: Building): void {
    const { tas, level } = this.floor;
    if (this.options.createTA) tas.forEach((ta, index) => copyFields(ta, copy.tas[index]));
    for (const at of this.floor.ownCells())
      copyFields(level.getLocation(...at), copy.level.getLocation(...at));
  }

  /** Leaves the present floor and makes another, still empty, the present one. */
  private enter(level: number): void {
    const { levels, locations } = this.definition;
    this.floors[this.level]?.vacate();
    // Locations of a program's own may remember things, which a fresh set-up must not.
    if (locations) delete this.floors[level];
    this.level = level;
    this.floor = this.floors[level] ??= new Floor(
      levels[level],
      this.options,
      this.student,
      locations,
    );
    const { terrain } = this.floor;
    if (terrain.instructor !== undefined)
      this.instructor.setLocation(...terrain.positionOf(terrain.instructor));
  }

  /** Puts everyone and everything on the present floor. */
  private populate(student: Position, tas: readonly Position[], skills: readonly Position[]): void {
    this.student.setLocation(...student);
    this.floor.populate(
      Array.from(tas, (at) => this.createTA(at)),
      skills,
    );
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
