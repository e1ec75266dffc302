// The report's charts. Each is a list whose numbers are there as text, so it reads aloud and prints.
import type { ComponentChild } from 'preact';
import { percentText } from '../../../../classroom/report/reportText.js';
import { plural } from '../../../../core/text/phrases.js';
import { el, elWith } from './parts.js';

const BANDS = 10;
/** A share under this is drawn in another colour. */
const WEAK_PERCENT = 50;

/** A bar for a percentage, with its figure. */
export function meterOf(percent: number | null): ComponentChild {
  const fill = elWith((percent ?? 0) < WEAK_PERCENT ? 'span.weak' : 'span', {
    style: { width: `${percent ?? 0}%` },
  });
  return el('span.meter', el('span.track', fill), el('span.figure', percentText(percent)));
}

/** A bar for each of some named percentages. */
export function barsOf(items: readonly (readonly [string, number | null])[]): ComponentChild {
  return el(
    'ul.bars',
    items.map(([name, percent]) =>
      el('li', elWith('span.name', { title: name }, name), meterOf(percent)),
    ),
  );
}

/** How many students are in each tenth of the scale. Full marks are in the last. */
export function spreadOf(percents: readonly number[]): ComponentChild {
  const width = 100 / BANDS;
  const counts = Array<number>(BANDS).fill(0);
  for (const percent of percents) counts[Math.min(BANDS - 1, Math.floor(percent / width))]++;
  const most = Math.max(1, ...counts);
  const columns = counts.map((count, band) =>
    el(
      'li',
      el('span.spoken', `From ${band * width}%: ${plural(count, 'student')}`),
      elWith(
        'span.column',
        { 'aria-hidden': true },
        count || '',
        elWith(band * width < WEAK_PERCENT ? 'span.weak' : 'span', {
          style: { height: `${(6 * count) / most}rem` },
        }),
      ),
      elWith('span.band', { 'aria-hidden': true }, `${band * width}+`),
    ),
  );
  return el('ol.spread', columns);
}
