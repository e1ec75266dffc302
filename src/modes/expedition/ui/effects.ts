// The expedition's effects: bolts, lightning, hits and death.
import type { GameEvent } from '../../../core/Game.js';
import { clamp, stepsApart, type Position } from '../../../core/geometry.js';
import { BOLT_BLUE, drawBurst, drawFork, drawOrb, WHITE } from '../../../ui/art/lights.js';
import { drawDots, type Dot } from '../../../ui/art/Sprite.js';
import { mixed } from '../../../ui/draw/colours.js';
import {
  darkenBeyond,
  flash,
  iris,
  sparkle,
  type Effect,
  type EffectMaker,
  type Note,
} from '../../../ui/grid/effects.js';
import type { Blow, ExpeditionEvent, MonsterTag } from '../types.js';
import { MONSTERS } from './art.js';

/** How high above its target a stroke of lightning begins, and the chance that it forks on a row. */
const STROKE_ROWS = 7;
const FORK_CHANCE = 0.3;

/** An event of the expedition, narrowed to its type. */
function narrowed<Type extends ExpeditionEvent['type']>(
  event: GameEvent,
  type: Type,
): Extract<ExpeditionEvent, { type: Type }> {
  if (event.type !== type) throw new Error(`expected a ${type} event, not ${event.type}`);
  return event as Extract<ExpeditionEvent, { type: Type }>;
}

/** A streak that flies from one cell to another in its row or column. */
function flight(from: Position, to: Position): Effect {
  const steps = stepsApart(from, to);
  return {
    ms: 60 + 45 * steps,
    paint({ viewport }, progress) {
      const front = Math.min(steps, 1 + Math.floor(progress * (steps + 1)));
      for (let step = Math.max(1, front - 1); step <= front; step++) {
        const [row, col] = [0, 1].map(
          (axis) => from[axis] + Math.sign(to[axis] - from[axis]) * step,
        );
        viewport.paint(row, col, from[0] === to[0] ? '==' : '||', {
          fg: 'exit',
          bold: true,
          reverse: step === steps,
        });
      }
    },
    shine(view, progress) {
      const [head, tail] = [0, 0.25].map((behind) => {
        const share = clamp(1.3 * progress - behind, 0, 1);
        return view.middleOf([
          from[0] + (to[0] - from[0]) * share,
          from[1] + (to[1] - from[1]) * share,
        ]);
      });
      view.pixels.line(...tail, ...head, BOLT_BLUE, 0.7);
      drawOrb(view.pixels, head, view.cellWidth / 4, BOLT_BLUE);
    },
  };
}

/** Jagged, forking strokes down on to each target. Their chance is the screen's, never the game's. */
function lightning(targets: readonly Position[]): Effect {
  const sparks: { at: Position; face: string }[] = [];
  const grow = ([row, col]: Position, rows: number, lean: number): void => {
    if (rows <= 0) return;
    sparks.push({ at: [row, col], face: ['\\ ', '| ', ' /'][lean + 1] });
    const next = Math.floor(Math.random() * 3) - 1;
    grow([row - 1, col + lean], rows - 1, next);
    if (Math.random() < FORK_CHANCE)
      grow([row - 1, col + lean + (next < 0 ? 1 : -1)], rows >> 1, next < 0 ? 1 : -1);
  };
  for (const [row, col] of targets) grow([row - 1, col], STROKE_ROWS, 0);
  return {
    ms: 360,
    shakes: true,
    paint({ viewport }, progress) {
      for (const { at, face } of sparks)
        viewport.paint(...at, face, { fg: progress < 0.5 ? 'bright' : 'prize', bold: true });
    },
    shine(view, progress) {
      const { pixels, cellWidth: scale } = view;
      for (const at of targets) {
        const to = view.middleOf(at);
        const seed = at[0] * at[1] + Number(progress > 0.4);
        pixels.glow(...to, 2 * scale, 0x70a0ff, 1.2 * (1 - progress));
        drawFork(pixels, {
          from: [to[0] - scale, -1],
          to,
          scale,
          seed,
          share: 1.4 * (1 - progress),
          generations: 2,
        });
      }
    },
  };
}

