// How any game in a classic maze looks.
import type { Game } from '../../../core/Game.js';
import { plural } from '../../../core/text/phrases.js';
import { APPEASED_TURNS, CLIMB_KEY, DEMONSTRATE_KEY, SKILLS_TO_PASS } from '../../../maze/rules.js';
import { flash, iris, sparkle } from '../../../ui/grid/effects.js';
import { ModeUi } from '../../../engine/ModeUi.js';
import type { PreparedGame } from '../../../engine/Rules.js';

/** The classic help, keys, effects and figures. */
export class MazeUi<Prepared extends PreparedGame = PreparedGame> extends ModeUi<Prepared> {
  readonly help: readonly string[] = [
    'THE MAZE',
    `You are the Intrepid Student (*). Climb the ladders (^) to the last level, and step beside the Instructor (%) with ${SKILLS_TO_PASS} Programming Skills ($) or more. With fewer you fail, and go back to the first level with none.`,
    '',
    'Each time you move, every TA (T) takes a random step. A TA who is on or beside your cell, before that step or after it, catches you: you lose your skills and the level starts afresh. Diagonals are safe. You cannot stand still.',
    '',
    `Demonstrating spends one skill and appeases the TAs (t) for ${APPEASED_TURNS} turns, so pick up spare ones. Walking into a wall costs nothing.`,
  ];
  override readonly keys = { [CLIMB_KEY]: 'climb', [DEMONSTRATE_KEY]: 'appease' };
  override readonly routineEvents = ['pickup'];
  override readonly effects: ModeUi['effects'] = {
    caught: () => flash('certain', true),
    failed: () => flash('risky', true),
    pickup: (_, student) => sparkle(student, 'prize'),
    demonstrate: (_, student) => sparkle(student, 'calm', 4),
    climb: (_, student) => iris(student),
  };

  /** The setbacks. */
  override figuresOf({ tally: { catches, failures } }: Game): Record<string, string> {
    return {
      Catches: `${catches}${failures > 0 ? `, and ${plural(failures, 'failing grade')}` : ''}`,
    };
  }
}
