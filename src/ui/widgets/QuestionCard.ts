// A question on the screen: choosing, typing, scrolling, and reading its marking.
import { inBraces } from '../../core/braces.js';
import { clamp } from '../../core/geometry.js';
import { fitted } from '../../core/pictures/rasters.js';
import { describeFigure } from '../../core/text/wording.js';
import {
  letteredChoices,
  pictureInWords,
  SELECT_ALL,
  type Marking,
  type QuestionView,
} from '../../core/view.js';
import { LONGEST_ANSWER } from '../../questions/Question.js';
import { centred, type Canvas, type Rect } from '../draw/Canvas.js';
import { drawBox } from '../draw/frame.js';
import type { Ink } from '../draw/palette.js';
import { drawPicture } from '../draw/pictures.js';
import { textPart, type Form, type Part } from '../Form.js';
import { faceOf, styleOf } from '../grid/Viewport.js';
import type { PictureCache } from '../PictureCache.js';
import { dispatch, told, type Command } from './commands.js';
import {
  markingLines,
  questionLines,
  SPACINGS,
  verdictOf,
  type CardLine,
} from './questionLines.js';
import { TextField } from './TextField.js';

const WIDEST = 100;
/** The columns that the words keep beside a picture. */
const NARROWEST = 32;
const ENLARGE = 'ctrl-p';

/** One card for one question. With a marking it takes no answer, and waits to be dismissed. */
export class QuestionCard {
  private readonly field = new TextField('', LONGEST_ANSWER);
  /** None at first, so that a stray Enter answers nothing. */
  private selected = -1;
  private readonly ticked = new Set<number>();
  private top: number | undefined;
  private page = 1;
  private isScrolling = false;
  /** Whether its picture has the whole area. */
  private isEnlarged = false;

  /** `onDone` gets the game's input for an answer, or nothing once a marking has been read. */
  constructor(
    private readonly view: QuestionView,
    readonly marking: Marking | undefined,
    private readonly onDone: (input?: string) => void,
    private readonly images?: PictureCache,
  ) {}

  /** In the middle of an area, beside its picture or under it. */
  draw(canvas: Canvas, area: Rect): void {
    const { view, images } = this;
    const raster = view.image ? images && images.get(view.image) : null;
    if (!raster) {
      // Until the picture is decoded its words stand in, as they do for good if it cannot be.
      const text = view.image ? `${view.text}\n${pictureInWords(view.alt)}`.trim() : view.text;
      return this.drawWords(canvas, area, { ...view, text });
    }
    const [picture, words] = this.isEnlarged ? [area] : this.divide(area, raster);
    drawPicture(canvas, picture, { image: view.image }, 'text', images);
    canvas.onClick(picture, () => (this.isEnlarged = !this.isEnlarged));
    if (words) this.drawWords(canvas, words, view);
  }

  /** The room of a picture and that of the words: one over the other or side by side, whichever shows more of it. */
  private divide(area: Rect, size: { width: number; height: number }): [Rect, Rect] {
    const { view, marking, selected, ticked } = this;
    const rowsIn = (width: number): number =>
      questionLines(view, Math.min(WIDEST, width) - 4, { selected, ticked }, marking, 'close')
        .length + (this.isTyping ? 4 : 2);
    const whole = centred(area, (3 * WIDEST) / 2, area.height);
    const [wide, pixels] = fitted(
      size,
      whole.width,
      2 * Math.max(1, area.height - rowsIn(area.width)),
    );
    const [most] = fitted(
      size,
      Math.min(whole.width - NARROWEST, 0.55 * whole.width),
      2 * area.height,
    );
    // Beside long words a picture gives way, down to half its size, before they have to scroll.
    let beside = most;
    while (beside > most / 2 && rowsIn(whole.width - beside - 1) > area.height) beside--;
    if (beside >= wide)
      return [
        { ...whole, width: beside },
        { ...whole, x: whole.x + beside + 1, width: whole.width - beside - 1 },
      ];
    const rows = Math.ceil(pixels / 2);
    const height = Math.min(area.height - rows, rowsIn(area.width) + view.choices.length + 2);
    const { y } = centred(area, area.width, rows + height);
    return [
      { ...area, y, height: rows },
      { ...area, y: y + rows, height },
    ];
  }

