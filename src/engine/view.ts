// What a game shows, in terms that need no knowledge of its mode.
import type { ChangeLog } from './ChangeLog.js';
import type { Position } from './geometry.js';

/** What part a thing plays. The palette gives each role its colour. */
export type Role =
  'wall' | 'floor' | 'student' | 'enemy' | 'calm' | 'prize' | 'exit' | 'instructor';

/** How a cell looks, and what to call it. */
export interface Tile {
  readonly symbol: string;
  readonly role: Role;
  readonly name: string;
}

/** Something worth pointing out: anything but bare wall and floor. */
export interface Landmark {
  readonly at: Position;
  readonly tile: Tile;
}

/** A cell where ending a step has this chance, above 0, of going badly. */
export interface Danger {
  readonly at: Position;
  readonly chance: number;
}

/** A level, read a cell at a time, so that a frame costs what its window does. */
export interface Grid {
  readonly height: number;
  readonly width: number;
  /** The cells whose character has changed. Without a log, any may have. */
  readonly changes?: ChangeLog;
  /** The ASCII character that scripted play prints. */
  characterAt(row: number, col: number): string;
  tileAt(row: number, col: number): Tile;
  /** Whether the player knows that the student can walk there. False outside the grid. */
  isOpen(row: number, col: number): boolean;
  /** Least important first, so that they can be drawn in order. The student is not among them. */
  landmarks(): Landmark[];
  dangers(): Danger[];
}

/** One figure of the HUD. Its label and value are ASCII. */
export interface HudField {
  readonly label: string;
  readonly value: number | string;
  /** The most that it can be, printed after a slash. */
  readonly of?: number;
  /** A bar to draw with it, and the value that fills the bar. */
  readonly gauge?: { readonly full: number; readonly role: Role };
}

/** Keys of the game that belong together, such as the four steps. */
export interface KeyHelp {
  /** The standard keys, one character each. */
  readonly keys: string;
  readonly label: string;
  readonly help: string;
}

/** A level with the student in it. */
export interface GridView {
  readonly kind: 'grid';
  readonly grid: Grid;
  readonly student: Position;
  readonly hud: readonly HudField[];
  /** What to do next, in a short sentence. */
  readonly goal: string;
  readonly legend: readonly Tile[];
  readonly keys: readonly KeyHelp[];
}

export type View = GridView;
