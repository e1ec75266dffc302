// The three upgrades that a rune offers, as cards over the dimmed cave.
import type { App } from '../../../ui/App.js';
import { centred, type Canvas } from '../../../ui/draw/Canvas.js';
import type { Storm } from '../Storm.js';
import type { UpgradeName } from '../upgrades.js';
import { Card, pictureRowsFor } from './Card.js';
import { pageOf } from './pages.js';

/** A click or a key that comes sooner than this was meant for the fight. */
const READING_MS = 450;
const WIDEST_CARD = 44;

/** Each card shows its upgrade at work. */
export class OfferCards {
  readonly offers: readonly UpgradeName[];
  private readonly cards: readonly Card[];
  private readonly since = performance.now();

  /** `onChoose` gets the index of an offer. */
  constructor(
    private readonly app: App,
    private readonly storm: Storm,
    private readonly onChoose: (index: number) => void,
  ) {
    this.offers = storm.offers;
    this.cards = this.offers.map((name) => new Card(pageOf(name)));
  }

  /** Takes an offer, once there has been time to see it. */
  choose(index: number): void {
    if (performance.now() - this.since >= READING_MS) this.onChoose(index);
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
      canvas.onClick(rect, () => this.choose(index));
    });
  }
}
