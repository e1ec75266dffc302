// The floor that is made for each day.
import { progressOf } from '../../../core/Workers.js';
import { daySeed } from '../../../store/seeds.js';
import type { Launcher } from '../../../engine/Launcher.js';
import { runTask } from '../tasks.js';

/** Starts or resumes the floor that is the same for everyone, all day long in UTC. A worker makes it. */
export function playDaily(launcher: Launcher): void {
  const [seed, { workers }] = [daySeed(), launcher.app.host];
  launcher.startOrResume(async (pace) => ({
    mode: 'semester',
    seed,
    title: 'Floor of the day',
    options: { floor: 1 },
    sources: {
      semester: await runTask(workers, 'generate', seed, { onProgress: progressOf(pace) }),
    },
    generated: { style: 'floor', isDaily: true },
  }));
}
