// Between a scenario and the lists, maps and texts of its YAML file.
import { mapOf } from '../../../core/yaml/ShapeReader.js';
import type { Data, Path } from '../../../core/yaml/YamlFile.js';
import { ACTIONS, actionTypeOf } from '../actions.js';
import { ELEMENTS } from '../../letters/elements.js';
import {
  LETTER_CASES,
  type OwnLetter,
  type Action,
  type Element,
  type Rule,
  type Screen,
  type Word,
} from '../../letters/LetterGame.js';
import { MAZE, NEWEST_VERSION, type Scenario } from '../Scenario.js';
import { QUIZ_KEYS, quizDataOf, QuizReader } from './quizData.js';
import { TRIGGERS } from '../triggers.js';

const BOX_KEYS = ['x', 'y', 'width', 'height'] as const;
const TEXT_KEYS = [
  'title',
  'language',
  'maze',
  'start',
  'letters',
  'case',
  'reward',
  'clips',
] as const;
const WORD_KEYS = ['word', 'category', 'drawing', 'image', 'picture'] as const;
const LETTER_KEYS = ['name', 'sound', 'phonemes'] as const;

/** Gives a name its own spelling where it was written in another case, unless that could mean two. */
function speller(names: readonly string[]): (written: string) => string {
  const spellings = new Map<string, string | undefined>();
  for (const name of new Set(names))
    spellings.set(name.toLowerCase(), spellings.has(name.toLowerCase()) ? undefined : name);
  return (written) => spellings.get(written.toLowerCase()) ?? written;
}

const [spellAction, spellElement, spellTrigger] = [ACTIONS, ELEMENTS, TRIGGERS].map((family) =>
  speller(family.map(({ name }) => name)),
);

/** Builds a scenario from data of any shape. */
export class ScenarioReader extends QuizReader {
  private spellPlace = speller([]);

  /** Whatever had the wrong shape is left out. */
  scenario(data: unknown): Scenario {
    const map = this.map(
      data,
      [],
      ['version', ...TEXT_KEYS, 'round', 'pronounce', 'words', ...QUIZ_KEYS, 'rules', 'screens'],
    );
    const version = this.version(map.get('version'), NEWEST_VERSION);
    const letters = map.get('letters');
    if (Array.isArray(letters) && letters.every((letter) => typeof letter === 'string'))
      map.set('letters', letters.join(''));
    const texts = this.textsIn(map, [], TEXT_KEYS);
    const screens = this.map(map.get('screens'), ['screens']);
    this.spellPlace = speller([MAZE, ...screens.keys()]);
    return defined({
      version,
      ...texts,
      round: this.number(map.get('round'), ['round']),
      pronounce: map.get('pronounce')
        ? [...this.map(map.get('pronounce'), ['pronounce'])].map(([letter, each]) =>
            this.letter(letter, each),
          )
        : undefined,
      start: texts.start && this.spellPlace(texts.start),
      case: texts.case && speller(LETTER_CASES)(texts.case.replace(/ized$/i, 'ised')),
      words: map.get('words') ? this.list(map.get('words'), ['words'], this.word) : undefined,
      ...this.quiz(map),
      rules: this.list(map.get('rules'), ['rules'], this.rule),
      screens: [...screens].map(([name, screen]) => this.screen(name, screen)),
    });
  }

  /** One entry of `screens`. */
  private screen(name: string, data: unknown): Screen {
    const path = ['screens', name];
    const map = this.map(data, path, ['elements', 'shuffle', 'on-show', 'rules', 'match']);
    return defined({
      name,
      elements: this.list(map.get('elements'), [...path, 'elements'], this.element),
      shuffle: this.flag(map.get('shuffle'), [...path, 'shuffle']),
      match: this.flag(map.get('match'), [...path, 'match']),
      onShow: this.list(map.get('on-show'), [...path, 'on-show'], this.action),
      rules: this.list(map.get('rules'), [...path, 'rules'], this.rule),
    });
  }

  /** A map, or just the word. */
  private word(data: unknown, path: Path): Word {
    const fields = typeof data === 'string' ? new Map([['word', data]]) : data;
    return { word: '', ...this.textsIn(this.map(fields, path, WORD_KEYS), path, WORD_KEYS) };
  }

