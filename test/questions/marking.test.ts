// Which typed answers are right.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isRight, likenessOf, verdictOn } from '../../src/questions/marking/mark.js';
import { faultOf, questionOf, toleranceIn, toleranceText } from '../../src/questions/Question.js';
import { runs } from '../support/runs.js';

const asking = (answer, { tolerance, ...more } = {}) => {
  const answers = [answer].flat();
  return questionOf({ text: 'Q', answers, ...toleranceIn(tolerance, answers), ...more });
};
const marks = (answer, given, more) => isRight(asking(answer, more), { given });
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 162, numRuns: runs(300) });

it.each([
  [
    '0.6',
    ['.6', '0,6', ',6', '0.60', '+0.6', '0.6.', '０．６'],
    ['6', '0.06', '.6%', '-.6', '6e-1'],
  ],
  ['5.0', ['5', '5.', '5,0', '5.000'], ['50', '5,000', '05', '5 0']],
  ['-3', ['−3', '–3', '- 3', '－３'], ['3', '--3', '3-']],
  ['3', ['３', ' 3 '], ['33', '³', '3x', '$3']],
  ['0', ['0.0', '-0', '0,000'], ['O', '00']],
  ['0,5', ['0.5', '0,5', '.50'], ['1/2', '5', '05']],
  [
    '10000',
    ['10,000', '10 000', '10\u202f000', "10'000", '10,000.00'],
    ['10', '10.000', '1 0000', '100,00'],
  ],
  ['10,000', ['10000', '10 000'], ['10', '10.0']],
  ['1', ['1.000'], ['1,000', '1 000']],
  [
    '1234567.5',
    ['1,234,567.5', '1.234.567,5', '12,34,567.5', '1 234 567,50'],
    ['1,234.567,5', '1,234,567,5'],
  ],
  ['1,500', ['1500', '1.5', '1,5'], ['15', '150']],
  ['1500', ['1,500'], ['1.500', '1,50']],
  ['0,125', ['.125'], ['125']],
  ['9007199254740993', ['9,007,199,254,740,993'], ['9007199254740992']],
  ['50%', ['50 %', '50', '50.0%', '５０％'], ['5%', '0.5', '$50', '50‰']],
  ['$4.50', ['$4.5', '4.5', '4,50 $', '$ 4.50'], ['€4.50', '450', '-$4.50']],
  ['$1,500', ['1500', '$1,500.00'], ['$1.50']],
  ['90°', ['90', '90º', '90˚'], ['9°']],
  ['90º', ['90', '90°'], ['9º']],
  ['20 °C', ['20°c', '20 ℃'], ['20 ℉']],
  ["l'eau", ['l’eau', 'l´eau', 'lʼeau'], ['leau']],
  ['0.5 m', ['.5m', '0,5 M'], ['0.5', '0.5 cm', '5 m']],
  ['0101', ['0101'], ['101', '0101.0']],
  ['101', [], ['0101']],
  ['1e3', ['1E3'], ['1000']],
  ['10²', ['10^2', '10 ^ 2'], ['102', '100', '10 2']],
  ['2^(n+1)', ['2ⁿ⁺¹', '2^(n + 1)'], ['2^n+1']],
  ['x²', ['x^2'], ['x2']],
  ['101₂', ['101_2'], ['1012', '101']],
  ['H₂SO₄', ['H2SO4', 'h_2so_4'], ['HSO']],
  ['Ca²⁺', ['Ca2+'], ['Ca2']],
  ['1 1/2', ['1  1/2', '1 1 / 2', '1½'], ['11/2', '1.5', '3/2']],
  ['1/2', ['½'], ['0.5', '12']],
  ['1, 2, 3', ['1,2,3'], ['123', '1 2 3']],
  ['New York', ['new  york', 'New\u3000York', 'New York.'], ['Newyork', 'New-York']],
  ['Paris', ['Paris.', 'paris .', 'Ｐａｒｉｓ', 'Pa\u200bris'], ['Paris..', 'Paris?', '.Paris']],
  ['etc.', ['etc'], []],
  ['x + 1', ['x+1', 'X +1'], ['x1', 'x-1', '1+x']],
  ['int* p', ['int *p', 'int*p'], ['int p']],
  ['return 0;', ['return 0 ;'], ['return0;', 'return 0']],
  ['ls -l', ['ls  -l'], ['ls-l', 'ls l']],
  ['cd ..', [], ['cd .', 'cd', 'cd..']],
  ['i++', ['i ++'], ['i', 'i+', 'i+ +', '++i']],
  ['C#', ['c#'], ['C']],
  ['x;', [], ['x', 'x.']],
  ['5!', [], ['5']],
  ['año', ['AÑO', 'an\u0303o'], ['ano']],
  ['İzmir', ['izmir'], []],
  ['ガス', ['ｶﾞｽ'], ['カス']],
])('marks what is typed for %s', (answer, right, wrong) => {
  expect([answer, ...right].filter((given) => !marks(answer, given))).toEqual([]);
  expect(wrong.filter((given) => marks(answer, given))).toEqual([]);
});

