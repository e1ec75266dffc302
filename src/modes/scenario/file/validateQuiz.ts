// Whether a scenario's questions, doors and askers can be played.
import { unknownName } from '../../../core/text/nearest.js';
import { withCommas } from '../../../core/text/phrases.js';
import type { Complaint, Path } from '../../../core/yaml/YamlFile.js';
import type { MazeDefinition } from '../../../maze/MazeDefinition.js';
import { SYMBOLS } from '../../../maze/rules.js';
import { isImage } from '../../../questions/pictures/image.js';
import { faultOf, MAX_QUESTIONS } from '../../../questions/Question.js';
import { ASKERS } from '../../quiz/occasions.js';
import { actionListsOf, type Scenario } from '../Scenario.js';

/** Every mistake of the quiz. Questions from a file must have been put in as a list. */
export function validateQuiz(scenario: Scenario, maze: MazeDefinition | undefined): Complaint[] {
  const { doors = [], asks = [] } = scenario;
  const questions = typeof scenario.questions === 'object' ? scenario.questions : [];
  const complaints: Complaint[] = [];
  const error = (path: Path, message: string): void =>
    void complaints.push({ path, message, severity: 'error' });
  if (questions.length > MAX_QUESTIONS)
    error(['questions'], `too many questions; the limit is ${withCommas(MAX_QUESTIONS)}`);
  questions.forEach((question, index) => {
    const fault = faultOf(question);
    if (fault) error(['questions', index], `question ${index + 1} cannot be asked: ${fault}`);
    if (question.image && !isImage(question.image))
      error(
        ['questions', index, 'image'],
        'an image here must be a data URL; to name a file, keep the questions in a sheet',
      );
  });
  asks.forEach((name, index) => {
    if (!ASKERS.some((asker) => asker === name))
      error(['asks', index], unknownName('asker', name, ASKERS));
  });
  if (doors.length > 0 && questions.length === 0)
    error(['doors'], 'a door needs a question to open it; add some questions');
  if (doors.length > 0 && !maze && scenario.maze === undefined)
    error(['doors'], 'doors need a maze of your own to stand in');
  doors.forEach((place, index) => {
    const [level, row, column] = place;
    const symbol = maze?.levels[level - 1]?.[row - 1]?.[column - 1];
    if (place.length !== 3)
      error(
        ['doors', index],
        'a door is a level, a row and a column, counted from 1, as in "doors: [[1, 2, 3]]"',
      );
    else if (maze && symbol !== SYMBOLS.open)
      error(
        ['doors', index],
        `level ${level}, row ${row}, column ${column} is not bare floor, so no door can stand there`,
      );
  });
  for (const { path, actions } of actionListsOf(scenario)) {
    actions.forEach(({ type, value }, index) => {
      if (type !== 'ask' || Number(value ?? 1) <= questions.length) return;
      error(
        [...path, index],
        questions.length > 0
          ? `there are only ${questions.length} questions`
          : 'there is no question to ask; add some questions',
      );
    });
  }
  return complaints;
}
