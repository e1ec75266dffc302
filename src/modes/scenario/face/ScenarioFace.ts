// How a scenario looks: a classic game, with its own title, speech, letter scores and editor.
import type { Files } from '../../../store/Files.js';
import { MazeFace } from '../../classic/face/MazeFace.js';
import type { LateChoice, Ledger } from '../../Face.js';
import type { Sources } from '../../Rules.js';
import type { PreparedScenario } from '../rules.js';
import { ScenarioKit } from './editor/ScenarioKit.js';
import { LetterScorer } from './letterScores.js';

/** Its editor opens plain mazes too, as any of them can grow into a scenario. */
export class ScenarioFace extends MazeFace<PreparedScenario> {
  /** The scenario's own title, if it has one. */
  override headingOf(prepared: PreparedScenario): string {
    return prepared.scenario.title ?? super.headingOf(prepared);
  }

  /** Where the words have categories, the child may pick one. */
  override choiceBefore({ spec, categories }: PreparedScenario): LateChoice | undefined {
    if (categories.length === 0 || spec.options.category !== undefined) return undefined;
    return {
      option: 'category',
      question: 'Which words?',
      unset: 'All the words',
      values: categories,
    };
  }

  /** As the scenario names it. */
  override clipsOf({ scenario }: PreparedScenario): string | undefined {
    return scenario.clips;
  }

  /** The answers to each letter. */
  override ledger(files: Files, warn: (message: string) => void): Ledger {
    return new LetterScorer(files, warn);
  }

  /** For a maze, a scenario, or a new file. */
  override editorFor(sources: Sources | undefined): ScenarioKit | undefined {
    return !sources || (sources.scenario ?? sources.maze) !== undefined
      ? new ScenarioKit()
      : undefined;
  }
}
