// The column of a sheet that says which option is right: by its place, or by its text.
import { Unusable } from '../QuestionCollector.js';
import type { Question } from '../Question.js';

const PLACE = /^(?:option|choice|answer)?[ _]?\(?(\d+|[a-i])[.)]?$/i;
const BETWEEN_PLACES = /\s*(?:[,;&]|\band\b)\s*/;
/** So many keys that all happen to be places, and would be odd as answers, are places. */
const ENOUGH_ROWS = 4;

/** One row's key, and the options that it chooses among. */
export interface Keyed {
  readonly key: string;
  readonly options: readonly string[];
}

/** What the headings say of the key. */
export interface Layout {
  /** Set for Kahoot's and Blooket's own templates, which ask for places. */
  readonly isTemplate: boolean;
  /** Whether the options may be only the wrong answers, as under `question,answer,option1`. */
  readonly mayStandApart: boolean;
}

/** The ways to read one key. */
interface Readings {
  /** The options that it picks if it is a place. */
  readonly byPlace?: number[];
  readonly byText?: number[];
  /** Whether it may be a right answer that is none of the options, as 2 may beside 3, 4 and 5. */
  readonly mayBeApart: boolean;
  /** Whether it would be odd among them, as 2 is beside 54, 56 and 58. */
  readonly isOdd: boolean;
  readonly notation: 'number' | 'letter' | 'words';
}

/** With `apart`, a key is the right answer itself, and the options are the wrong ones. */
type Meaning = 'places' | 'texts' | 'apart' | 'unknown';

/** Decides once, from the rows that can be read in only one way, what the whole column holds. */
export class AnswerKey {
  private readonly meanings: Readonly<Record<Readings['notation'], Meaning>>;
  private readonly countsFromZero: boolean;

  constructor(
    rows: readonly Keyed[],
    private readonly layout: Layout,
  ) {
    const all = rows.filter(({ key }) => key).map((row) => this.readingsOf(row));
    const [number, letter] = [this.meaningOf('number', all), this.meaningOf('letter', all)];
    this.meanings = { number, letter, words: number === 'apart' ? number : 'unknown' };
    this.countsFromZero =
      rows.some((row) => row.key === '0' && !textsIn(row)) &&
      !rows.some(({ key, options }) => Number(key) === options.length);
  }

  /** One row's choices. Throws an Unusable if its key names none of them, or may name either of two. */
  choicesOf(row: Keyed): Partial<Question> {
    const { key, options } = row;
    if (key === '') throw new Unusable('it does not say which answer is right');
    const { byPlace, byText, mayBeApart, notation } = this.readingsOf(row);
    const meaning = this.meanings[notation];
    const isTyped =
      mayBeApart && !options.some(Boolean) && (meaning !== 'places' || !placesIn(key));
    if (meaning === 'apart' || isTyped) return { answers: [key], wrong: options };
    const right =
      meaning === 'places' ? byPlace : meaning === 'texts' ? byText : (byText ?? byPlace);
    if (!right) {
      const what = meaning !== 'texts' && placesIn(key) ? 'number' : 'text';
      throw new Unusable(`"${key}" is not the ${what} of one of its answers`);
    }
    if (meaning === 'unknown' && byPlace && byText && String(byPlace) !== String(byText))
      throw new Unusable(
        `"${key}" is the place of one answer, and the text of another, and the other rows do not tell which is meant; write "${namesOf(byPlace)}" or "${namesOf(byText)}"`,
      );
    if (meaning === 'unknown' && byPlace && mayBeApart)
      throw new Unusable(
        `"${key}" may be the answer or its place, and the other rows do not tell which; call the other columns wrong1, wrong2 and so on, or write "${namesOf(byPlace)}"`,
      );
    if (right === byPlace && notation === 'number' && this.countsFromZero)
      throw new Unusable('this sheet seems to number its answers from 0; number them from 1');
    return {
      answers: right.map((place) => options[place]),
      wrong: options.filter((_, place) => !right.includes(place)),
      order: options,
    };
  }

