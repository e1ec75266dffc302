// How a scenario looks: a classic game, with its own title, speech and children's progress.
import type { Files } from '../../../store/Files.js';
import type { Scene } from '../../../ui/Scene.js';
import { MazeUi } from '../../classic/ui/MazeUi.js';
import type { Ledger } from '../../../engine/ModeUi.js';
import type { GameNavigator } from '../../../engine/GameRenderer.js';
import { ProgressLedger } from '../../letters/progress/ProgressLedger.js';
import { isLetterGame } from '../../../engine/Rules.js';
import type { PreparedScenario } from '../rules.js';
import { lobbyOf } from '../../letters/ui/lobby.js';

/** Adds what a letter game has to what every game in a maze has. */
export class ScenarioUi extends MazeUi<PreparedScenario> {
  /** The scenario's own title, if it has one. */
  override headingOf(prepared: PreparedScenario): string {
    return prepared.scenario.title ?? super.headingOf(prepared);
  }

  /** Who is playing, and which words. */
  override lobbyFor(
    prepared: PreparedScenario,
    navigator: GameNavigator,
    play: () => void,
  ): Scene | undefined {
    return lobbyOf(prepared, navigator, play);
  }

  /** A child's progress. */
  override ledger(
    files: Files,
    warn: (message: string) => void,
    prepared: PreparedScenario,
  ): Ledger | undefined {
    return isLetterGame(prepared) && prepared.lesson.isCounted
      ? new ProgressLedger(files, warn, prepared.lesson)
      : undefined;
  }
}
