// Verifying records, and putting them in order.
import type { Game } from '../core/Game.js';
import { grouped } from '../core/grouped.js';
import { messageOf } from '../core/text/InputError.js';
import { withLineFeeds } from '../core/text/lineEnds.js';
import { modeNamed } from '../catalog/modes.js';
import { isScored, type GameSpec, type PreparedGame } from '../engine/Rules.js';
import { hashOf } from './hashes.js';
import type { Recorder } from './Recorder.js';
import { lastTurnOf, type Recording } from './Recording.js';
import { isUnderEarlierRules, prepareRecorded, replayAll } from './resume.js';

/** A record after its replay. */
export interface JudgedRecord {
  readonly path: string;
  readonly recording: Recording;
  /** The same for records of one maze, mode and options. */
  readonly contest: string;
  readonly turns: number;
  readonly verified: boolean;
  readonly tally?: Game['tally'];
  /** Whether it ranks by its tally's depth and score, and has no par. */
  readonly isScored?: boolean;
  /** Why it has no rank, if it has none. */
  readonly unranked?: string;
  readonly par?: number;
  /** From 1, within its contest. */
  readonly rank?: number;
}

/**
 * Names a maze, mode and options. The seed, and how the file was saved, play no part. Random mazes
 * of one style count as one maze, since nobody meets the same one twice.
 */
export function contestOf({ spec, levels }: PreparedGame): string {
  const { mode, options, sources, generated } = spec;
  const maze = generated && !generated.isDaily ? generated.style : levels;
  // The levels stand for a maze's own text, which may differ in its title and its spacing.
  const source = modeNamed(mode).file?.source ?? 'maze';
  const text = source === 'maze' ? undefined : sources[source];
  return hashOf([mode, options, maze, text && withLineFeeds(text)]);
}

/** Whether a game has ended in a way that its mode keeps records of. */
export function canBeRecord({ outcome, prepared }: Recorder): boolean {
  return isScored(prepared) ? outcome !== 'playing' : outcome === 'escaped';
}

/** Why a game that was won cannot be compared with others, if it cannot. */
export function unrankedReason(
  game: Pick<Recording, 'hinted' | 'takenOver' | 'base'>,
): string | undefined {
  if (game.base) return 'begun under earlier rules';
  if (game.takenOver) return 'taken over';
  return game.hinted ? 'hinted' : undefined;
}

/** Replays a record. Nothing that it says of itself is believed, but for its name and notes. */
export async function judge(path: string, recording: Recording): Promise<JudgedRecord> {
  const claimed = {
    path,
    recording,
    turns: lastTurnOf(recording),
    verified: false,
    contest: hashOf(recording.spec),
  };
  try {
    const prepared = await prepareRecorded(recording);
    const contest = contestOf(prepared);
    if (isUnderEarlierRules(recording, prepared))
      return { ...claimed, contest, unranked: 'made under earlier rules' };
    const { recorder, difference } = await replayAll(recording, prepared);
    if (difference || !canBeRecord(recorder))
      return { ...claimed, contest, unranked: 'fails verification' };
    return {
      ...claimed,
      contest,
      verified: true,
      tally: recorder.tally,
      isScored: isScored(prepared),
      unranked: unrankedReason(recording),
    };
  } catch (error) {
    return { ...claimed, unranked: messageOf(error) };
  }
}

/** A table for each contest, best first: by depth and score where they count, then by turns over any par, then by turns. */
export function rank(records: readonly JudgedRecord[]): JudgedRecord[][] {
  const tier = ({ unranked, par }: JudgedRecord): number =>
    unranked ? 2 : par === undefined ? 1 : 0;
  const overPar = ({ turns, par }: JudgedRecord): number => turns - (par ?? 0);
  const count = ({ isScored, tally }: JudgedRecord, name: string): number =>
    (isScored && tally?.[name]) || 0;
  const sorted = records.toSorted(
    (a, b) =>
      tier(a) - tier(b) ||
      count(b, 'depth') - count(a, 'depth') ||
      count(b, 'score') - count(a, 'score') ||
      overPar(a) - overPar(b) ||
      a.turns - b.turns ||
      compare(a.recording.date ?? '', b.recording.date ?? ''),
  );
  const tables = [...grouped(sorted, ({ contest }) => contest).values()].map((table) =>
    table.map((record, index) => ({ ...record, rank: record.unranked ? undefined : index + 1 })),
  );
  return tables.sort(([a], [b]) =>
    compare(contestTitle(a.recording.spec), contestTitle(b.recording.spec)),
  );
}

/** A heading for a contest, such as "maze.txt (classic, tas 2, skills 3)". */
export function contestTitle({ title, mode, options }: GameSpec): string {
  const simple = Object.entries(options).filter(([, value]) => typeof value !== 'object');
  return `${title} (${[mode, ...simple.map((option) => option.join(' '))].join(', ')})`;
}

/** Orders texts the same way in every locale. */
function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
