// Whether the program that wrote a file may still be using it.
import { readFileSync } from 'node:fs';

/** Whether a process other than this one is running under an id. Ids are reused, so a yes must never cost data. */
export function isOtherRunning(id: number | undefined): boolean {
  if (id === undefined || !(id > 0) || id === process.pid) return false;
  try {
    // Signal 0 sends nothing, and only asks whether the process is there.
    process.kill(id, 0);
    // Linux still lists a process that was killed, as "Z", until its parent has noticed.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${id}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
