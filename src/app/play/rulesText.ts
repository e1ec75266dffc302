// Each mode's rules as the help and the instructions tell them.
import { APPEASED_TURNS, SKILLS_TO_PASS } from '../../maze/rules.js';

export const RULES: Readonly<Record<string, readonly string[] | undefined>> = {
  classic: [
    'THE MAZE',
    `You are the Intrepid Student (*). Climb the ladders (^) to the last level, and step beside the Instructor (%) with ${SKILLS_TO_PASS} Programming Skills ($) or more. With fewer you fail, and go back to the first level with none.`,
    '',
    'Each time you move, every TA (T) takes a random step. A TA who is on or beside your cell, before that step or after it, catches you: you lose your skills and the level starts afresh. Diagonals are safe. You cannot stand still.',
    '',
    `Demonstrating spends one skill and appeases the TAs (t) for ${APPEASED_TURNS} turns, so pick up spare ones. Walking into a wall costs nothing.`,
  ],
  expedition: [
    'THE EXPEDITION',
    'Step on every rune (&) of a level to unseal its ladder (^), or on the last level the Instructor (%). The panel points the way, with north up. A rune destroys the monsters near it and heals you; nothing else does.',
    '',
    'Goblins (g), trolls (t) and liches (l) are asleep (z), wandering (?), chasing (!) or about to attack (X). When one is beside you, you duel to the end. The bow is best against goblins, the sword against liches, the staff against trolls. Soften them first with bolts and thunder.',
    '',
    'Dead walls (M) wake as you come near, and bite on each turn that you spend beside them. Rubble (::) may hide an ambush. Weapons (/, ) and |) can be swapped for yours.',
  ],
};