it.each([
  ['3,142', '0,001', ['3,1416', '3.1416', '3,142'], ['3142', '3.1', 'pi']],
  ['3,142', '5', ['3140', '3,145'], ['3.142', '0']],
  ['1,000', '0,5', ['1000.4'], ['1']],
  ['3.1', '0.1', ['3.2', '3', '32e-1'], ['3.21']],
  ['50%', '1', ['51%', '49'], ['52%', '0.5']],
  ['50%', '±1%', ['51'], ['52']],
  ['$4.50', '$0.05', ['4.55', '$4.45'], ['4.56', '€4.50']],
  ['9.8 m/s²', '0.1', ['9.81 m/s^2'], ['9.81', '9.81 m/s']],
])('takes %s give or take %s', (answer, tolerance, right, wrong) => {
  expect(faultOf(asking(answer, { tolerance }))).toBeUndefined();
  expect([...right, ...wrong].filter((given) => marks(answer, given, { tolerance }))).toEqual(
    right,
  );
});

it('refuses a tolerance in another unit than the answer has', () => {
  expect(faultOf(asking('200', { tolerance: '5%' }))).toContain('no unit');
});

it('lets a decimal comma elsewhere in the row settle a comma, but not the comma of a list', () => {
  const readings = (more, answer = '1,250') =>
    ['1.25', '1250'].filter((given) => marks(answer, given, more));
  expect(readings({ text: 'Was ist 2,5 : 2?' })).toEqual(['1.25']);
  expect(readings({ why: 'Die Hälfte von 2,5.' })).toEqual(['1.25']);
  expect(readings({}, ['1,250', '7,5'])).toEqual(['1.25']);
  expect(readings({ text: 'What is f(2,5)? Take 1,2,3.' })).toEqual(['1.25', '1250']);
  expect(
    ['10', '10000', '10.000'].map((given) => marks('10.000', given, { text: '2,5 × 4000?' })),
  ).toEqual([false, true, true]);
});

it('tells of an accent only where nothing else is amiss, and gives no mark for it', () => {
  const verdicts = (answer, ...typed) => typed.map((given) => verdictOn(asking(answer), { given }));
  expect(verdicts('año', 'año', 'ANO', 'ano.', 'anno')).toEqual([
    'right',
    'accent',
    'accent',
    'wrong',
  ]);
  expect(verdicts('Łódź', 'lodz')).toEqual(['accent']);
  expect(verdicts('el', 'él')).toEqual(['accent']);
});

it('forgives nothing but outer spaces where the kind is exact', () => {
  const exactly = (answer, given) => marks(answer, given, { kind: 'exact' });
  expect([exactly('Co', ' Co '), exactly('é', 'e\u0301')]).toEqual([true, true]);
  const near = [
    ['Co', 'CO'],
    ['5.0', '5'],
    ['a b', 'a  b'],
    ['Paris', 'Paris.'],
    ['3', '３'],
    ['50%', '50'],
    ['x + 1', 'x+1'],
  ];
  expect(near.filter((pair) => exactly(...pair))).toEqual([]);
});

