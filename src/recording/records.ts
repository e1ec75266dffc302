// The records: keeping one, and reading them all back verified and ranked.
import { graphemes } from '../core/text/width.js';
import { progressOf, type Pace, type Workers } from '../core/Workers.js';
import { runJob, type Jobs } from '../engine/runJob.js';
import type { Files } from '../store/Files.js';
import { judge, rank, type JudgedRecord } from './ranking.js';
import type { Recording } from './Recording.js';
import { encodeRecording } from './recordingFiles.js';
import { Shelf } from './Shelf.js';

export const MAX_NAME_LENGTH = 25;
export const ASK_NAME = 'What is your name? It goes on what you hand in.';

/** Every record, in a table for each contest, and a message for each file that is not one. */
export interface Standings {
  readonly tables: readonly (readonly JudgedRecord[])[];
  readonly problems: readonly string[];
}

/** Which records to read, and how to watch or call off the reading. */
interface StandingsOptions {
  /** If given, only the records of this contest. */
  readonly contest?: string;
  readonly pace?: Pace;
  readonly signal?: AbortSignal;
}

/** Keeps a finished game under a name. Throws an InputError if it cannot be written. */
export function keepRecord(files: Files, recording: Recording, name: string): void {
  const kept = graphemes(name.trim()).slice(0, MAX_NAME_LENGTH).join('');
  const bytes = encodeRecording({ ...recording, name: kept, date: new Date().toISOString() });
  files.write(new Map([[new Shelf(files, 'records').newPath(), bytes]]));
}

/** Replays each record and works out its par or its floors afresh, so that none of those can be forged in the file. */
export async function readStandings(
  host: { files: Files; workers: Workers },
  { contest, pace, signal }: StandingsOptions = {},
): Promise<Standings> {
  const files = new Shelf(host.files, 'records').read();
  const judged: JudgedRecord[] = [];
  for (const [index, { path, recording }] of files.entries()) {
    signal?.throwIfAborted();
    const record = recording && (await judge(path, recording));
    if (record && (contest ?? record.contest) === record.contest) judged.push(record);
    await pace?.(index / files.length / 2);
  }
  const ask = async <Name extends 'solve' | 'vouch'>(
    job: Name,
    records: readonly JudgedRecord[],
    start: number,
  ): Promise<Map<JudgedRecord, Jobs[Name]['output'][number]>> => {
    const specs = records.map((record) => record.recording.spec);
    const onProgress = progressOf((share) => pace?.(start + share / 4));
    const answers =
      specs.length > 0 ? await runJob(host.workers, job, specs, { signal, onProgress }) : [];
    return new Map(records.map((record, index) => [record, answers[index]]));
  };
  const verified = judged.filter((record) => record.verified);
  const pars = await ask(
    'solve',
    verified.filter(({ isScored }) => !isScored),
    0.5,
  );
  const genuine = await ask(
    'vouch',
    verified.filter(({ isScored }) => isScored),
    0.75,
  );
  return {
    tables: rank(
      judged.map((record) => ({
        ...record,
        par: pars.get(record)?.turns,
        unranked: genuine.get(record) === false ? "not its seed's floors" : record.unranked,
      })),
    ),
    problems: files.flatMap(({ path, problem }) => (problem ? [`${path}: ${problem}`] : [])),
  };
}
