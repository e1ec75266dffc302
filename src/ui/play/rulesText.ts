// Each mode's rules as the help and the instructions tell them.
import { APPEASED_TURNS, SKILLS_TO_PASS } from '../../engine/rules.js';

export const RULES: Readonly<Record<string, readonly string[] | undefined>> = {
  classic: [
    'THE MAZE',
    `You are the Intrepid Student (*). Climb the ladders (^) to the last level, and step beside the Instructor (%) with ${SKILLS_TO_PASS} Programming Skills ($) or more. With fewer you fail, and go back to the first level with none.`,
    '',
    'Each time you move, every TA (T) takes a random step. A TA who is on or beside your cell, before that step or after it, catches you: you lose your skills and the level starts afresh. Diagonals are safe. You cannot stand still.',
    '',
    `Demonstrating spends one skill and appeases the TAs (t) for ${APPEASED_TURNS} turns, so pick up spare ones. Walking into a wall costs nothing.`,
  ],
};
