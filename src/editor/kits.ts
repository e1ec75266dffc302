// The kinds of file that the editor opens.
import type { EditorKit } from './EditorKit.js';
import type { Sources } from '../engine/Rules.js';
import { ScenarioKit } from './scenario/ScenarioKit.js';
import { SemesterKit } from './semester/SemesterKit.js';

/** The kit for some sources or, with none, for a new file of a mode. A plain maze or a sheet of questions opens as a scenario, into which it can grow. */
export function kitFor(sources?: Sources, mode?: string): EditorKit<object> | undefined {
  if (sources ? sources.semester !== undefined : mode === 'semester') return new SemesterKit();
  const isKnown = !sources || (sources.scenario ?? sources.maze ?? sources.questions) !== undefined;
  return isKnown ? new ScenarioKit() : undefined;
}
