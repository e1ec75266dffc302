// The classic game's own entries in the menu.
import { parseMaze } from '../../../maze/format/parseMaze.js';
import { generate } from '../../../maze/generate/generate.js';
import { MAZE_STYLES, type MazeStyle } from '../../../maze/generate/styles.js';
import { DEFAULT_COUNTS } from '../../../maze/rules.js';
import { daySeed, drawSeed } from '../../../store/seeds.js';
import { CLASSIC_ART } from '../../../ui/art/Art.js';
import { drawOverview, pictureOf } from '../../../ui/grid/overview.js';
import type { Picture } from '../../../ui/grid/Viewport.js';
import type { Item } from '../../../ui/widgets/List.js';
import type { Launcher, MenuEntry } from '../../../engine/Launcher.js';
import type { GameSpec, PreparedGame } from '../../../engine/Rules.js';
import { MazeUi } from './MazeUi.js';

const SAMPLES: Partial<Record<MazeStyle, Picture>> = {};

/** Adds the generated mazes to what every game in a maze has. */
export class ClassicUi extends MazeUi {
  override readonly art = CLASSIC_ART;
  override readonly parNote =
    'Par is play that foresees every step of the TAs, and may get caught on purpose.';

  /** Random mazes and caves, and the challenge of the day. */
  override entries(launcher: Launcher): MenuEntry[] {
    const entry = (
      label: string,
      hotkey: string,
      line: string,
      style: MazeStyle,
      run: () => void,
    ): MenuEntry => ({
      shelf: 'mazes',
      label,
      hotkey,
      line,
      run,
      picture: (canvas, area) => drawOverview(canvas, area, sampleOf(style)),
    });
    return [
      entry('Random maze', 'M', 'Corridors that nobody has walked before.', 'maze', () =>
        launcher.start(() => generatedSpec('maze')),
      ),
      entry('Random cave', 'V', 'Open caverns, new each time.', 'cave', () =>
        launcher.start(() => generatedSpec('cave')),
      ),
      {
        ...entry('Maze of the day', 'T', 'The same maze for everyone, all day long.', 'maze', () =>
          launcher.startOrResume(() => challengeSpec()),
        ),
        shelf: 'today',
      },
    ];
  }

  /** After a generated maze, another of its style. */
  override sequelTo({ spec: { generated } }: PreparedGame, launcher: Launcher): Item | undefined {
    const style = MAZE_STYLES.find((name) => name === generated?.style);
    return (
      style && {
        label: `New random ${style}`,
        run: () => launcher.start(() => generatedSpec(style)),
      }
    );
  }
}

/** A level such as a style makes. */
function sampleOf(style: MazeStyle): Picture {
  return (SAMPLES[style] ??= pictureOf(
    parseMaze(generate({ seed: '5', style, levels: 1, width: 23 })).levels[0],
  ));
}

/** A classic game on a maze that is generated from its seed. */
export function generatedSpec(style: MazeStyle, seed = drawSeed()): GameSpec {
  return {
    mode: 'classic',
    seed,
    title: `Random ${style}`,
    options: { ...DEFAULT_COUNTS },
    sources: { maze: generate({ seed, style }) },
    generated: { style },
  };
}

/** The same game for everyone, all day long in UTC. */
export function challengeSpec(now?: Date): GameSpec {
  const day = daySeed(now);
  return {
    ...generatedSpec('maze', day),
    title: `Challenge of ${day}`,
    generated: { style: 'maze', isDaily: true },
  };
}