  /** All but the picture. The scroll position is kept in range here, where the size is known. */
  private drawWords(canvas: Canvas, area: Rect, view: QuestionView): void {
    const { marking, selected, ticked } = this;
    const width = Math.min(WIDEST, area.width) - 4;
    const fieldRows = this.isTyping ? 2 : 0;
    // The roomiest way that fits, or else the closest.
    const layouts = SPACINGS.map((spacing) =>
      questionLines(view, width, { selected, ticked }, marking, spacing),
    );
    const lines =
      layouts.find(({ length }) => length + fieldRows + 4 <= area.height) ??
      layouts[layouts.length - 1];
    const margin = Number(lines.length + fieldRows + 4 <= area.height);
    const box = centred(area, WIDEST, lines.length + fieldRows + 2 + 2 * margin);
    const inner = this.drawFrame(canvas, box);
    this.page = Math.max(1, inner.height - fieldRows - 2 * margin);
    this.isScrolling = lines.length > this.page;
    // A marking opens with as much of the question above it as there is room for.
    const opening = marking
      ? lines.length - Math.max(this.page, markingLines(marking, width).length)
      : 0;
    const top = (this.top = clamp(this.top ?? opening, 0, lines.length - this.page));
    lines
      .slice(top, top + this.page)
      .forEach((line, row) =>
        this.drawLine(canvas, { ...inner, y: inner.y + margin + row, height: 1 }, line),
      );
    if (this.isTyping)
      this.field.draw(canvas, { ...inner, y: inner.y + inner.height - 1 - margin });
    const more = { fg: 'warning', bold: true } as const;
    if (top > 0) canvas.put(box.x + box.width - 1, inner.y, '↑', more);
    if (top + this.page < lines.length)
      canvas.centredText(box, box.y + box.height - 1, ' ↓ more ↓ ', more);
  }

  /** One that is only watched takes no answer. */
  form(isWatched: boolean): Omit<Form, 'commands'> {
    const { view, marking, field } = this;
    const parts: (Part | false)[] = [
      textPart([[view.topic, this.progress].filter(Boolean).join(' · ')], 'soft'),
      { kind: 'text', paragraphs: [view.text], purpose: 'lead' },
      view.image !== undefined && textPart([{ image: view.image, alt: view.alt }]),
      view.code !== '' && textPart([{ code: view.code }]),
      view.many === true && textPart([SELECT_ALL], 'accent'),
      view.choices.length > 0 && this.choicesPart(isWatched),
      this.isTyping && !isWatched && { kind: 'field', label: 'Your answer', field },
      ...(marking ? verdictOf(marking) : []).map(({ text, style }): Part => ({
        ...textPart([text], style.fg),
        purpose: 'news',
      })),
    ];
    const shown = parts.filter((part) => part !== false);
    return { id: this, title: view.heading, ink: this.ink, parts: shown };
  }

  /** The keys in force. Where all of it is showing, the arrows select a choice. */
  commands(): Command[] {
    const { choices, many } = this.view;
    const scroll = (rows: number) => (): void => void (this.top = (this.top ?? 0) + rows);
    const select = (by: number) => (): void =>
      void (this.selected = (Math.max(this.selected + by, -1) + choices.length) % choices.length);
    const selects = !this.isScrolling && !this.marking && choices.length > 0;
    const enlarging = {
      keys: [ENLARGE],
      shown: 'Ctrl-P',
      label: this.isEnlarged ? 'back to the question' : 'enlarge',
      run: () => (this.isEnlarged = !this.isEnlarged),
    };
    if (this.isEnlarged) return [enlarging];
    const scrolling = [
      ...(this.view.image ? [enlarging] : []),
      { keys: ['up'], run: selects ? select(-1) : scroll(-1) },
      {
        keys: ['down'],
        shown: 'Up/Down',
        label: selects ? 'select' : this.isScrolling ? 'scroll' : undefined,
        run: selects ? select(1) : scroll(1),
      },
      { keys: ['wheel-up'], run: scroll(-1) },
      { keys: ['wheel-down'], run: scroll(1) },
      { keys: ['pageup'], run: scroll(-this.page) },
      { keys: ['pagedown'], run: scroll(this.page) },
    ];
    if (this.marking)
      return [{ keys: ['enter', ' '], label: 'go on', run: () => this.onDone() }, ...scrolling];
    const enter = {
      keys: ['enter'],
      label: this.isTyping || many || this.selected >= 0 ? 'answer' : undefined,
      run: () => this.submit(),
    };
    if (this.isTyping) return [told('Type', 'your answer'), enter, ...scrolling];
    const digits = choices.map((_, index) => String(index + 1));
    return [
      {
        keys: digits,
        shown: `1-${digits.length}`,
        label: many ? 'tick' : 'choose',
        run: (digit) => this.take(Number(digit) - 1),
      },
      ...(many && this.selected >= 0
        ? [{ keys: [' '], shown: 'Space', label: 'tick', run: () => this.take(this.selected) }]
        : []),
      ...scrolling,
      enter,
    ];
  }

