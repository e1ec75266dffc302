// The three upgrades that a rune offers, as cards over the dimmed cave.
import { clamp } from '../../../core/geometry.js';
import type { App } from '../../../ui/App.js';
import { centred, type Canvas } from '../../../ui/draw/Canvas.js';
import { textPart, type Form } from '../../../ui/Form.js';
import { CHOICE_KEYS } from '../inputs.js';
import type { Storm } from '../Storm.js';
import type { UpgradeName } from '../upgrades.js';
import { ManualCard, pictureRowsFor } from './ManualCard.js';
import { pageOf } from './manual/pages.js';

const WIDEST_CARD = 44;

/** Each card shows its upgrade at work. */
export class OfferCards {
  readonly offers: readonly UpgradeName[];
  private readonly cards: readonly ManualCard[];
  private selected = 0;

  /** `onChoose` gets the index of an offer. */
  constructor(
    private readonly app: App,
    private readonly storm: Storm,
    private readonly onChoose: (index: number) => void,
  ) {
    this.offers = storm.offers;
    this.cards = this.offers.map((name) => new ManualCard(pageOf(name)));
  }

  /** Takes a key as it was pressed, and the standard one that it stands for. Returns whether it chose. */
  onKey(pressed: string, standard: string): boolean {
    const index = pressed === 'enter' ? this.selected : CHOICE_KEYS.indexOf(pressed);
    const move = { W: -1, A: -1, S: 1, D: 1 }[standard];
    if (index >= 0) this.onChoose(index);
    else if (move) this.selected = clamp(this.selected + move, 0, this.cards.length - 1);
    return index >= 0;
  }

  /** As a list, each with its picture. */
  form(): Form {
    const items = this.cards.map((card, index) => ({
      label: this.titleOf(index),
      line: card.page.text,
      picture: card.picture(this.app.preferences.isAnimated),
      run: () => this.onChoose(index),
    }));
    const select = (index: number): void => void (this.selected = index);
    return {
      id: this,
      title: 'Choose an upgrade',
      ink: 'prize',
      parts: [
        textPart([this.news]),
        { kind: 'list', layout: 'rows', items, selected: this.selected, select },
      ],
      commands: [],
    };
  }

  /** How things stand. */
  private get news(): string {
    const { student, runes } = this.storm.arena;
    return `Rune ${runes.lit} of ${runes.all.length} is lit, and your health is ${student.health}.`;
  }

  /** With a plus, if the student has it already. */
  private titleOf(index: number): string {
    const again = this.storm.upgrades.includes(this.offers[index]) ? ' +' : '';
    return this.cards[index].page.title + again;
  }

  /** Side by side, in the middle. */
  draw(canvas: Canvas): void {
    const { cards } = this;
    const width = Math.min(WIDEST_CARD, Math.floor(canvas.width / cards.length));
    const textRows = Math.max(...cards.map((card) => card.linesFor(width).length));
    const row = centred(canvas.bounds, width * cards.length, pictureRowsFor(width) + textRows + 2);
    canvas.dim();
    const heading = ` ${this.news} Choose an upgrade. `;
    canvas.centredText(canvas.bounds, row.y - 2, heading, { fg: 'prize', bg: 'panel', bold: true });
    cards.forEach((card, index) => {
      const rect = { ...row, x: row.x + index * width, width };
      card.draw(
        canvas,
        rect,
        `${index + 1} ${this.titleOf(index)}`,
        this.app.preferences.isAnimated,
      );
      if (index === this.selected)
        canvas.centredText(rect, rect.y + rect.height - 1, ' Enter ', {
          fg: 'prize',
          reverse: true,
          bold: true,
        });
      canvas.onClick(rect, () => this.onChoose(index));
    });
  }
}
