// The children's progress on a screen, for a parent who has no command line to ask.
import type { App } from '../../../ui/App.js';
import type { Command } from '../../../ui/widgets/commands.js';
import type { Paragraph } from '../../../ui/widgets/paragraphs.js';
import { Reader } from '../../../ui/widgets/Reader.js';
import { readChildren, type Child } from './progress.js';
import {
  describeConfusions,
  describePractice,
  figuresApart,
  LEAST_TRIES,
  type Figures,
  type Scores,
} from './progressFigures.js';

const KEY = `A share is of the first tries that were right without help. A * marks too few tries to tell: a share needs ${LEAST_TRIES}. Other is words and pictures.`;

/** The key that shows it, on a host without `escape progress`, once a child has answered anything. */
export function progressCommands(app: App): Command[] {
  const read = (): Paragraph[] => readChildren(app.host.files).flatMap(reportOn);
  const run = (): void => app.push(new Reader(app, 'Progress', [...read(), KEY]));
  try {
    if (app.host.command || read().length === 0) return [];
  } catch {
    // Asking for it says what is wrong.
  }
  return [{ keys: ['V'], label: 'progress', run }];
}

/** What a child should practise in each language, and each letter's figures. */
function reportOn({ name, languages }: Child): Paragraph[] {
  return Object.entries(languages).flatMap(([language, scores]) => {
    const confused = describeConfusions(scores);
    return [
      { heading: `${name} (${language})` },
      `Practise next: ${describePractice(scores) || 'new letters, as all of these are known'}`,
      confused && `Confused: ${confused}`,
      { rows: [['Letter', 'Name', 'Sound', 'Other'], ...rowsOf(scores)] },
    ];
  });
}

/** A row for each letter that has been asked, in their order. */
function rowsOf(scores: Scores): string[][] {
  return Object.entries(scores)
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([letter, score]) => [letter, ...Object.values(figuresApart(score)).map(cellOf)]);
}

/** As in "80% of 5, rising". */
function cellOf({ unaided, helped, missed, share, trend, tooFew }: Figures): string {
  const tries = unaided + helped + missed;
  if (share === null || tries === 0) return '-';
  if (tooFew) return `${unaided} of ${tries}*`;
  return `${Math.round(100 * share)}% of ${tries}${trend ? `, ${trend}` : ''}`;
}
