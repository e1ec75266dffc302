// What a game shows, in terms that need no knowledge of its mode.
import type { Position } from './geometry.js';

/** What part a thing plays. The palette gives each role its colour. */
export type Role =
  | 'wall'
  | 'floor'
  | 'student'
  | 'enemy'
  | 'calm'
  | 'prize'
  | 'exit'
  | 'instructor'
  | 'item'
  | 'hazard'
  | 'door'
  | 'unseen';

/** How a cell looks, and what to call it. */
export interface Tile {
  readonly symbol: string;
  readonly role: Role;
  readonly name: string;
  /** A second character, for screens that give a cell two columns. */
  readonly badge?: string;
  /** Whether it is only remembered. */
  readonly isDim?: boolean;
}

/** Something worth pointing out: anything but bare wall and floor. */
export interface Landmark {
  readonly at: Position;
  readonly tile: Tile;
  /** What a closer look tells. */
  readonly detail?: () => string;
  /** Whether it is coming for the student. */
  readonly isChasing?: boolean;
  /** Whether to step beside it now is sure to go badly, though it is no enemy. */
  readonly isForbidding?: boolean;
}

/** A cell where ending a step has this chance, above 0, of going badly. */
export interface Danger {
  readonly at: Position;
  readonly chance: number;
  /** What would do the harm. */
  readonly cause: Tile;
}

/** Is told the new character of a cell. */
export type CellWatcher = (row: number, col: number, character: string) => void;

/** What tells of each cell whose character changes. It has one watcher at most, so a new one displaces the last. */
export interface Watched {
  watcher: CellWatcher | undefined;
}

