// The three upgrades that a rune offers, as cards over the dimmed cave.
import { clamp } from '../../../core/geometry.js';
import type { App } from '../../../ui/App.js';
import { centred, type Canvas } from '../../../ui/draw/Canvas.js';
import { CHOICE_KEYS } from '../inputs.js';
import type { Storm } from '../Storm.js';
import type { UpgradeName } from '../upgrades.js';
import { Card, pictureRowsFor } from './Card.js';
import { pageOf } from './manual/pages.js';

const WIDEST_CARD = 44;

/** Each card shows its upgrade at work. */
export class OfferCards {
  readonly offers: readonly UpgradeName[];
  private readonly cards: readonly Card[];
  private selected = 0;

  /** `onChoose` gets the index of an offer. */
  constructor(
    private readonly app: App,
    private readonly storm: Storm,
    private readonly onChoose: (index: number) => void,
  ) {
    this.offers = storm.offers;
    this.cards = this.offers.map((name) => new Card(pageOf(name)));
  }

  /** Takes a key as it was pressed, and the standard one that it stands for. Returns whether it chose. */
  onKey(pressed: string, standard: string): boolean {
    const index = pressed === 'enter' ? this.selected : CHOICE_KEYS.indexOf(pressed);
    if (index >= 0) this.onChoose(index);
    else if (standard === 'A' || standard === 'D')
      this.selected = clamp(this.selected + (standard === 'A' ? -1 : 1), 0, this.cards.length - 1);
    return index >= 0;
  }

  /** Side by side, in the middle. */
  draw(canvas: Canvas): void {
    const { cards, offers } = this;
    const { student, runes } = this.storm.arena;
    const width = Math.min(WIDEST_CARD, Math.floor(canvas.width / cards.length));
    const textRows = Math.max(...cards.map((card) => card.linesFor(width).length));
    const row = centred(canvas.bounds, width * cards.length, pictureRowsFor(width) + textRows + 2);
    canvas.dim();
    const heading = ` Rune ${runes.lit} of ${runes.all.length} is lit, and your health is ${student.health}. Choose an upgrade. `;
    canvas.centredText(canvas.bounds, row.y - 2, heading, { fg: 'prize', bg: 'panel', bold: true });
    cards.forEach((card, index) => {
      const rect = { ...row, x: row.x + index * width, width };
      const again = this.storm.upgrades.includes(offers[index]) ? ' +' : '';
      card.draw(
        canvas,
        rect,
        `${index + 1} ${card.page.title}${again}`,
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
