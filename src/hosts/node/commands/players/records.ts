// `escape records`: every record, verified and ranked.
import { clean, cleanJson } from '../../../../core/text/clean.js';
import { contestTitle, type JudgedRecord } from '../../../../recording/ranking.js';
import { readStandings } from '../../../../recording/records.js';
import { recordLines } from '../../../../recording/recordText.js';
import { disk } from '../../disk/disk.js';
import { threads } from '../../threads.js';
import { chalkFor, print, printWarning, STDOUT } from '../../cli/messages.js';
import { ProgressBar } from '../../cli/ProgressBar.js';

/** Prints a table for each maze, mode and options, or with `--json` a line for each record. */
export async function records(flags: { json?: boolean }): Promise<void> {
  const bar = new ProgressBar('Verifying');
  const { tables, problems } = await readStandings(
    { files: disk, workers: threads },
    { pace: bar.update },
  );
  bar.clear();
  problems.forEach(printWarning);
  if (flags.json)
    return print(
      tables
        .flat()
        .map((record) => `${cleanJson(asJson(record))}\n`)
        .join(''),
    );
  const { bold, dim } = chalkFor(STDOUT);
  const texts = tables.map((table) => {
    const [heading, ...lines] = recordLines(table);
    return [bold(clean(contestTitle(table[0].recording.spec))), dim(heading), ...lines].join('\n');
  });
  await print(`${texts.join('\n\n') || 'No records yet. Win a game in a terminal to set one.'}\n`);
}

/** A record's public fields, with null for what it lacks. */
function asJson({
  path,
  recording,
  rank,
  turns,
  par,
  tally,
  verified,
  isScored,
  unranked,
}: JudgedRecord): object {
  const {
    name,
    date,
    seconds,
    spec: { title, mode, options, seed },
  } = recording;
  const fields = {
    title,
    mode,
    options,
    seed,
    rank,
    name,
    turns,
    par,
    catches: tally?.catches,
    ...(isScored && { depth: tally?.depth, score: tally?.score }),
    seconds,
    date,
    verified,
    unranked,
    file: path,
  };
  return Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, value ?? null]));
}
