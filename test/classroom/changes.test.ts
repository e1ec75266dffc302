// What a teacher may do to a sheet after the class has played, and what the report says of it.
import { describe, expect, it } from 'vitest';
import { choicePrintOf, tagOf } from '../../src/classroom/code/fingerprints.js';
import { Report } from '../../src/classroom/report/Report.js';
import {
  asked,
  CAPITALS,
  codeFor,
  inboxOf,
  marksOf,
  reportOn,
  rightly,
  wrongly,
} from '../support/classes.js';

const REST = CAPITALS.slice(1);
/** The report on a right and a wrong answer to one question, once that is another. Their other three are right. */
const after = (then, now, options) => {
  const [played, edited] = [then, now].map((each) => [
    ...[each].flat().map((one) => (one.text ? one : asked(one))),
    ...REST,
  ]);
  const codes = [
    codeFor(played, { name: 'A', ...options }),
    codeFor(played, {
      name: 'B',
      reply: (each, id) => (id === 1 ? wrongly : rightly)(each),
      ...options,
    }),
  ];
  return reportOn(codes.join('\n'), edited);
};
/** The marks of four students, of whom three gave the `usual` answer to a question that is now another. */
const marksAfter = async (then, now, usual, exam) => {
  const [played, edited] = [then, now].map((each) => [asked(each), ...REST]);
  const codes = [...'ABCD'].map((name) => {
    const first = name === 'D' ? played[0].answers[0] : usual;
    return codeFor(played, { name, exam, reply: (each, id) => (id > 1 ? rightly(each) : first) });
  });
  return marksOf(await reportOn(codes.join(), edited)).join(', ');
};
const gistOf = (report) =>
  [...marksOf(report), ...report.changes.map(({ kind }) => kind)].join(', ');

