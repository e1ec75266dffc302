// The options of any game that has questions.
import type { OptionSpec } from '../../engine/Mode.js';
import { USUAL_DRAW } from '../../questions/draw.js';

export const DRAW_OPTION: OptionSpec = {
  name: 'count',
  help: `how many of a quiz's questions to draw (default: all, up to ${USUAL_DRAW}; in an exam, all)`,
  range: [1, 50_000],
};

export const EXAM_OPTION: OptionSpec = {
  name: 'exam',
  help: 'ask each question once, with no key in the game; only the report marks it',
  isSwitch: true,
};