/** A monster that has fallen turns white, and rises as it fades. */
function fall({ at, kind }: MonsterTag): Effect {
  return {
    ...sparkle(at, 'enemy', 1),
    ms: 480,
    shine(view, progress) {
      const dots = view.dotsOf({ sprite: MONSTERS[kind] });
      const pale = dots.map(([right, down, colour]): Dot => [
        right,
        down,
        mixed(colour, WHITE, Math.min(1, 2 * progress)),
      ]);
      drawDots(
        view.pixels,
        ...view.pixelOf([at[0] - progress ** 2, at[1]]),
        pale,
        1 - progress ** 2,
      );
    },
  };
}

/** Sparks fly between the two, and each is marked with all that the other dealt. */
function duel(student: Position, { at }: MonsterTag, blows: readonly Blow[]): Effect {
  const dealtBy = (side: Blow['by']): number =>
    blows.reduce((sum, { by, damage }) => sum + (by === side ? damage : 0), 0);
  const taken = dealtBy('monster');
  return {
    ...flash(taken > 0 ? 'certain' : 'bar', false),
    notes: [...harm(student, taken, 'enemy'), ...harm(at, dealtBy('student'))],
    shine(view, progress) {
      const between = view.middleOf([(student[0] + at[0]) / 2, (student[1] + at[1]) / 2]);
      drawBurst(
        view.pixels,
        between,
        view.cellWidth,
        taken > 0 ? view.canvas.colourOf('rage') : WHITE,
        progress,
      );
    },
  };
}

/** The note of some damage, if there was any. */
function harm(at: Position, damage: number, ink: Note['ink'] = 'prize'): Note[] {
  return damage > 0 ? [{ at, text: `-${damage}`, ink }] : [];
}

/** The dark closes in on the student. */
function death([row, col]: Position): Effect {
  return {
    ms: 900,
    paint({ viewport }, progress) {
      viewport.eachCell((y, x) => {
        const beyond = Math.hypot(y - row, x - col) - (1 - progress) * viewport.rows;
        if (beyond > 0)
          viewport.paint(y, x, beyond < 2 ? '▒▒' : '  ', { fg: 'enemy', bg: 'ground' });
      });
    },
    shine: (view, progress) =>
      darkenBeyond(view, [row, col], (1 - progress) * view.rows, 'certain'),
  };
}

export const CAVE_EFFECTS: Readonly<Record<string, EffectMaker>> = {
  bolt(event, student) {
    const { at, damage, monster } = narrowed(event, 'bolt');
    return { ...flight(student, at), notes: monster && harm(at, damage) };
  },
  thunder(event, [row, col]) {
    const { monsters, damage } = narrowed(event, 'thunder');
    const targets = monsters.map(({ at }) => at);
    const misses = [-2, 2].map((aside): Position => [row, col + aside]);
    return {
      ...lightning(targets.length > 0 ? targets : misses),
      notes: targets.flatMap((at) => harm(at, damage)),
    };
  },
  duel(event, student) {
    const { monster, blows } = narrowed(event, 'duel');
    return duel(student, monster, blows);
  },
  'wall-bite': (event, student) => ({
    ...flash('certain', false),
    notes: harm(student, narrowed(event, 'wall-bite').damage, 'enemy'),
  }),
  kill: (event) => fall(narrowed(event, 'kill').monster),
  rune(event, student) {
    const { healed } = narrowed(event, 'rune');
    return {
      ...sparkle(student, 'prize', 7),
      notes: healed > 0 ? [{ at: student, text: `+${healed}`, ink: 'calm' }] : [],
    };
  },
  climb: (_, student) => iris(student),
  defeated: (_, student) => death(student),
};
