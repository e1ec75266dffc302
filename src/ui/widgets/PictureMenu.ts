// A choice among pictures, for a child who cannot read.
import { clamp } from '../../core/geometry.js';
import type { Pictured } from '../../core/view.js';
import type { App } from '../App.js';
import { bigScale, drawBigText } from '../draw/bigText.js';
import { centred, type Canvas, type Illustration, type Rect } from '../draw/Canvas.js';
import { drawBox, drawTitleBar } from '../draw/frame.js';
import { drawPicture, illustrationOf } from '../draw/pictures.js';
import type { Form } from '../Form.js';
import type { Scene } from '../Scene.js';
import { dispatch, drawHintBar, told, type Command } from './commands.js';
import type { PictureCache } from '../PictureCache.js';

const PER_PAGE = 8;
const MOST_ACROSS = 4;

/** One card. With no picture, its label is drawn large. */
export interface Card extends Pictured {
  readonly label: string;
  readonly run: () => void;
}

/** What a menu of pictures shows. */
export interface PictureMenuOptions {
  readonly title: string;
  readonly cards: readonly Card[];
  readonly images?: PictureCache;
  /** Draws something between the title and the cards, which then get less room. */
  readonly above?: Illustration;
  /** Escape is among them, if it is to do anything. */
  readonly commands?: readonly Command[];
  readonly onClose?: () => void;
}

/** A click, a digit, or the arrows and Enter choose a card, which closes the menu. */
export class PictureMenu implements Scene {
  private selected = 0;
  private across = 1;

  constructor(
    private readonly app: App,
    private readonly options: PictureMenuOptions,
  ) {}

  /** The page of cards that the selected one is on. */
  draw(canvas: Canvas): void {
    const { title, cards, above, commands = [] } = this.options;
    if (title) drawTitleBar(canvas, title);
    const heading = {
      ...canvas.bounds,
      y: 1,
      height: clamp(canvas.height >> 2, 1, 12),
    };
    const scale = Math.min(2, bigScale(canvas, heading, title));
    const top = heading.y + (scale > 0 ? heading.height : 0);
    if (scale > 0) drawBigText(canvas, heading, title, { fg: 'prize' }, scale);
    const rest = canvas.height - 1 - top;
    const aboveRows = above ? rest >> 1 : 0;
    above?.(canvas, { ...heading, y: top, height: aboveRows });
    const page = cards.slice(this.first, this.first + PER_PAGE);
    const rows =
      canvas.width < 2 * rest ? Math.ceil(page.length / 2) : Math.ceil(page.length / MOST_ACROSS);
    this.across = Math.ceil(page.length / rows);
    const height = Math.floor((rest - aboveRows) / rows);
    const width = Math.min(Math.floor(canvas.width / this.across), Math.max(20, 2 * height + 2));
    const size = Math.min(height, (width >> 1) + 2);
    const { x, y } = centred(
      { ...heading, y: top + aboveRows, height: rest - aboveRows },
      width * this.across,
      size * rows,
    );
    page.forEach((card, index) =>
      this.drawCard(
        canvas,
        {
          x: x + width * (index % this.across),
          y: y + size * Math.floor(index / this.across),
          width,
          height: size,
        },
        card,
        index,
      ),
    );
    const more = { keys: ['tab'], label: 'more', run: () => this.onKey('tab') };
    drawHintBar(canvas, [
      told(`1-${page.length}`, 'pick'),
      ...(cards.length > PER_PAGE ? [more] : []),
      ...commands,
    ]);
  }

  /** All the cards at once. */
  form(): Form {
    const { title, cards, above, images, commands = [] } = this.options;
    const items = cards.map((card) => ({
      label: card.label,
      picture: illustrationOf(card, images),
      run: () => this.choose(card),
    }));
    const select = (index: number): void => void (this.selected = index);
    return {
      title: title || 'Paused',
      ink: 'prize',
      parts: [
        ...(above ? [{ kind: 'picture', picture: above } as const] : []),
        { kind: 'list', layout: 'cards', items, selected: this.selected, select },
      ],
      commands,
    };
  }

  /** Moves, turns the page or chooses. */
  onKey(key: string): void {
    const { cards, commands = [] } = this.options;
    const move = new Map(
      Object.entries({ left: -1, right: 1, up: -this.across, down: this.across }),
    ).get(key);
    if (move) this.selected = clamp(this.selected + move, 0, cards.length - 1);
    else if (key === 'tab')
      this.selected = this.first + PER_PAGE < cards.length ? this.first + PER_PAGE : 0;
    else if (key === 'enter' || key === ' ') this.choose(cards[this.selected]);
    else if (/^[1-8]$/.test(key)) this.choose(cards[this.first + Number(key) - 1]);
    else dispatch(commands, key);
  }

  /** As the options say. */
  onClose(): void {
    this.options.onClose?.();
  }

  /** The index of the first card of the page. */
  private get first(): number {
    return this.selected - (this.selected % PER_PAGE);
  }

  /** One card, with its number above and its label below. */
  private drawCard(canvas: Canvas, rect: Rect, card: Card, index: number): void {
    const isSelected = this.first + index === this.selected;
    drawBox(
      canvas,
      rect,
      isSelected ? `> ${index + 1}` : String(index + 1),
      isSelected ? 'prize' : 'soft',
    );
    const inside = { x: rect.x + 1, y: rect.y + 1, width: rect.width - 2, height: rect.height - 2 };
    if (!drawPicture(canvas, inside, card, 'prize', this.options.images))
      drawBigText(canvas, inside, [...card.label][0] ?? '', { fg: 'prize' });
    canvas.centredText(inside, rect.y + rect.height - 1, ` ${card.label} `, {
      fg: 'bright',
      bold: true,
      reverse: isSelected,
    });
    canvas.onClick(rect, () => this.choose(card));
  }

  /** Closes, and runs a card if there is one. */
  private choose(card: Card | undefined): void {
    if (!card) return;
    this.app.remove(this);
    card.run();
  }
}
