// How a quiz presents itself: the maze with its progress, or a question.
import { plural } from '../../core/text/phrases.js';
import {
  withTurn,
  type GridView,
  type HudField,
  type KeyHelp,
  type Marking,
  type QuestionView,
} from '../../core/view.js';
import { SKILLS_TO_PASS } from '../../maze/rules.js';
import { describeAnswers } from '../../questions/Question.js';
import { SHUT_DOOR } from './Doors.js';
import type { Asked, Examiner, Marked } from './Examiner.js';
import { OCCASIONS, type Occasion } from './occasions.js';

const TYPING: KeyHelp = { keys: '{text}', label: 'answer', help: 'Type the answer' };

/** A classic view with the quiz's own turn number, and how many questions are mastered. */
export function mazeViewOf(
  view: GridView,
  turn: number,
  { deck, remaining, isExam }: Examiner,
  hasDoors: boolean,
): GridView {
  const mastered = {
    label: isExam ? 'Answered' : 'Mastered',
    value: deck.length - remaining,
    of: deck.length,
    gauge: { full: deck.length, role: 'exit' },
  } as const;
  const hasSkills = view.hud.some(
    ({ gauge, value }) => gauge?.role === 'prize' && Number(value) >= SKILLS_TO_PASS,
  );
  const isLast = view.hud[0].value === view.hud[0].of;
  return {
    ...view,
    hud: [...withTurn(view.hud, turn), mastered],
    goal:
      hasSkills && isLast && remaining > 0
        ? `Go to the Instructor, who has ${plural(remaining, 'question')}.`
        : view.goal,
    legend: hasDoors ? [...view.legend, SHUT_DOOR] : view.legend,
  };
}

/** The question that an examiner has asked. */
export function questionViewOf(
  { asked, questions }: Examiner,
  { by }: Occasion,
  hud: readonly HudField[],
): QuestionView {
  const { id, choices, letters, many } = asked as Asked;
  const { text, code, image, alt, topic } = questions[id - 1];
  const { tile, heading } = OCCASIONS[by];
  const choosing = {
    keys: `1-${choices.length}`,
    label: 'answer',
    help: many ? 'Tick all the answers that apply' : 'Choose the answer with that number',
  };
  return {
    kind: 'question',
    asker: tile,
    heading,
    topic,
    text,
    code,
    ...(image && { image, alt }),
    choices,
    letters,
    many,
    hud,
    keys: [choices.length > 0 ? choosing : TYPING],
  };
}

/** What came of an answer to a question that was shown as `asked`. */
export function markingOf(
  asked: QuestionView,
  { questions }: Examiner,
  { answer, verdict }: Marked,
  consequence: string,
): Marking {
  const question = questions[answer.question - 1];
  const { answers, why } = question;
  return {
    asked,
    given: answer.ticks ?? [answer.given],
    isRight: verdict === 'right',
    remark: verdict === 'accent' ? 'Only an accent is amiss.' : '',
    answers,
    told: describeAnswers(question),
    why,
    consequence,
  };
}