  /** What one row's key could mean. */
  private readingsOf(row: Keyed): Readings {
    const { key, options } = row;
    const places = placesIn(key);
    const byPlace = places?.every((place) => options[place]) ? places : undefined;
    const byText = textsIn(row);
    const notation =
      !places || /^[a-z]{3}/i.test(key) ? 'words' : /\d/.test(key) ? 'number' : 'letter';
    const isAlike = (option: string): boolean =>
      notation === 'number' ? /^\W*\d/.test(option) : [...option].length === 1;
    // A key such as "B) Paris" or "Paris." is a slip, and no further choice.
    const isOwn = (option: string): boolean => !/\p{L}{3}/u.test(option) || !key.includes(option);
    const fits =
      notation === 'words' ? !places && options.every(isOwn) : !byPlace || options.some(isAlike);
    const mayBeApart = this.layout.mayStandApart && !byText && fits;
    const isOdd = notation === 'number' && !options.some((option) => /^\W?\d\b/.test(option));
    return { byPlace, byText, notation, mayBeApart, isOdd };
  }

  /** What a key that is a number, or a letter, means in this sheet. */
  private meaningOf(notation: Readings['notation'], all: readonly Readings[]): Meaning {
    const placed = all.filter(({ byPlace, byText }) => byPlace && !byText);
    const sure = placed.filter(({ mayBeApart }) => !mayBeApart);
    const hasPlaces = sure.some((each) => each.notation === notation);
    const hasTexts = all.some(({ byPlace, byText }) => byText && !byPlace);
    if (hasPlaces) return hasTexts ? 'unknown' : 'places';
    if (hasTexts) return 'texts';
    const isApart = all.some(({ byPlace, mayBeApart }) => mayBeApart && !byPlace);
    if (isApart && sure.length === 0 && !all.some(({ byText }) => byText)) return 'apart';
    // Small sums have answers that all look like places, but none is also among its wrong ones.
    const telling = all.some(({ byText }) => byText) ? placed : placed.filter(({ isOdd }) => isOdd);
    const areAllPlaces = telling.length >= ENOUGH_ROWS && all.every(({ byPlace }) => byPlace);
    if (areAllPlaces || (this.layout.isTemplate && notation === 'number')) return 'places';
    return 'unknown';
  }
}

/** The places, from 0, that a key such as "1,4", "B" or "Option 2" would name. */
function placesIn(key: string): number[] | undefined {
  const names = key
    .replace(/^(\d)\.0$/, '$1')
    // Excel turns `1,4` into `1.4` where a comma is the decimal mark.
    .replace(/(\d)(?:\.|\s+)(?=\d)/g, '$1,')
    .split(BETWEEN_PLACES)
    .filter(Boolean)
    .map((piece) => PLACE.exec(piece)?.[1] ?? '');
  if (names.length === 0 || names.includes('')) return undefined;
  return names.map((name) => (/\d/.test(name) ? Number(name) - 1 : parseInt(name, 36) - 10));
}

/** The places of the options whose text a key is, or whose texts it lists. */
function textsIn({ key, options }: Keyed): number[] | undefined {
  const placesOf = (text: string): number[] => {
    const where = (fits: (option: string) => boolean): number[] =>
      options.flatMap((option, place) => (option && fits(option) ? [place] : []));
    const exact = where((option) => option === text);
    const loose = where((option) => option.toLowerCase() === text.toLowerCase());
    return loose.length === 1 ? loose : exact;
  };
  return [[key], key.split(/\s*[,;|]\s*/)]
    .map((texts) => texts.map(placesOf))
    .find((found) => found.every(({ length }) => length > 0))
    ?.flat();
}

/** A key that can only mean some places. */
function namesOf(places: readonly number[]): string {
  return places.map((place) => `option ${place + 1}`).join(', ');
}
