// The panel beside a floor: lives, the bell, the hand and the habits.
import type { HudField } from '../../../core/view.js';
import type { Canvas, Rect, Style } from '../../../ui/draw/Canvas.js';
import { drawGauge } from '../../../ui/draw/frame.js';
import { wrapParagraphs } from '../../../ui/widgets/paragraphs.js';
import type { CardRoom } from '../CardRoom.js';
import { FULL_HAND } from '../FloorPlan.js';
import { Compass, OUT_OF_THE_WAY } from '../search/Compass.js';
import { LIVES, type Progress } from '../types.js';
import type { Sight } from './Sight.js';

export const PANEL_WIDTH = 15;
/** One so wide has each card's and habit's rule too. */
export const WIDE_PANEL = 34;
/** With fewer turns than this to spare, the bell is shown as a danger. */
const FEW_TURNS = 3;

/** Draws as much as an area has room for. `onCard` hears of a click on a card, by its index. */
export function drawPanel(
  canvas: Canvas,
  area: Rect,
  { room, bell }: Sight,
  { lives, score, allowed }: Progress,
  onCard?: (index: number) => void,
): void {
  const { x, width } = area;
  let { y } = area;
  const row = (
    left: string,
    style: Style,
    right = '',
    rightStyle: Style = { fg: 'bright', bold: true },
  ): void => {
    if (y >= area.y + area.height) return;
    canvas.text(x, y, left, style, width);
    canvas.text(x + width - right.length, y++, right, rightStyle);
  };
  const explain = (rule: string): void => {
    if (width < WIDE_PANEL) return;
    for (const line of wrapParagraphs([rule], width - 2)) row(`  ${line}`, { fg: 'soft' });
  };
  const { away, ink } = hasteOf(room, bell);
  const [full, lost] = canvas.unicode ? '♥·' : '*.';
  row('Lives', { fg: 'soft' }, [...full.repeat(lives).padEnd(LIVES, lost)].join(' '), {
    fg: 'enemy',
    bold: true,
  });
  row('Score', { fg: 'soft' }, String(score));
  y++;
  row('Bell in', { fg: 'soft' }, String(bell), { fg: ink, bold: true });
  drawGauge(canvas, x, y++, width, bell / (allowed + room.delay), ink);
  row('Way out', { fg: 'soft' }, away);
  y++;
  row('Hand', { fg: 'accent', bold: true }, `${room.hand.length} of ${FULL_HAND}`, { fg: 'soft' });
  for (let index = 0; index < FULL_HAND; index++) {
    const card = room.hand.at(index);
    if (card && onCard) canvas.onClick({ x, y, width, height: 1 }, () => onCard(index));
    row(`${index + 1} ${card?.name ?? ''}`, card ? { fg: 'prize', bold: true } : { fg: 'faint' });
    if (card) explain(card.rule);
  }
  y++;
  row('Habits', { fg: 'accent', bold: true });
  for (const { name, rule } of room.habits) {
    row(name, { fg: 'text' });
    explain(rule);
  }
}

/** The panel in one line, for a screen with no room for it. */
export function panelLine({ room, bell }: Sight, { lives }: Progress): string {
  return `Lives ${lives} Bell ${bell} ${room.hand.map(({ name }, index) => `${index + 1}:${name}`).join(' ')}`;
}

/** The panel's figures, for a page. */
export function figuresOf({ room, bell }: Sight, { lives, score, allowed }: Progress): HudField[] {
  const { away, ink } = hasteOf(room, bell);
  return [
    { label: 'Lives', value: lives },
    { label: 'Bell in', value: bell, gauge: { full: allowed + room.delay, role: ink } },
    { label: 'Way out', value: away },
    { label: 'Score', value: score },
  ];
}

/** How many turns the exit is away, if no TA were in the way, and how many the bell leaves over. */
export function hasteOf(
  room: CardRoom,
  bell: number,
): { away: string; spare: number; ink: 'enemy' | 'calm' } {
  const turns = new Compass(room).turnsToLeave();
  const [away, spare] = turns < OUT_OF_THE_WAY ? [String(turns), bell - turns] : ['far', bell];
  return { away, spare, ink: spare < FEW_TURNS ? 'enemy' : 'calm' };
}