it('takes a star for any text only where the question says so', () => {
  const fits = (pattern, given) => marks(pattern, given, { wildcards: true });
  expect(
    ['William Shakespeare', 'shakespeare', 'Marlowe'].map((given) => fits('*Shakespeare*', given)),
  ).toEqual([true, true, false]);
  expect([
    fits('ab*ba', 'aba'),
    fits('William *', 'Williamson'),
    fits('2\\*3', '2 * 3'),
    fits('2\\*3', '213'),
  ]).toEqual([false, false, true, false]);
  expect([marks('int*', 'integer'), fits(`${'a*'.repeat(400)}b`, 'a'.repeat(1000))]).toEqual([
    false,
    false,
  ]);
});

describe('for any answer', () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'aAñ 019.,+-%$²₂e/½*'), minLength: 1, maxLength: 8 })
    .filter((each) => each.trim());
  const hundredths = fc.integer({ min: -99_999_999, max: 99_999_999 });
  const spelt = (count, locale) =>
    (count / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
  const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'sv-SE');

  it('the answer itself is right, in either case, wherever it stands among the right ones', () =>
    holds(fc.array(text, { minLength: 1, maxLength: 4 }), fc.nat(), (answers, at) =>
      marks(answers, ` ${answers[at % answers.length].toUpperCase()} `),
    ));

  it("two countries' numbers are the same answer just if they are the same number", () =>
    holds(
      hundredths,
      fc.constantFrom(0, 0, 1, -1, 100),
      locale,
      locale,
      (count, off, sheets, students) =>
        marks(spelt(count, sheets), spelt(count + off, students)) === (off === 0),
    ));

  it('a tolerance reaches just as far each way', () =>
    holds(
      hundredths,
      fc.nat(500),
      fc.integer({ min: -600, max: 600 }),
      locale,
      (count, reach, off, where) =>
        marks(spelt(count, where), spelt(count + off, 'en'), { tolerance: spelt(reach, where) }) ===
        Math.abs(off) <= reach,
    ));

  it('a changed letter or digit is wrong', () =>
    holds(
      fc.stringMatching(/^[a-m1-4][a-m1-4 +]{0,8}[a-m1-4]$/),
      fc.nat(),
      fc.constantFrom(...'xz79'),
      (answer, at, other) => !marks(answer, [...answer].with(at % answer.length, other).join('')),
    ));

  it('replies that the report counts as one get one mark', () =>
    holds(text, (given) => {
      const twin = `${given.toUpperCase()} `;
      const question = asking('a');
      return (
        likenessOf(question, { given }) === likenessOf(question, { given: twin }) &&
        marks('a', given) === marks('a', twin)
      );
    }));

  it('a tolerance is written as it is read', () =>
    holds(fc.nat(9_999_999), fc.boolean(), (thousandths, hasComma) => {
      const fields = { tolerance: thousandths / 1000, decimalComma: hasComma || undefined };
      expect(toleranceIn(toleranceText(fields), [])).toEqual(fields);
    }));

  it('any right choice will do, but of kind all only exactly the right ones', () =>
    holds(
      fc.integer({ min: 1, max: 4 }),
      fc.shuffledSubarray([...'abcde'], { minLength: 1 }),
      (count, ticks) => {
        const choices = { answers: [...'abcde'.slice(0, count)], wrong: [...'abcde'.slice(count)] };
        expect(isRight(questionOf(choices), { given: ticks[0] })).toBe(
          choices.answers.includes(ticks[0]),
        );
        expect(isRight(questionOf({ ...choices, kind: 'all' }), { given: '', ticks })).toBe(
          ticks.toSorted().join() === choices.answers.join(),
        );
      },
    ));
});
