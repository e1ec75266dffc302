// How a scenario looks: a classic game, with its own title, speech, letter scores and editor.
import { capitalized } from '../../../core/text/phrases.js';
import type { Files } from '../../../store/Files.js';
import type { Scene } from '../../../ui/Scene.js';
import { Dialog } from '../../../ui/widgets/Dialog.js';
import { MazeFace } from '../../classic/face/MazeFace.js';
import type { Ledger } from '../../Face.js';
import type { Onward } from '../../Presenter.js';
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
  override lobbyFor(
    { spec, categories }: PreparedScenario,
    onward: Onward,
    play: () => void,
  ): Scene | undefined {
    if (categories.length === 0 || spec.options.category !== undefined) return undefined;
    const items = [
      { label: 'All the words', run: play },
      ...categories.map((category) => ({
        label: capitalized(category),
        run: () => onward.goOn({ ...spec.options, category }),
      })),
    ];
    return new Dialog(onward.app, {
      title: 'Which words?',
      width: 36,
      items: () => items,
      onCancel: play,
    });
  }

  /** As the scenario names it. */
  override clipsOf({ scenario }: PreparedScenario): string | undefined {
    return scenario.clips;
  }

  /** The answers to each letter. */
  override ledger(files: Files, warn: (message: string) => void): Ledger {
    return new LetterScorer(files, warn);
  }

  /** For a maze, a scenario, some questions, or a new file. */
  override editorFor(sources: Sources | undefined): ScenarioKit | undefined {
    return !sources || (sources.scenario ?? sources.maze ?? sources.questions) !== undefined
      ? new ScenarioKit()
      : undefined;
  }
}
