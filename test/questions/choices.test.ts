// Choices that speak of other choices.
import { expect, it } from 'vitest';
import { RandomStream } from '../../src/core/RandomStream.js';
import { arranged, lettersOf } from '../../src/questions/choices.js';
import { questionOf } from '../../src/questions/Question.js';

const PLAIN = ['gato', 'perro', 'vaca'];
const unordered = (answer, wrong = PLAIN, text = 'Q') =>
  questionOf({ text, answers: [answer], wrong });
const ordered = (order, right = 0) =>
  questionOf({ text: 'Q', answers: [order[right]], wrong: order.toSpliced(right, 1), order });
/** Every order in which thirty games show it. */
const showings = (question) => [
  ...new Set(
    Array.from({ length: 30 }, (_, seed) =>
      arranged(question, RandomStream.named('test', String(seed))).join('|'),
    ),
  ),
];

it.each([
  'All of the above',
  'all the above.',
  'None of these',
  'All of the above are correct',
  'None of the other options',
  'All of the above are mammals',
  'Neither',
  'All three',
  'Some of the above',
  'More than one of the above',
  'Ни один из вариантов',
  'All answers are correct',
  'Todas las anteriores',
  'Ninguna de las anteriores es correcta',
  'Todas son correctas',
  'Ambas',
  'Toutes les réponses ci-dessus',
  "Aucune de ces réponses n'est correcte",
  'Tout ce qui précède',
  'Alle oben genannten',
  'Keine der Antworten ist richtig',
  'Alles oben Genannte',
  'Tutte le precedenti',
  'Nessuna delle risposte precedenti',
  'Todas as alternativas acima',
  'Nenhuma das anteriores',
  'N.D.A.',
  'Alle bovenstaande',
  'Geen van bovenstaande',
  'Wszystkie powyższe',
  'Żadne z powyższych',
  'Všechny výše uvedené',
  'Alla ovanstående',
  'Ingen af ovenstående',
  'Kaikki edellä mainitut',
  'Toate cele de mai sus',
  'A fentiek mindegyike',
  'Yukarıdakilerin hepsi',
  'Все перечисленные',
  'Всё вышеперечисленное',
  'Ни один из перечисленных',
  'Нет правильного ответа',
  'Усі відповіді правильні',
  'Όλα τα παραπάνω',
  'Κανένα από τα παραπάνω',
])('keeps "%s" last, and shuffles the rest', (choice) => {
  const shown = showings(unordered(choice));
  expect(shown.filter((each) => !each.endsWith(`|${choice}`))).toEqual([]);
  expect([shown.length, lettersOf(unordered(choice))]).toEqual([6, []]);
});

it.each([
  ['Both A and B', 'ABCD'],
  ['A & C', 'ABCD'],
  ['A, B and C', 'ABCD'],
  ['Neither A nor B', 'ABCD'],
  ['Only B', 'ABCD'],
  ['All of the above except C', 'ABCD'],
  ['Todas excepto B', 'ABCD'],
  ['Same as A', 'ABCD'],
  ['A through C', 'ABCD'],
  ['A and B are both mammals', 'ABCD'],
  ['Both (a) and (b)', 'abcd'],
  ['a) y b) son correctas', 'abcd'],
  ['Las opciones A y C', 'ABCD'],
  ['A e B', 'ABCD'],
  ['Réponses A et B', 'ABCD'],
  ['Sowohl A als auch B', 'ABCD'],
  ['Верны А и Б', 'АБВГ'],
  ['Both 1 and 2', ''],
  ['Options 1, 3', ''],
  ['The first two', ''],
  ['Las dos primeras', ''],
])('keeps the order and the letters of which "%s" speaks', (choice, letters) => {
  for (const question of [ordered([...PLAIN, choice], 1), unordered(choice)]) {
    expect(showings(question)).toEqual([[...PLAIN, choice].join('|')]);
    expect(lettersOf(question).join('')).toBe(letters);
  }
});

it("keeps the file's order round a choice that names places, and otherwise moves a catch-all to the end", () => {
  expect(showings(ordered(['x', 'Both A and C', 'y', 'z']))).toEqual(['x|Both A and C|y|z']);
  expect(showings(ordered(['x', 'y', 'Both of the above', 'z']))).toEqual([
    'x|y|Both of the above|z',
  ]);
  expect(showings(ordered(['All of the above', 'y', 'x', 'z']))).toEqual([
    'y|x|z|All of the above',
  ]);
  expect(showings(unordered('None of the above', ['All of the above', 'x', 'y'])).sort()).toEqual([
    'x|y|All of the above|None of the above',
    'y|x|All of the above|None of the above',
  ]);
});

it.each([
  [['Vitamins A and B', 'Iron', 'Zinc', 'Salt']],
  [['a + b', 'a - b', 'sum', 'nothing at all happens']],
  [['1 and 2', '2 and 3', '1 and 3', '3 and 4']],
  [['1 and 2', '5', '7', '9']],
  [['Three', 'Some', 'More rain', 'The same']],
  [['A cat and a dog', 'A cow', 'B minor', 'No']],
  [['All cats are grey', 'The first president', 'Two of hearts', 'None shall pass']],
])('shuffles %j, of which none speaks of another', (order) => {
  const question = ordered(order);
  expect([question.order, lettersOf(question)]).toEqual([undefined, []]);
  expect(new Set(showings(question).map((each) => each.split('|').indexOf(order[0]))).size).toBe(4);
});

it("gives no letters where A and B are the question's own", () => {
  const question = unordered('Train B', ['Train A', 'Both A and B']);
  expect([lettersOf(question), showings(question).length]).toEqual([[], 2]);
});

it('follows the letters that an author typed into the choices', () => {
  const question = unordered('B. Rome', ['C. Both A and B', 'A. Paris']);
  expect([showings(question), lettersOf(question)]).toEqual([
    ['A. Paris|B. Rome|C. Both A and B'],
    [],
  ]);
});
