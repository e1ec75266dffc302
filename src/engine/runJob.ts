// The jobs that can be handed to a host's workers, and what comes back of each.
import type { JobControls, Workers } from '../core/Workers.js';
import type { GameSpec, Par, RulesWithTasks } from './Rules.js';
import type { BotGame } from './bots/playBot.js';

/** Each job's input and output. jobs.ts does them. */
export interface Jobs {
  /** Lets the fair bot play one game for each seed. */
  play: { input: { spec: GameSpec; seeds: readonly string[] }; output: BotGame[] };
  /** Finds each game's par, or null where it has none. */
  solve: { input: readonly GameSpec[]; output: (Par | null)[] };
  /** Says of each game that ranks by score whether its levels are its seed's. */
  vouch: { input: readonly GameSpec[]; output: boolean[] };
  /** Does one of a mode's own tasks. */
  task: { input: { mode: string; task: string; input: unknown }; output: unknown };
}

/** Has a worker do a job. */
export function runJob<Name extends keyof Jobs>(
  workers: Workers,
  name: Name,
  input: Jobs[Name]['input'],
  controls?: JobControls,
): Promise<Jobs[Name]['output']> {
  return workers.run(name, input, controls) as Promise<Jobs[Name]['output']>;
}

/** The function that has a worker do one of a mode's own tasks. */
export function taskRunner<Tasks extends RulesWithTasks['tasks']>(mode: string) {
  return <Name extends keyof Tasks & string>(
    workers: Workers,
    task: Name,
    input: Parameters<Tasks[Name]>[0],
    controls?: JobControls,
  ): Promise<ReturnType<Tasks[Name]>> =>
    runJob(workers, 'task', { mode, task, input }, controls) as Promise<ReturnType<Tasks[Name]>>;
}
