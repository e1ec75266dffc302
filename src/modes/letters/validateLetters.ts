// Whether a scenario's language, letters, words and round can be played.
import { DRAWINGS } from '../../core/pictures/drawings.js';
import { unknownName } from '../../core/text/nearest.js';
import type { Complaint, Path } from '../../core/yaml/YamlFile.js';
import { staysInside } from '../../core/files/staysInside.js';
import { ALPHABET, hasNewRules, LETTER_CASES, type LetterGame } from './LetterGame.js';
import { lettersIn, Vocabulary } from './Vocabulary.js';

const LONGEST_ROUND = 1000;
const MOST_LETTERS = 500;
const LANGUAGE_CODE = /^[a-z]{2,3}(-[a-z\d]{1,8}){0,3}$/i;

/** Every mistake of those parts. */
export function validateLetters(scenario: LetterGame): Complaint[] {
  const { language, letters, case: letterCase, round, pronounce = [], words = [] } = scenario;
  const complaints: Complaint[] = [];
  const complain = (path: Path, message: string, severity: Complaint['severity'] = 'error'): void =>
    void complaints.push({ path, message, severity });
  const vocabulary = new Vocabulary(scenario);
  if (language !== undefined && !LANGUAGE_CODE.test(language))
    complain(['language'], 'a language is named by its code, such as en, es or pt-BR');
  if (letters !== undefined && !/^[\s,]*\p{L}[\p{L}\s,]*$/u.test(letters.normalize()))
    complain(['letters'], 'list the letters in play, as in "abc"');
  else if (vocabulary.letters.length > MOST_LETTERS)
    complain(['letters'], `too many letters; the limit is ${MOST_LETTERS}`);
  else if (vocabulary.letters.length === 0)
    complain(['language'], 'the letters of this language are not known; list them in "letters"');
  if (letterCase !== undefined && !LETTER_CASES.some((name) => name === letterCase))
    complain(['case'], unknownName('case', letterCase, LETTER_CASES));
  if (round !== undefined && !(Number.isInteger(round) && round >= 1 && round <= LONGEST_ROUND))
    complain(['round'], 'a round has a whole number of questions, from 1 to 1,000');
  for (const { letter, phonemes } of pronounce) {
    if (lettersIn(letter).length !== 1 || [...letter.normalize()].length > 1)
      complain(['pronounce', letter], `"${letter}" is not one letter`);
    if (phonemes && !/^[\w@'^:;#,.&*-]{1,30}$/.test(phonemes))
      complain(['pronounce', letter, 'phonemes'], "these must be espeak-ng's phonemes, such as b@");
  }
  words.forEach((word, index) => {
    const { drawing, image } = word;
    if (word.word.trim() === '') complain(['words', index], 'this entry needs a word');
    else if (!hasNewRules(scenario) && !ALPHABET.includes(vocabulary.initialOf(word)))
      complain(
        ['words', index],
        `"${word.word}" does not begin with a letter from a to z, so it is never shown`,
        'warning',
      );
    if (drawing !== undefined && !DRAWINGS.includes(drawing))
      complain(['words', index, 'drawing'], unknownName('drawing', drawing, DRAWINGS));
    if (image !== undefined && !staysInside(image))
      complain(['words', index, 'image'], "an image must be in or under the scenario's own folder");
  });
  return complaints;
}
