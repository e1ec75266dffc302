// The editor of mazes and scenarios.
import { errorsFirst } from '../../core/files/Diagnostic.js';
import type { RestorableGame } from '../../core/Game.js';
import { plural } from '../../core/text/phrases.js';
import { validateMaze, type LevelReports } from '../../maze/format/validate.js';
import { DEFAULT_COUNTS } from '../../maze/rules.js';
import type { MazeGame } from '../../maze/view/MazeGame.js';
import { Vocabulary } from '../../modes/letters/Vocabulary.js';
import { adviceOn } from '../../modes/scenario/file/advice.js';
import { validateScenario } from '../../modes/scenario/file/validateScenario.js';
import type { Pane, Problem } from '../Workbench.js';
import type { EditorKit, Opened, Trial } from '../EditorKit.js';
import { prepareGame } from '../../catalog/modes.js';
import type { PreparedGame, Sources } from '../../engine/Rules.js';
import { questionsOf, type Draft, type ScenarioBench } from './Draft.js';
import { draftOf, sourcesOf } from './draftText.js';
import { emptyMaze } from '../maze/mazeEdits.js';
import { EMPTY_SCENARIO, helpsStudent, MAZE } from '../../modes/scenario/Scenario.js';
import type { ScenarioGame } from '../../modes/scenario/ScenarioGame.js';
import { AboutPane } from './AboutPane.js';
import { ClipsPane } from '../letters/ClipsPane.js';
import { LettersPane } from '../letters/LettersPane.js';
import { MazePane } from '../maze/MazePane.js';
import { QuestionPane } from '../questions/QuestionPane.js';
import { QuestionsPane } from '../questions/QuestionsPane.js';
import { RulesPane } from '../screens/RulesPane.js';
import { ScreensPane } from '../screens/ScreensPane.js';
import { WordsPane } from '../letters/WordsPane.js';

const PANES: Record<string, (bench: ScenarioBench) => Pane> = {
  Maze: (bench) => new MazePane(bench),
  Screens: (bench) => new ScreensPane(bench),
  Rules: (bench) => new RulesPane(bench, MAZE),
  Words: (bench) => new WordsPane(bench),
  Letters: (bench) => new LettersPane(bench),
  Clips: (bench) => new ClipsPane(bench),
  About: (bench) => new AboutPane(bench),
  Questions: (bench) => new QuestionsPane(bench),
};

/** The tab that shows each top-level key of a scenario; the rest are under About. */
const TAB_OF_KEY: Readonly<Record<string, string>> = {
  maze: 'Maze',
  screens: 'Screens',
  rules: 'Rules',
  words: 'Words',
  letters: 'Letters',
  case: 'Letters',
  pronounce: 'Letters',
  questions: 'Questions',
  asks: 'Questions',
  doors: 'Maze',
};

/** A draft with nothing but a maze is saved as a plain maze file. */
export class ScenarioKit implements EditorKit<Draft> {
  readonly tabs = Object.keys(PANES);
  /** An edit leaves most levels as they were, and those are not checked again. */
  private readonly levels: LevelReports = new WeakMap();

  /** A fresh one each time. */
  paneOf(tab: string, bench: ScenarioBench): Pane {
    return PANES[tab](bench);
  }

  /** A new file is an empty room. */
  open(sources: Sources | undefined): Opened<Draft> {
    if (!sources) return { draft: { maze: emptyMaze(), scenario: EMPTY_SCENARIO }, notices: [] };
    const { draft, repairs, unread } = draftOf(sources);
    const notices = repairs
      .slice(0, 1)
      .map(
        ({ line }) =>
          `${plural(repairs.length, 'faulty place')} read as floor or cut off; the first is on line ${line}.`,
      );
    return { draft, notices, unread };
  }

  /** As draftText.ts makes them. */
  sourcesOf(draft: Draft, original: Sources): Sources {
    return sourcesOf(draft, original);
  }

  /** A scenario, or else a classic maze. */
  fileOf({ scenario, maze = '' }: Sources): { mode: string; text: string; ending: string } {
    return scenario === undefined
      ? { mode: 'classic', text: maze, ending: '.txt' }
      : { mode: 'scenario', text: scenario, ending: '.yaml' };
  }

  /** The questions or else the maze, where there are any. */
  firstTabOf({ maze, scenario }: Draft): string {
    return scenario.questions ? 'Questions' : maze ? 'Maze' : 'Screens';
  }

  /** Those of the maze and of the scenario. */
  problemsOf(draft: Draft): readonly Problem[] {
    const { maze, scenario } = draft;
    const demands = { ...DEFAULT_COUNTS, hasOtherSkills: helpsStudent(scenario) };
    return [
      ...(maze ? validateMaze(maze, demands, this.levels) : []),
      ...validateScenario({ ...scenario, questions: questionsOf(draft) }, maze),
      // A parent who keeps a few letters means the other words to rest.
      ...adviceOn(scenario, new Vocabulary(scenario).alphabet),
    ].sort(errorsFirst);
  }

  /** To a cell of the maze, or to the tab of the scenario's key. */
  goTo({ level, at, path = [] }: Problem, bench: ScenarioBench): void {
    if (level !== undefined) {
      bench.cursor = { level, at: at ?? bench.cursor.at };
      return bench.turnTo('Maze');
    }
    const [key = 'screens', name, part] = path;
    bench.turnTo(TAB_OF_KEY[key] ?? 'About');
    if (key === 'questions' && typeof name === 'number') bench.open(new QuestionPane(bench, name));
    const screen = bench.draft.scenario.screens.findIndex((each) => each.name === name);
    if (key === 'screens' && (part === 'rules' || part === 'on-show'))
      bench.open(new RulesPane(bench, screen));
  }

  /** The whole game, from that level on. */
  trialOf(draft: Draft, level: number): Trial<Draft> {
    return { draft, prepare: async (spec) => startingOn(await prepareGame(spec), level) };
  }
}

/** The same game, begun on a level of its maze if it has that one. */
function startingOn(prepared: PreparedGame, level: number): PreparedGame {
  const start = (): RestorableGame => {
    const game = prepared.start() as MazeGame | ScenarioGame;
    ('inner' in game ? game.inner : game)?.maze.building.setUp(level);
    return game;
  };
  return level > 0 && level < prepared.levels.length ? { ...prepared, start } : prepared;
}