/** A level, read a cell at a time, so that a frame costs what its window does. */
export interface Grid {
  readonly height: number;
  readonly width: number;
  /** Without this, any character may change unannounced. */
  readonly changes?: Watched;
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

/** The label of the field that every HUD has. */
export const TURN_LABEL = 'Turn';

/** The HUD of an inner game, with the turn of the game round it. */
export function withTurn(hud: readonly HudField[], turn: number): HudField[] {
  return hud.map((field) => (field.label === TURN_LABEL ? { ...field, value: turn } : field));
}

/** Keys of the game that belong together, such as the four steps. */
export interface KeyHelp {
  /** The standard keys, one character each. */
  readonly keys: string;
  readonly label: string;
  readonly help: string;
  /** Whether they are four, for up, left, down and right. */
  readonly isDirected?: boolean;
  /** Whether it would be refused just now, so that it needs no room among the hints. */
  readonly isIdle?: boolean;
}

/** The input that tells a game that its timer has run out. */
export const TIMER_KEY = '~';

/** A timer that is running. `id` tells one start of it from the next. */
export interface Timer {
  readonly seconds: number;
  readonly id: number;
}

/** A stretch of a line, as it is shown and, where that differs, as a voice is to say it. */
export interface Voiced {
  readonly text: string;
  readonly spelling?: string;
  /** In espeak-ng's notation. A voice that knows it takes this. */
  readonly phonemes?: string;
}

/** A line that is said. */
export interface Speech {
  readonly text: string;
  /** With the answer left out. */
  readonly secretText: string;
  /** Its fixed words and each filled-in value, any of which may have a recorded clip. */
  readonly pieces: readonly string[];
  /** The whole line in stretches, each with its piece or an empty one. A line from an old save has none. */
  readonly parts?: readonly (Voiced & { readonly piece: string })[];
  /** Whether its caption would give the answer away to a child who only compares shapes. */
  readonly givesAnswer?: boolean;
}

/** A child's first try at a question about a lower-case letter. */
export interface FirstTry {
  readonly letter: string;
  readonly result: 'unaided' | 'helped' | 'missed';
  /** What the question gave of the letter, unless it went by a word or a picture. */
  readonly by?: 'name' | 'sound';
  /** For a miss, the letter that was given. */
  readonly given?: string;
}

/** A word's pictures, of which the best that a screen can show is drawn. */
export interface Pictured {
  /** The name of a PNG or JPEG file beside the game's. */
  readonly image?: string;
  /** The name of a bundled drawing. */
  readonly drawing?: string;
  /** In ASCII. */
  readonly picture?: string;
}

/** What the last input did that only a terminal acts on. */
export interface Cues {
  readonly speech: readonly Speech[];
  /** The rules that fired, as sentences. */
  readonly fired: readonly string[];
  /** Whether another screen, or another question, has taken the place of the last. */
  readonly isNewScreen?: boolean;
  readonly firstTry?: FirstTry;
  readonly marking?: Marking;
}

/** The cues of an input that brought none. */
export const NO_CUES: Cues = { speech: [], fired: [] };

/** What came of the answer to a question. */
export interface Marking {
  readonly asked: QuestionView;
  /** The text that was typed, or each choice that was taken. */
  readonly given: readonly string[];
  readonly isRight: boolean;
  /** What to say of a near miss, in a sentence, or nothing. */
  readonly remark: string;
  /** Every right answer, and those that are told in words. */
  readonly answers: readonly string[];
  readonly told: string;
  readonly why: string;
  /** What it earned or cost, in a sentence, or nothing. */
  readonly consequence: string;
}

/** What every kind of view has. */
interface AnyView {
  readonly hud: readonly HudField[];
  readonly keys: readonly KeyHelp[];
  readonly timer?: Timer;
  readonly cues?: Cues;
}

/** A place and a size, in percent of the screen. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A letter, word or picture. */
export interface ShownElement extends Pictured, Box {
  readonly show: string;
  readonly text: string;
  readonly isMarked: boolean;
  readonly isHidden: boolean;
  /** Whether it is the question, and so cannot be picked. */
  readonly isQuestion?: boolean;
  /** In a game of matching. */
  readonly isPicked?: boolean;
  readonly isMatched?: boolean;
}

/** A few large things to choose from. An element's input is its number, from 1. */
export interface ScreenView extends AnyView {
  readonly kind: 'screen';
  readonly name: string;
  readonly elements: readonly ShownElement[];
  /** The last few lines said, the newest last. */
  readonly captions: readonly Speech[];
  /** What was said as this screen, or its present question, came up. */
  readonly question: readonly Speech[];
  /** In a round, how many of its questions are behind the child. */
  readonly round?: { readonly done: number; readonly of: number };
}

/** A level with the student in it. */
export interface GridView extends AnyView {
  readonly kind: 'grid';
  readonly grid: Grid;
  readonly student: Position;
  /** What to do next, in a short sentence. */
  readonly goal: string;
  /** A word or two that must not be missed. */
  readonly alarm?: string;
  /** Set if the level is dark: how many cells away the student can see. */
  readonly sight?: number;
  /** If landmarks may have a `detail`, the help of the key that looks at them. */
  readonly lookHelp?: string;
  /** Whether the game wants to hear of keys that are not its own. */
  readonly hearsAnyKey?: boolean;
  /** Where it is empty or has little room, the screen names the things in view. */
  readonly legend: readonly Tile[];
  /** What can be played by name, as in `{swap D}`, each with a line of help. */
  readonly cards?: readonly { readonly name: string; readonly help: string }[];
  /** A question to ask a person first, if an input looks like a mistake just now. */
  readonly doubtOf?: (input: string) => string | undefined;
  /** The kinds of landmark to point to while they are off the screen. */
  readonly sought?: readonly Tile[];
}

/** A question that waits. Its input is the number of a choice, from 1, or with no choices a text in braces. */
export interface QuestionView extends AnyView {
  readonly kind: 'question';
  readonly asker: Tile;
  /** What is at stake. */
  readonly heading: string;
  readonly topic: string;
  readonly text: string;
  readonly code: string;
  /** As a question has them. */
  readonly image?: string;
  readonly alt?: string;
  readonly choices: readonly string[];
  /** The author's letter for each choice, if one of them names others so. */
  readonly letters?: readonly string[];
  /** Set if all that apply are ticked. The input is then their numbers in braces. */
  readonly many?: boolean;
}

/** What a question with `many` says above its choices. */
export const SELECT_ALL = 'Select all that apply.';

/** A question's picture, for where it cannot be shown. */
export function pictureInWords(alt = 'there is no description of it'): string {
  return `Picture: ${alt}`;
}

/** A question's choices as they are read, each after its letter if it has one. */
export function letteredChoices({ choices, letters }: QuestionView): readonly string[] {
  return letters ? choices.map((choice, index) => `${letters[index]}) ${choice}`) : choices;
}

export type View = GridView | ScreenView | QuestionView;