  /** Returns whether the key meant anything. While an answer is typed, every key does. */
  onKey(key: string): boolean {
    // No key answers a question that is out of sight.
    if (dispatch(this.commands(), this.isEnlarged ? ENLARGE : key)) return true;
    if (this.isTyping) this.field.onKey(key);
    return this.isTyping;
  }

  /** A paste is typing too. */
  onPaste(text: string): void {
    if (this.isTyping) this.field.insert(text);
  }

  /** That of the verdict, or else of the asker. */
  private get ink(): Ink {
    const { marking, view } = this;
    return marking ? (marking.isRight ? 'calm' : 'enemy') : view.asker.role;
  }

  /** The game's last figure, with its label. */
  private get progress(): string {
    const last = this.view.hud.at(-1);
    return last ? `${last.label} ${describeFigure(last)}` : '';
  }

  /** The choices, with their marks once there are any. */
  private choicesPart(isWatched: boolean): Part {
    const { view, marking, selected, ticked } = this;
    const choices = letteredChoices(view).map((label, index) => {
      if (!marking) return { label, isTaken: view.many ? ticked.has(index) : index === selected };
      const isTaken = marking.given.includes(view.choices[index]);
      const isRight = marking.answers.includes(view.choices[index]);
      return {
        label,
        isTaken,
        verdict: isRight ? 'right' : isTaken ? 'wrong' : undefined,
      } as const;
    });
    return {
      kind: 'choices',
      many: view.many === true,
      choices,
      selected,
      select: (index) => (this.selected = index),
      take: marking || isWatched ? undefined : (index) => this.take(index),
    };
  }

  /** Whether it waits for a text. */
  private get isTyping(): boolean {
    return !this.marking && this.view.choices.length === 0;
  }

  /** Answers with a choice or, where many may be ticked, ticks or unticks it. */
  private take(index: number): void {
    if (!this.view.many) this.onDone(String(index + 1));
    else if (!this.ticked.delete(index)) this.ticked.add(index);
  }

  /** Gives the typed text, the ticks or the selected choice, if there is any. */
  private submit(): void {
    const text = this.view.many
      ? [...this.ticked]
          .map((index) => index + 1)
          .sort()
          .join(' ')
      : this.field.text;
    if (text.trim()) this.onDone(inBraces(text));
    else if (!this.view.many && this.selected >= 0) this.take(this.selected);
  }

  /** The box, with the asker and the stakes above, and the topic and the last figure below. Returns the room inside. */
  private drawFrame(canvas: Canvas, box: Rect): Rect {
    const { view } = this;
    const inner = drawBox(canvas, box, `   ${view.heading}`, this.ink);
    const bottom = box.y + box.height - 1;
    const progress = this.progress && ` ${this.progress} `;
    canvas.text(box.x + 3, box.y, faceOf(view.asker), { ...styleOf(view.asker), bg: 'panel' });
    if (view.topic)
      canvas.text(box.x + 2, bottom, ` ${view.topic} `, { fg: 'soft' }, (box.width >> 1) - 8);
    canvas.text(box.x + box.width - 2 - progress.length, bottom, progress, { fg: 'soft' });
    return inner;
  }

  /** One row. A click on a choice takes it, and one on a marking dismisses it. */
  private drawLine(canvas: Canvas, row: Rect, { spans, ground, choice }: CardLine): void {
    if (ground) canvas.fill(row, ground);
    spans.reduce(
      (x, { text, style }) => canvas.text(x, row.y, text, style, row.x + row.width - x),
      row.x,
    );
    if (this.marking) canvas.onClick(row, () => this.onDone());
    else if (choice !== undefined) canvas.onClick(row, () => this.take(choice));
  }
}