describe('a typo', () => {
  it.each([
    ['What is the captial of Peru?', 'What is the capital of Peru?'],
    ['What is the capitol of Peru?', 'What is the capital of Peru?'],
    ['Wat is the capital of Peru?', 'What is the capital of Peru?'],
    ['What is teh capitall of Peru?', 'What is the capital of Peru?'],
    ['What is the the capital of Peru?', 'What is the capital of Peru?'],
    ['What is capital of Peru?', 'What is the capital of Peru?'],
    ['What isthe capital of Peru', 'What is the capital of Peru?'],
    ['what is the capital of peru?', 'What is the capital of Peru?'],
    ['What is  the cap ital of Peru?', 'What is the capital of Peru?'],
    ['Whats neccesary in 1535?', "What's necessary in 1535?"],
    ['Which is nesessary, in `x + 1`?', 'Which is necessary, in `x + 1`?'],
    ['Cual es la capital de Perú?', '¿Cuál es la capital de Perú?'],
    ['Who will recieev the prize?', 'Who will receive the prize?'],
    ['Is it definatly the capital?', 'Is it definitely the capital?'],
    ['Whcih is the captial of Peru?', 'Which is the capital of Peru?'],
    ['Which plant has Lima on it?', 'Which planet has Lima on it?'],
    ['Какая сталица у Перу?', 'Какая столица у Перу?'],
    ['cual es la ciudad mas antigua del peru', '¿Cuál es la ciudad más antigua del Perú?'],
    ['Que ciudad esta en la csota del Peru?', '¿Qué ciudad está en la costa del Perú?'],
    [
      'what is the captial of peru, in south america',
      'What is the capital of Peru, in South America?',
    ],
    ['¿Cuál es la capital Perú?', '¿Cuál es la capital de Perú?'],
    ['Qual e a capital do Peru?', 'Qual é a capital do Peru?'],
    ['WHAT IS THE CAPITAL?', 'What is the capital?'],
    ['where did i see henry viii and the bbc', 'Where did I see Henry VIII and the BBC?'],
    ['What are the capital/', 'What is the capital?'],
    ['Go west.What is the capital(of Peru?', 'Go west. What is the capital (of Peru)?'],
    ['If x<2 , where is 3 x 4?', 'If x < 2, where is 3 × 4?'],
    ['Wie heisst die Stadt?', 'Wie heißt die Stadt?'],
    ['Where is 2*x+3<y-1?', 'Where is 2 * x + 3 < y - 1?'],
    ['Where is 2x + 3 < 9?', 'Where is 2x+3<9?'],
    ['What is 12km from the 3th port?', 'What is 12 km from the 3rd port?'],
    ['Which is the "City of Kings?', 'Which is the "City of Kings"?'],
    ['The capital is ___.', 'The capital is _____.'],
    ['秘鲁的首都是那里？', '秘鲁的首都是哪里？'],
    ['《秘鲁》一书须要写哪个城市？', '《秘鲁》一书需要写哪个城市？'],
    ['请问,秘鲁(南美)的首都是哪里?', '请问，秘鲁（南美）的首都是哪里？'],
  ])('in "%s" costs no mark', async (then, now) => {
    for (const rest of [' = Lima', ' = Lima ~ Cusco ~ Quito'])
      expect(gistOf(await after(then + rest, now + rest))).toBe('A 4/4, B 3/4, typo');
  });

  it.each([
    ['Q? = <iostrem> ~ <vector>', 'Q? = <iostream> ~ <vector>'],
    ['Q? = out.printn(x); ~ echo x', 'Q? = out.println(x); ~ echo x'],
    ['Q? = 曹雪琴 ~ 罗贯中', 'Q? = 曹雪芹 ~ 罗贯中'],
    ['Q? = lima ~ cusco ~ quito ~ oslo ~ bern', 'Q? = Lima ~ Cusco ~ Quito ~ Oslo ~ Bern'],
    ['El mas grande? = Pacifico ~ Indico ~ Artico', 'El más grande? = Pacífico ~ Índico ~ Ártico'],
  ])('in the choices of %j costs no mark', async (then, now) => {
    expect(gistOf(await after(then, now))).toMatch(/^A 4\/4, B 3\/4(, typo)+$/);
  });

  it.each([
    ['Is it the the capital?', 'Is it the capital?'],
    ['Cual es la capital?', '¿Cuál es la capital?'],
    ['Slove 2x < 7', 'Solve 2x < 7'],
  ])('as plain as in "%s" costs no mark in an exam that most got wrong', async (...texts) => {
    const [then, now] = texts.map((text) => `${text} = a ~ b ~ c`);
    expect(await marksAfter(then, now, 'b', true)).toBe('A 3/4, B 3/4, C 3/4, D 4/4');
  });

  it('is quoted, in a question and in a choice', async () => {
    const { changes, students } = await after(
      'The captial? = Lmia ~ Cuscco ~ Quito ~ Oslo',
      'The capital? = Lima ~ Cusco ~ Quito ~ Oslo',
    );
    expect(changes.map(({ text }) => text)).toEqual([
      'Q1 had a typo: "captial" is now "capital".',
      'Q1 had a typo in a choice: "Lmia" is now "Lima".',
      'Q1 had a typo in a choice: "Cuscco" is now "Cusco".',
    ]);
    expect(students[1].answers).toContainEqual({ question: 1, given: 'Cusco', right: false });
  });

  it.each(['captial', 'capitl', 'capitall', 'capitel', 'cpaitall'])(
    'such as "%s" may be mended along with the key, and in an exam',
    async (word) => {
      const [then, now] = [
        `The ${word}? = Cusco ~ Lima ~ Quito`,
        'The capital? = Lima ~ Cusco ~ Quito',
      ];
      expect(gistOf(await after(then, now))).toBe('A 3/4, B 4/4, key, typo');
      expect(gistOf(await after(then, now, { exam: true }))).toBe('A 3/4, B 4/4, typo');
      expect(gistOf(await after(`The ${word}? = Lima`, 'The capital? = Lima = no idea'))).toBe(
        'A 4/4, B 4/4, key, typo',
      );
    },
  );

  it.each(['Canbera', 'Cnaberar'])(
    'such as "%s" may be mended in the choice that becomes right',
    async (word) => {
      const [then, now] = [`Q? = Sydney ~ ${word} ~ Perth`, 'Q? = Canberra ~ Sydney ~ Perth'];
      expect(gistOf(await after(then, now))).toBe('A 3/4, B 4/4, key, typo');
    },
  );

  it.each([
    ['La capitalle ? = Cusco ~ Lima', 'La capitale ? = Lima ~ Cusco'],
    ['Die Haupstadt? = Cusco', 'Die Hauptstadt? = Lima'],
    ['Which is bigger then Ica? = Cusco ~ Lima', 'Which is bigger than Ica? = Lima ~ Cusco'],
  ])(
    'that may be a word, in %j, passes in an exam if the class gave the key',
    async (then, now) => {
      expect(await marksAfter(then, now, 'Lima', true)).toBe('A 4/4, B 4/4, C 4/4, D 3/4');
      expect(await marksAfter(then, now, 'Cusco', true)).toBe('A 3/3, B 3/3, C 3/3, D 3/3');
    },
  );

  it('that may be a word costs no mark if the key is the same', async () => {
    const [then, now] = ['capitalle', 'capitale'].map((word) => `La ${word} ? = Lima ~ Cusco`);
    expect(gistOf(await after(then, now))).toBe('A 4/4, B 3/4, typo');
  });
});

