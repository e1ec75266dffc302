// Every edit of the questions, the doors and who asks.
import type { Position } from '../../core/geometry.js';
import type { ListEdit } from '../../core/listEdits.js';
import { InputError } from '../../core/text/InputError.js';
import { SYMBOLS } from '../../maze/rules.js';
import type { Question } from '../../questions/Question.js';
import { placeOf } from '../../modes/quiz/Doors.js';
import { ASKERS } from '../../modes/quiz/occasions.js';
import type { Action } from '../../modes/letters/LetterGame.js';
import { paint } from '../maze/mazeEdits.js';
import { questionsOf, type Edit } from '../scenario/Draft.js';
import { setFields, withActions } from '../scenario/scenarioEdits.js';

/** Changes the questions. Those of a file become the scenario's own first, so the file is never written. */
export function changeQuestions(change: ListEdit<Question>): Edit {
  return (draft) => {
    const before = questionsOf(draft);
    const questions = change(before);
    if (questions === before) return draft;
    const follow = (action: Action): Action => {
      const id =
        action.type === 'ask' ? questions.indexOf(before[Number(action.value) - 1]) + 1 : 0;
      return id > 0 ? { ...action, value: String(id) } : action;
    };
    return setFields({
      questions: questions.length > 0 ? questions : undefined,
      ...withActions(draft.scenario, follow),
    })(draft);
  };
}

/** Puts a door on a cell, which becomes floor if it was wall. Throws an InputError at the start or an exit. */
export function placeDoor(level: number, [row, col]: Position): Edit {
  return (draft) => {
    const { doors = [] } = draft.scenario;
    const [rows, place] = [draft.maze?.levels[level], placeOf(level, [row, col])];
    if (!rows || doors.some((door) => String(door) === String(place))) return draft;
    if (rows[row][col] !== SYMBOLS.wall && rows[row][col] !== SYMBOLS.open)
      throw new InputError('a door goes in a wall, or on bare floor');
    return setFields({ doors: [...doors, place] })(paint(level, [[row, col]], SYMBOLS.open)(draft));
  };
}

/** Lets a skill, a TA or a door ask, or no longer. */
export function toggleAsker(name: string): Edit {
  return (draft) => {
    const { asks = ASKERS } = draft.scenario;
    const next = ASKERS.filter((each) => (each === name) !== asks.includes(each));
    return setFields({ asks: next.length < ASKERS.length ? next : undefined })(draft);
  };
}
