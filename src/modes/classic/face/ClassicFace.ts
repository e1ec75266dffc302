// The classic game's own entries in the menu.
import { generate } from '../../../maze/generate/generate.js';
import type { MazeStyle } from '../../../maze/generate/styles.js';
import { DEFAULT_COUNTS } from '../../../maze/rules.js';
import { drawSeed } from '../../../store/seeds.js';
import type { Item } from '../../../ui/widgets/List.js';
import type { Launcher } from '../../Launcher.js';
import type { GameSpec } from '../../Rules.js';
import { MazeFace } from './MazeFace.js';

/** Adds the generated mazes to what every game in a maze has. */
export class ClassicFace extends MazeFace {
  override readonly parNote =
    "Par is play that foresees every step of the TAs, and may get caught on purpose: in the course's own maze it does on about four seeds in ten.";

  /** Random mazes and caves, and the challenge of the day. */
  override entries(launcher: Launcher): Item[] {
    return [
      { label: 'Random maze', hotkey: 'M', run: () => launcher.start(() => generatedSpec('maze')) },
      { label: 'Random cave', hotkey: 'V', run: () => launcher.start(() => generatedSpec('cave')) },
      {
        label: "Today's challenge",
        hotkey: 'T',
        run: () => launcher.startOrResume(() => challengeSpec()),
      },
    ];
  }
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
export function challengeSpec(now = new Date()): GameSpec {
  const day = now.toISOString().slice(0, 10);
  return {
    ...generatedSpec('maze', day),
    title: `Challenge of ${day}`,
    generated: { style: 'maze', isDaily: true },
  };
}
