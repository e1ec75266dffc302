// The expedition's effects: bolts, lightning, hits and death.
import type { GameEvent } from '../../../core/Game.js';
import { stepsApart, type Position } from '../../../core/geometry.js';
import { flash, iris, sparkle, type Effect, type EffectMaker } from '../../../ui/grid/effects.js';
import type { ExpeditionEvent } from '../types.js';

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
  };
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
  };
}

export const CAVE_EFFECTS: Readonly<Record<string, EffectMaker>> = {
  bolt: (event, student) => flight(student, narrowed(event, 'bolt').at),
  thunder(event, [row, col]) {
    const targets = narrowed(event, 'thunder').monsters.map(({ at }) => at);
    return lightning(
      targets.length > 0
        ? targets
        : [
            [row, col - 2],
            [row, col + 2],
          ],
    );
  },
  duel: (event) =>
    flash(
      narrowed(event, 'duel').blows.some(({ by, damage }) => by === 'monster' && damage > 0)
        ? 'certain'
        : 'bar',
      false,
    ),
  'wall-bite': () => flash('certain', false),
  kill: (event) => sparkle(narrowed(event, 'kill').monster.at, 'enemy', 1),
  rune: (_, student) => sparkle(student, 'prize', 7),
  climb: (_, student) => iris(student),
  defeated: (_, student) => death(student),
};