  /** One entry of `pronounce`. */
  private letter(letter: string, data: unknown): OwnLetter {
    const path = ['pronounce', letter];
    return { letter, ...this.textsIn(this.map(data, path, LETTER_KEYS), path, LETTER_KEYS) };
  }

  /** The texts that a map has under some keys. */
  private textsIn(
    map: Map<string, unknown>,
    path: Path,
    keys: readonly string[],
  ): Record<string, string | undefined> {
    const texts = keys.map((key) => [key, this.text(map.get(key), [...path, key]) || undefined]);
    return defined(Object.fromEntries(texts));
  }

  /** A map, or just the kind. */
  private element(data: unknown, path: Path): Element {
    const map = this.map(typeof data === 'string' ? new Map([['show', data]]) : data, path, [
      'show',
      ...BOX_KEYS,
      'question',
    ]);
    const box = Object.fromEntries(
      BOX_KEYS.map((key) => [key, this.number(map.get(key), [...path, key])]),
    );
    return defined({
      show: spellElement(this.text(map.get('show'), [...path, 'show']) ?? ''),
      question: this.flag(map.get('question'), [...path, 'question']),
      ...box,
    });
  }

  /** One entry of `rules`. */
  private rule(data: unknown, path: Path): Rule {
    const map = this.map(data, path, ['when', 'at', 'once', 'do']);
    const when = map.get('when');
    return defined({
      when: this.list(
        when && typeof when === 'string' ? [when] : when,
        [...path, 'when'],
        (each, at) => spellTrigger(this.text(each, at) ?? ''),
      ),
      at: map.has('at')
        ? this.list(map.get('at'), [...path, 'at'], (each, at) => this.number(each, at) ?? 0)
        : undefined,
      once: this.flag(map.get('once'), [...path, 'once']),
      do: this.list(map.get('do'), [...path, 'do'], this.action),
    });
  }

  /** A name alone, or a name with its value. */
  private action(data: unknown, path: Path): Action {
    if (typeof data === 'string') return { type: spellAction(data) };
    const entries = [...this.map(data, path)];
    if (data instanceof Map && entries.length !== 1)
      this.complain(
        path,
        'write one action here, and start each further one with a dash of its own',
      );
    const [name, written] = entries[0] ?? [''];
    const [type, value] = [spellAction(name), this.text(written, [...path, name]) || undefined];
    const isPlace = value !== undefined && actionTypeOf({ type })?.value?.isPlace;
    return defined({ type, value: isPlace ? this.spellPlace(value) : value });
  }
}

/** The inverse of `ScenarioReader`. Each item of a list stays at its index. */
export function dataOf(scenario: Scenario): Data {
  const actions = (list: readonly Action[]): Data[] =>
    list.map(({ type, value }) => (value ? new Map([[type, value]]) : type));
  const rules = (list: readonly Rule[]): Data[] =>
    list.map((rule) =>
      mapOf({
        when: rule.when.length === 1 ? rule.when[0] : [...rule.when],
        at: rule.at?.map(String),
        once: rule.once,
        do: actions(rule.do),
      }),
    );
  const screenOf = ({ elements, shuffle, match, onShow, ...rest }: Screen): Data =>
    mapOf({
      elements: elements.map(({ show, question, x, y, width, height }) =>
        mapOf({ show, question, x, y, width, height }),
      ),
      shuffle,
      match,
      'on-show': actions(onShow),
      rules: rules(rest.rules),
    });
  const data = mapOf({
    version: scenario.version ?? 1,
    ...Object.fromEntries(TEXT_KEYS.map((key) => [key, scenario[key]])),
    round: scenario.round,
    pronounce:
      scenario.pronounce &&
      new Map(scenario.pronounce.map(({ letter, ...said }) => [letter, mapOf(said)])),
  });
  if (scenario.words)
    data.set(
      'words',
      scenario.words.map((word) =>
        mapOf(Object.fromEntries(WORD_KEYS.map((key) => [key, word[key]]))),
      ),
    );
  for (const [key, value] of quizDataOf(scenario)) data.set(key, value);
  if (scenario.rules.length > 0) data.set('rules', rules(scenario.rules));
  if (scenario.screens.length > 0)
    data.set('screens', new Map(scenario.screens.map((screen) => [screen.name, screenOf(screen)])));
  return data;
}

/** The object without its undefined fields. */
function defined<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}
