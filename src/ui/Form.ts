// A screen as data, for a display that has headings, buttons and fields of its own.
import type { Box, HudField } from '../core/view.js';
import type { Canvas, Illustration } from './draw/Canvas.js';
import type { Ink } from './draw/palette.js';
import type { Command } from './widgets/commands.js';
import type { Item, ListPart } from './widgets/List.js';
import type { Paragraph } from './widgets/paragraphs.js';

/** What a scene shows just now. It is asked for afresh for each frame. */
export interface Form {
  /** What it is a form of, by default its scene. While that stays, a display keeps its elements and their focus. */
  readonly id?: object;
  readonly title: string;
  /** A few quiet words by the title, such as who is playing. */
  readonly remark?: string;
  readonly ink?: Ink;
  /** A word in big letters, above the parts. */
  readonly banner?: string;
  /** With a board and no parts, it is a game in play. With both, the board lies dimmed behind them. */
  readonly parts?: readonly Part[];
  readonly board?: Board;
  /** Parts that stay in view, however the others scroll. */
  readonly footer?: readonly Part[];
  /** Each key of each one that has a label is a button. Keep them in one order, so that no button moves. */
  readonly commands: readonly Command[];
}

/**
 * A game's picture, and the words that go with it. The display makes a canvas of the shape of its
 * room, on which `cells` of `grain` pixels each will fit, and enlarges it without blurring.
 */
export interface Board {
  /** How many of the game's cells it would like to show. */
  readonly cells: { readonly width: number; readonly height: number };
  /** The pixels along a cell's side. A pixel is one column wide, and half a row high. */
  readonly grain: number;
  /** Whether it can follow the student instead, where so many cells would be too small to tap. */
  readonly canScroll?: boolean;
  /** Draws the picture, and no panel, on the whole canvas. A click or a tap comes to the scene in its columns and rows. */
  draw(canvas: Canvas): void;
  readonly figures: readonly HudField[];
  /** What to do, and what has just happened. Neither is ever cut short. */
  readonly goal?: string;
  readonly news: readonly string[];
  /** A few words that must not be missed. */
  readonly alarm?: string;
  /** Choices that stand by the picture, such as a hand of cards. */
  readonly items?: readonly Item[];
  readonly legend?: readonly { readonly name: string; readonly picture: Illustration }[];
  /** The picture in words, for a screen reader. It is asked only once the frames pause. */
  readonly describe?: () => readonly string[];
}

/** Some paragraphs. A `lead` is the question that a form asks, and `news` is brought into view and read out. */
export interface TextPart {
  readonly kind: 'text';
  readonly paragraphs: readonly Paragraph[];
  readonly purpose?: 'lead' | 'news';
  readonly ink?: Ink;
}

/** The choices of a question: one is to be taken or, if there are `many`, any are ticked. */
export interface ChoicesPart {
  readonly kind: 'choices';
  readonly many: boolean;
  readonly choices: readonly {
    readonly label: string;
    readonly isTaken: boolean;
    readonly verdict?: 'right' | 'wrong';
  }[];
  /** The index of the one that the keys are on, or -1. */
  readonly selected: number;
  select(index: number): void;
  /** Without it, they are only to be read. */
  readonly take?: (index: number) => void;
}

/** A line of text to type. Enter goes to the scene. */
export interface FieldPart {
  readonly kind: 'field';
  readonly label: string;
  readonly complaint?: string;
  /** The display does the editing, and gives it the whole text. It may keep less. */
  readonly field: { text: string };
}

/** A few large things, each in its place. Letters may be typed at them too. */
export interface StagePart {
  readonly kind: 'stage';
  readonly things: readonly (Box & {
    readonly label: string;
    /** With none, the label is shown. */
    readonly picture?: Illustration;
    readonly state?: 'question' | 'marked' | 'picked' | 'matched' | 'hidden';
    readonly run?: () => void;
  })[];
  readonly round?: { readonly done: number; readonly of: number };
}

export type Part =
  | TextPart
  | ListPart
  | ChoicesPart
  | FieldPart
  | StagePart
  | { readonly kind: 'picture'; readonly picture: Illustration }
  | { readonly kind: 'progress'; readonly share: number };

/** Some paragraphs as a part. */
export function textPart(paragraphs: readonly Paragraph[], ink?: Ink): TextPart {
  return { kind: 'text', paragraphs, ink };
}