describe('another question', () => {
  it.each([
    ['What is 12 + 3? = 15', 'What is 12 + 4? = 15'],
    ['What is 2 + 2? = 4', 'What is 2 * 2? = 4'],
    ['Is a < b? = yes ~ no', 'Is a <= b? = yes ~ no'],
    ['What is n! here? = 1', 'What is n here? = 1'],
    ['What is x-y? = 1', 'What is x+y? = 1'],
    ['What is x here? = 1', 'What is y here? = 1'],
    ['What is sin(0)? = 0', 'What is sinh(0)? = 0'],
    ['What is `first` here? = 1', 'What is `frist` here? = 1'],
    ['Who followed Henry VII? = A son', 'Who followed Henry VIII? = A son'],
    ['Which is a gas? = Neon ~ Iron', 'Which is not a gas? = Iron ~ Neon'],
    ['Austria has? = Vienna ~ Canberra ~ Oslo', 'Australia has? = Canberra ~ Vienna ~ Oslo'],
    ['Which is a gas? = Neon ~ Iron ~ Tin', "Which isn't a gas? = Iron ~ Neon ~ Tin"],
    ['三乘零是几，加起来？ = 甲', '三加零是几，加起来？ = 甲'],
    ['最大的是哪个？ = 甲', '最小的是哪个？ = 甲'],
    ['Does it increase? = Yes ~ No', 'Does it decrease? = Yes ~ No'],
    ['Capital of Austria? = Vienna', 'Capital of Australia? = Canberra'],
    [asked('Prints? = 1', { code: 'f(count);' }), asked('Prints? = 1', { code: 'f(cuont);' })],
  ])('gets none of the answers to %j', async (then, now) => {
    expect(gistOf(await after(then, now))).toBe('A 3/3, B 3/3, deleted, added');
  });

  it.each([
    ['Capital of Iran? = Tehran', 'Capital of Iraq? = Baghdad'],
    ['Capital of Iran? = Tehran ~ Baghdad ~ Kabul', 'Capital of Iraq? = Baghdad ~ Tehran ~ Kabul'],
    ['Is a desert sweet? = No ~ Yes', 'Is a dessert sweet? = Yes ~ No'],
    ['A desert is? = dry ~ sweet ~ loud', 'A dessert is? = sweet ~ dry ~ loud'],
    ['A dessert is? = sweet ~ dry ~ loud', 'A desert is? = dry ~ sweet ~ loud'],
    ['A trial is? = a test ~ a path ~ a pie', 'A trail is? = a path ~ a test ~ a pie'],
    ['Carbons in ethane? = 2 ~ 1 ~ 3', 'Carbons in methane? = 1 ~ 2 ~ 3'],
    ['Oxygens in nitrite? = 2 ~ 3 ~ 4', 'Oxygens in nitrate? = 3 ~ 2 ~ 4'],
    ['Qué es pero? = but ~ dog ~ cat', 'Qué es perro? = dog ~ but ~ cat'],
    ['Qué es calvo? = bald ~ nail ~ cat', 'Qué es clavo? = nail ~ bald ~ cat'],
    ['Was ist eine Wüste? = Sand ~ Essen ~ Eis', 'Was ist eine Würste? = Essen ~ Sand ~ Eis'],
    ['Nous parlerons ? = futur ~ conditionnel', 'Nous parlerions ? = conditionnel ~ futur'],
    ['What does poisson mean? = fish ~ venom', 'What does poison mean? = venom ~ fish'],
    ['Le poisson ? = eau ~ mort', 'Le poison ? = mort ~ eau'],
    ['What is "poisson"? = fish ~ venom', 'What is "poison"? = venom ~ fish'],
    ['Who is Maria? = a nun ~ a spy', 'Who is Marina? = a spy ~ a nun'],
    ['Which is a typical one? = cat ~ eel', 'Which is atypical one? = eel ~ cat'],
    ['What is turkey? = a bird ~ a land', 'What is Turkey? = a land ~ a bird'],
    ['Is a desert a noun? = Yes ~ No', 'Is a dessert a noun? = Yes ~ No'],
    ['The word desert is a? = noun', 'The word dessert is a? = noun'],
    [
      'Type of sentence: He is in. = fact ~ question',
      'Type of sentence: He is in? = question ~ fact',
    ],
    ['¿Como pan? = I eat ~ how', '¿Cómo pan? = how ~ I eat'],
    ['The type of 5? = int ~ str', 'The type of "5"? = str ~ int'],
    ['Does ls -l run? = Yes ~ No', 'Does ls-l run? = No ~ Yes'],
    ['谁买了苹果？ = 甲 ~ 乙', '谁卖了苹果？ = 乙 ~ 甲'],
    ['Which is safe? = gets() ~ strcpy()', 'Which is safe? = strncpy() ~ gets()'],
    ['Where is Iran? = Asia', 'Where is Iraq? = Asia'],
    ['Wo liegt der Iran? = Asien', 'Wo liegt der Irak? = Asien'],
    ['Где столица Ирана? = Азия', 'Где столица Ирака? = Азия'],
    ['Does he run? = Yes ~ No', 'Does she run? = Yes ~ No'],
    ['Is it typical? = Yes ~ No', 'Is it atypical? = Yes ~ No'],
    ['Baghdad is in? = Iran ~ Peru ~ Chad', 'Baghdad is in? = Iraq ~ Peru ~ Chad'],
    [
      'Which is sweet? = cake ~ desert ~ rock ~ salt',
      'Which is sweet? = dessert ~ rock ~ salt ~ ice',
    ],
    ['Which is true? = Ice floats ~ Ice sinks', 'Which is true? = Oil burns ~ Oil is a gas'],
    ['The year? = 1945 ~ 1918 ~ 1939', 'The year? = 1946 ~ 1918 ~ 1939'],
  ])('may be what %j has become, so that is named and counts for nobody', async (then, now) => {
    for (const exam of [false, true]) {
      const report = await after(then, now, { exam });
      expect([marksOf(report), report.changes[0]]).toMatchObject([
        ['A 3/3', 'B 3/3'],
        { kind: 'doubt', question: 1, was: 1, dropped: 2, text: expect.stringContaining('Q1') },
      ]);
    }
  });

  it.each([
    ['desert', 'dessert', false],
    ['desert', 'dessert', true],
    ['nitrite', 'nitrate', false],
    ['calvo', 'clavo', false],
  ])('gets none from a class that took %s for %s', async (then, now, exam) => {
    expect(await marksAfter(`Un ${then}? = x ~ y ~ z`, `Un ${now}? = y ~ x ~ z`, 'y', exam)).toBe(
      'A 3/3, B 3/3, C 3/3, D 3/3',
    );
  });

  it('is not taken for a deleted twin, though nobody drew it', async () => {
    const [iran, iraq] = ['Iran', 'Iraq'].map((land) => asked(`Where is ${land}? = Asia`));
    const played = [iran, iraq, ...CAPITALS];
    for (let seed = 0; seed < 12; seed++) {
      const drawn = [];
      const reply = (question) => (drawn.push(question), rightly(question));
      const report = await reportOn(
        codeFor(played, { name: 'A', seed: `${seed}`, count: 4, reply }),
        played.slice(1),
      );
      expect(report.students[0].answers.map(({ question }) => played[question])).toEqual(
        drawn.filter((each) => each !== iran),
      );
    }
  });

  it('with the very same words is told by its topic, or by what the game said', async () => {
    const dogs = [
      asked('dog = chien', { topic: 'French' }),
      asked('dog = perro', { topic: 'Spanish' }),
    ];
    expect(gistOf(await after(dogs, dogs.toReversed(), { exam: true }))).toBe(
      'A 5/5, B 4/5, sorted',
    );
    const bare = ['dog = chien', 'dog = perro'];
    expect(gistOf(await after(bare, bare.toReversed()))).toBe('A 5/5, B 4/5, sorted');
    expect(gistOf(await after(bare, bare[1]))).toBe('A 4/4, B 4/4, doubt');
    expect(gistOf(await after(bare, bare[1], { exam: true }))).toBe('A 3/3, B 3/3, doubt, doubt');
  });
});

