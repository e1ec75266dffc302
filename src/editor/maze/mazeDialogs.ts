// The maze pane's dialogs: levels, generating, and difficulty.
import { isError } from '../../core/files/Diagnostic.js';
import { capitalized } from '../../core/text/phrases.js';
import { copyAt, insertAt, moveAt, removeAt, type ListEdit } from '../../core/listEdits.js';
import { progressOf } from '../../core/Workers.js';
import { formatMaze, readDraft } from '../../maze/format/readDraft.js';
import { generate } from '../../maze/generate/generate.js';
import { MAZE_STYLES } from '../../maze/generate/styles.js';
import { drawSeed } from '../../store/seeds.js';
import { askChoice, askNumbers } from '../../ui/widgets/ask.js';
import type { Item } from '../../ui/widgets/List.js';
import { load } from '../../ui/widgets/LoadingScene.js';
import { Reader } from '../../ui/widgets/Reader.js';
import { catchMapLines, figureLines, histogramLines } from '../../engine/bots/report.js';
import { simulate } from '../../engine/bots/simulate.js';
import type { ScenarioBench } from '../scenario/Draft.js';
import { arrangeLevels, NEW_LEVEL, resize, setMaze } from './mazeEdits.js';

const TRIAL_GAMES = 100;

/** Offers what can be done to the level at the cursor. */
export function manageLevels(bench: ScenarioBench): void {
  const { maze } = bench.draft;
  const { level } = bench.cursor;
  if (!maze) return;
  const arranging = (
    label: string,
    hotkey: string,
    change: ListEdit<number>,
    follow: number,
  ): Item => ({
    label,
    hotkey,
    run() {
      bench.edit(label.toLowerCase(), arrangeLevels(change));
      bench.cursor = { ...bench.cursor, level: level + follow };
    },
  });
  const askSize = (): void =>
    askNumbers(
      bench.app,
      'Size',
      'How many rows, and how many columns? All levels have one size; 19 by 28 fits any terminal.',
      [maze.height, maze.width],
      ([height, width]) => bench.edit('resize', resize(height, width)),
    );
  askChoice(bench.app, `Level ${level + 1} of ${maze.levels.length}`, [
    arranging('Add a level above', 'A', insertAt(level + 1, NEW_LEVEL), 1),
    arranging('Copy this level', 'C', copyAt(level), 1),
    arranging('Move it up', ']', moveAt(level, 1), 1),
    arranging('Move it down', '[', moveAt(level, -1), -1),
    arranging('Remove it', 'X', removeAt(level), 0),
    { label: 'Resize all levels', hotkey: 'R', run: askSize },
    {
      label: 'Remove the whole maze',
      run: () => bench.edit('remove the maze', setMaze(undefined)),
    },
  ]);
}

/** Asks for a style and a size, and replaces the maze. */
export function askToGenerate(bench: ScenarioBench): void {
  const { app, draft } = bench;
  const size = [draft.maze?.levels.length ?? 1, draft.maze?.height ?? 19, draft.maze?.width ?? 28];
  const items = MAZE_STYLES.map((style) => ({
    label: capitalized(style),
    run: () =>
      askNumbers(
        app,
        'Generate',
        'How many levels, rows and columns?',
        size,
        ([levels, height, width]) =>
          bench.edit(
            'generate a maze',
            setMaze(readDraft(generate({ seed: drawSeed(), style, levels, height, width })).draft),
          ),
      ),
  }));
  askChoice(app, 'Generate', items, 'This replaces the maze; undo brings it back. Which style?');
}

/** Lets the fair bot play the maze alone, and shows how it fared. */
export function showDifficulty(bench: ScenarioBench): void {
  const { app } = bench;
  const { maze } = bench.draft;
  if (!maze || bench.problems.some((problem) => 'level' in problem && isError(problem)))
    return bench.tell("Mend the maze's errors first; K lists them.");
  const spec = {
    mode: 'classic',
    seed: '',
    title: '',
    options: {},
    sources: { maze: formatMaze(maze) },
  };
  load(
    app,
    'The bot is playing',
    (pace, signal) =>
      simulate(app.host.workers, spec, {
        games: TRIAL_GAMES,
        signal,
        onProgress: progressOf(pace),
      }),
    (summary) => {
      const section = (heading: string, body: string[]): string[] =>
        body.length > 0 ? ['', heading, ...body] : [];
      const lines = [
        ...figureLines(summary),
        ...section('TURNS TO ESCAPE', histogramLines(summary)),
        ...section('CATCHES', catchMapLines(summary, maze.levels)),
      ];
      app.push(new Reader(app, 'Difficulty, without screens and rules', lines));
    },
  );
}
