// Floors that are made for the occasion: the day's, and endless others.
import { progressOf, type Pace } from '../../../core/Workers.js';
import { daySeed, drawSeed } from '../../../store/seeds.js';
import type { Launcher } from '../../../engine/Launcher.js';
import type { GameSpec } from '../../../engine/Rules.js';
import { runTask } from '../tasks.js';

/** The floor of a seed, made by a worker. */
async function floorSpec(
  { app }: Launcher,
  seed: string,
  title: string,
  pace: Pace,
  isDaily?: true,
): Promise<GameSpec> {
  const text = await runTask(app.host.workers, 'generate', seed, { onProgress: progressOf(pace) });
  return {
    mode: 'semester',
    seed,
    title,
    options: { floor: 1 },
    sources: { semester: text },
    generated: { style: 'floor', isDaily },
  };
}

/** Starts a floor that nobody has seen. */
export function playEndless(launcher: Launcher): void {
  launcher.start((pace) => floorSpec(launcher, drawSeed(), 'Endless floors', pace));
}

/** Starts or resumes the floor that is the same for everyone, all day long in UTC. */
export function playDaily(launcher: Launcher): void {
  const day = daySeed();
  launcher.startOrResume((pace) => floorSpec(launcher, day, 'Floor of the day', pace, true));
}
