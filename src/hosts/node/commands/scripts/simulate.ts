// `escape simulate [FILE]`: how a fair bot fares over many seeds.
import { cleanJson } from '../../../../core/text/clean.js';
import { tickRateOf } from '../../../../catalog/modes.js';
import {
  catchMapLines,
  figureLines,
  histogramLines,
  lengthHeading,
} from '../../../../engine/bots/report.js';
import { simulate } from '../../../../engine/bots/simulate.js';
import { threads } from '../../threads.js';
import type { GameFlags } from '../../cli/flags.js';
import { chalkFor, print, STDOUT } from '../../cli/messages.js';
import { openRequired } from '../../cli/openGame.js';
import { ProgressBar } from '../../cli/ProgressBar.js';

/** Prints the figures, a histogram and a map of the catches. */
export async function simulateGames(
  given: string | undefined,
  flags: GameFlags & { games: number; jobs?: number; json?: boolean },
): Promise<void> {
  const { spec, levels } = await openRequired('escape simulate', given, flags, '');
  const bar = new ProgressBar('Playing');
  // With no file, each seed is to generate a maze of its own.
  const summary = await simulate(threads, spec.generated ? { ...spec, sources: {} } : spec, {
    games: flags.games,
    jobs: flags.jobs,
    seedPrefix: flags.seed === undefined ? '' : `${flags.seed}-`,
    onProgress: bar.update,
  }).finally(() => bar.clear());
  if (flags.json) return print(`${cleanJson(summary)}\n`);

  const { bold } = chalkFor(STDOUT);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', bold(title), ...lines] : [];
  const tickRate = tickRateOf(spec);
  const lines = [
    ...figureLines(summary, tickRate),
    ...section(lengthHeading(tickRate), histogramLines(summary, tickRate)),
    ...section('Where the catches happen', catchMapLines(summary, levels)),
  ];
  await print(`${lines.join('\n')}\n`);
}