describe('the key', () => {
  const CITY = 'The city? = Lima ~ Cusco ~ Quito';
  it.each([
    [CITY, 'The city? = Cusco ~ Lima ~ Quito', 'A 3/4, B 4/4, key'],
    [CITY, 'The city? = Lima = Cusco ~ Quito', 'A 4/4, B 4/4, key'],
    [CITY, 'The city? = Lima = Cusco = Quito', 'A 4/4, B 4/4, key'],
    [CITY, 'The city? = Lima ~ Quito', 'A 4/4, B 3/4, choices'],
    [CITY, `${CITY} ~ Oslo`, 'A 4/4, B 3/4, choices'],
    [CITY, 'The city? = Lima = Oslo ~ Quito', 'A 4/4, B 3/3, doubt, choices'],
    [
      'The verb? = affect ~ effect ~ defect',
      'The verb? = affect ~ defect',
      'A 4/4, B 3/4, choices',
    ],
    ['The city? = Lima', 'The city? = Lima = No idea.', 'A 4/4, B 4/4, key'],
    ['The city? = Lima', CITY, 'A 4/4, B 3/4'],
    [CITY, asked(CITY, { points: 2.5 }), 'A 5.5/5.5, B 3/5.5'],
    [CITY, asked(CITY, { points: 0 }), 'A 3/3, B 3/3'],
    [CITY, [], 'A 3/3, B 3/3, deleted'],
    [CITY, ['New? = yes', CITY], 'A 4/4, B 3/4, added'],
  ])('of %j may become %j', async (then, now, gist) => {
    expect(gistOf(await after(then, now))).toBe(gist);
  });

  it('is changed with no second reading of the hand-ins, and the report counts the marks that moved', async () => {
    const played = [asked('The city? = Cusco ~ Lima'), ...REST];
    const codes = [...'ABC'].map((name) =>
      codeFor(played, {
        name,
        reply: (each, id) => (id === 1 && name !== 'A' ? 'Lima' : rightly(each)),
      }),
    );
    const handIns = structuredClone({ ...(await inboxOf(codes.join())) });
    expect(new Report(handIns, played).changes).toEqual([]);
    expect(new Report(handIns, [asked('The city? = Lima ~ Cusco'), ...REST]).changes).toMatchObject(
      [
        {
          kind: 'key',
          question: 1,
          moved: 3,
          text: 'Q1, "The city?", has another key: 2 marks gained, 1 lost.',
        },
      ],
    );
  });
});

it('tells a new choice from an old one that has its tag', async () => {
  const tagAt = (n) => tagOf(choicePrintOf(`Town ${n}`));
  const other = Array.from({ length: 50_000 }, (_, n) => n).find((n) => n && tagAt(n) === tagAt(0));
  const [then, now] = [0, other].map((n) => `The city? = Town ${n} ~ Cusco ~ Quito`);
  expect(gistOf(await after(then, now))).toBe('A 3/3, B 3/3, doubt');
});

it('marks a class of which some played before a mend and some after it', async () => {
  const [before, now] = [
    [asked('The captial? = Lima'), ...REST],
    [...REST, asked('The capital? = Lima'), asked('New? = yes')],
  ];
  const codes = [
    codeFor(before, { name: 'A' }),
    codeFor(now, { name: 'B' }),
    codeFor(now, { name: 'C' }),
  ];
  expect(marksOf(await reportOn(codes.join(), now))).toEqual(['A 4/4', 'B 5/5', 'C 5/5']);
});

it('takes another quiz for another quiz, though it shares a question, or all its stems', async () => {
  const week2 = [CAPITALS[0], ...[1, 2, 3].map((n) => asked(`What is ${n} * 7? = ${n * 7}`))];
  const [stems, others] = ['ab', 'cd'].map(([x, y]) =>
    [1, 2].map((n) => asked(`Which is true? = ${x}${n} ~ ${y}${n}`)),
  );
  for (const [played, now] of [
    [week2, CAPITALS],
    [stems, others],
  ])
    expect((await reportOn(codeFor(played, { name: 'A' }), now)).rejected).toMatchObject([
      { why: 'from another quiz (A)' },
    ]);
});

it('names what a reworded question may have become, but none for standing in its place after a sort', async () => {
  const played = [asked('Who wrote Hamlet? = Shakespeare'), ...REST];
  const lossBy = async (...now) => (await reportOn(codeFor(played, { name: 'A' }), now)).changes[0];
  const [reworded, other] = [asked('Whose play is Hamlet? = Shakespeare'), asked('New? = yes')];
  expect(await lossBy(...REST.toReversed(), reworded)).toMatchObject({
    was: 1,
    question: 4,
    text: expect.stringContaining('more than a typo'),
  });
  expect(await lossBy(other, ...REST.toReversed())).toMatchObject({ was: 1, question: undefined });
});
