// Which letters are in play, how each child does at them, and how they are shown and said.
import { clamp, windowStart } from '../../core/geometry.js';
import { asSentence } from '../../core/text/phrases.js';
import { InputError, messageOf } from '../../core/text/InputError.js';
import { readChildren, type Child, type Score } from '../../modes/letters/progress/progress.js';
import {
  describeConfusions,
  describePractice,
  figuresApart,
  type Figures,
} from '../../modes/letters/progress/progressFigures.js';
import type { Canvas, Rect } from '../../ui/draw/Canvas.js';
import type { ScenarioBench } from '../scenario/Draft.js';
import type { Pane } from '../Workbench.js';
import { askText } from '../../ui/widgets/ask.js';
import type { Command } from '../../ui/widgets/commands.js';
import { pronounce, setFields, startFromLetter, toggleLetter } from '../scenario/scenarioEdits.js';
import { baseOf } from '../../modes/letters/languages.js';
import { LETTER_CASES } from '../../modes/letters/LetterGame.js';
import { lettersIn, upperOf, Vocabulary } from '../../modes/letters/Vocabulary.js';

const COLUMN_WIDTH = 26;
/** Where in its column a letter's name and sound are, each with room for "too few". */
const [NAME_AT, SOUND_AT] = [9, 17];
const ARROWS = { rising: '↑', falling: '↓', steady: '→' };

/** The alphabet in columns. */
export class LettersPane implements Pane {
  private selected = 0;
  private perColumn = 1;
  private readonly children: readonly Child[] = [];
  private child = 0;

  constructor(private readonly bench: ScenarioBench) {
    try {
      this.children = readChildren(this.bench.app.host.files);
    } catch (error) {
      bench.tell(asSentence(messageOf(error)));
    }
  }

  /** Each letter with its tick and shares; and below, the selected one in full, and what needs work. */
  draw(canvas: Canvas, area: Rect): void {
    const { scenario } = this.bench.draft;
    const vocabulary = new Vocabulary(scenario);
    const { alphabet, letters } = vocabulary;
    const child: Child | undefined = this.children[this.child];
    const scores = child?.languages[baseOf(scenario.language)] ?? {};
    const columns = Math.max(1, Math.floor((area.width - 1) / COLUMN_WIDTH));
    const rows = (this.perColumn = clamp(
      Math.ceil(alphabet.length / Math.min(3, columns)),
      1,
      area.height - 8,
    ));
    const first =
      rows *
      windowStart(Math.floor(this.selected / rows), columns, Math.ceil(alphabet.length / rows));
    const line = (row: number, text: string, fg: 'accent' | 'soft' | 'warning'): void =>
      void canvas.text(area.x + 1, area.y + row, text, { fg, bold: fg === 'accent' });
    line(
      1,
      `The letters in play${child ? `, and ${child.name}'s share of unaided first tries` : ''}`,
      'accent',
    );
    alphabet.slice(first, first + rows * columns).forEach((letter, offset) => {
      const rect = {
        x: area.x + 1 + COLUMN_WIDTH * Math.floor(offset / rows),
        y: area.y + 3 + (offset % rows),
        width: COLUMN_WIDTH - 1,
        height: 1,
      };
      const isSelected = letter === this.letter;
      canvas.text(
        rect.x,
        rect.y,
        `${isSelected ? '>' : ' '} [${letters.includes(letter) ? 'x' : ' '}] ${upperOf(letter)} `,
        { reverse: isSelected },
      );
      if (child && offset % rows === 0) {
        canvas.text(rect.x + NAME_AT, rect.y - 1, 'Name', { fg: 'soft' });
        canvas.text(rect.x + SOUND_AT, rect.y - 1, 'Sound', { fg: 'soft' });
      }
      drawScore(canvas, rect, scores[letter]);
      canvas.onClick(rect, () => this.toggle(first + offset));
    });
    if (this.letter === undefined) return;
    const { name, sound } = vocabulary.pronunciationOf(this.letter);
    const { unaided = 0, helped = 0, missed = 0 } = scores[this.letter] ?? {};
    const [practice, confused] = [describePractice(scores), describeConfusions(scores)];
    line(
      rows + 4,
      `Called "${name.text}"; ${sound ? `says "${sound.text}"` : 'silent'}. In all: unaided ${unaided}, helped ${helped}, missed ${missed}.`,
      'soft',
    );
    if (practice) line(rows + 5, `Practise next: ${practice}`, 'accent');
    if (confused) line(rows + 6, `Confused: ${confused}`, 'warning');
  }

  /** Ticking, the case, the voice, and whose progress is shown. */
  commands(): Command[] {
    const { bench, letter = '', alphabet, children } = this;
    const { case: letterCase, letters } = bench.draft.scenario;
    const present = LETTER_CASES.findIndex((name) => name === (letterCase ?? LETTER_CASES[0]));
    const next = LETTER_CASES[(present + 1) % LETTER_CASES.length];
    const list = (text: string): void => {
      if (lettersIn(text).length === 0) throw new InputError('Type at least one letter.');
      bench.edit('change the letters', setFields({ letters: lettersIn(text).join('') }));
    };
    const otherChild = {
      keys: ['P'],
      label: 'child',
      help: "Show the next child's progress",
      run: () => (this.child = (this.child + 1) % children.length),
    };
    return [
      {
        keys: [' ', 'enter'],
        label: 'in/out',
        help: 'Put the letter in play, or take it out',
        run: () => this.toggle(this.selected),
      },
      {
        keys: ['A'],
        label: 'all',
        help: 'Put every letter in play',
        run: () => list(alphabet.join('')),
      },
      {
        keys: ['O'],
        label: 'a few',
        help: 'Keep only this letter, and as few after it as the screens need',
        run: () => bench.edit('choose a few letters', startFromLetter(letter)),
      },
      {
        keys: ['L'],
        label: 'list',
        help: 'Type the letters, of any alphabet',
        run: () =>
          askText(
            bench.app,
            'Letters',
            'Which letters are in play?',
            letters ?? alphabet.join(''),
            list,
          ),
      },
      {
        keys: ['N'],
        label: 'sound',
        help: 'Give the letter a name and a sound of your own',
        run: () => this.askHowSaid(letter),
      },
      ...(children.length > 1 ? [otherChild] : []),
      {
        keys: ['C'],
        label: letterCase ?? 'case',
        help: 'Show capitals, small letters, a mix, or capitalised words',
        run: () => bench.edit('change the case', setFields({ case: next })),
      },
    ];
  }

  /** The arrows. */
  onKey(key: string): boolean {
    const move = new Map(
      Object.entries({ up: -1, down: 1, left: -this.perColumn, right: this.perColumn }),
    ).get(key);
    this.selected = clamp(this.selected + (move ?? 0), 0, this.alphabet.length - 1);
    return move !== undefined;
  }

  /** The letters that are listed. */
  private get alphabet(): readonly string[] {
    return new Vocabulary(this.bench.draft.scenario).alphabet;
  }

  /** The selected letter, if there is any. */
  private get letter(): string | undefined {
    const { alphabet } = this;
    return alphabet[Math.min(this.selected, alphabet.length - 1)];
  }

  /** Selects a letter, and puts it in or takes it out. */
  private toggle(index: number): void {
    this.selected = index;
    if (this.letter) this.bench.edit('change the letters', toggleLetter(this.letter));
  }

  /** Asks for a letter's name, and then for its sound. */
  private askHowSaid(letter: string): void {
    const { bench } = this;
    const own = bench.draft.scenario.pronounce?.find((each) => each.letter === letter);
    const question = (what: string): string =>
      `Spell its ${what} as the voice should say it, or leave it empty for the usual one.`;
    askText(bench.app, upperOf(letter), question('name'), own?.name, (name) =>
      askText(bench.app, upperOf(letter), question('sound'), own?.sound, (sound) =>
        bench.edit('change how a letter is said', pronounce(letter, name, sound)),
      ),
    );
  }
}

/** The shares of a letter's name and sound or, if it has had neither asked, that of its other tries. */
function drawScore(canvas: Canvas, { x, y }: Rect, score: Score | undefined): void {
  if (!score) return void canvas.text(x + NAME_AT, y, 'not asked', { fg: 'soft' });
  const { name, sound, other } = figuresApart(score);
  if (score.name || score.sound) drawShare(canvas, x + NAME_AT, y, name);
  else canvas.text(x + NAME_AT, y, 'other:', { fg: 'soft' });
  drawShare(canvas, x + SOUND_AT, y, score.name || score.sound ? sound : other);
}

/** A share in figures, and an arrow for its trend. */
function drawShare(canvas: Canvas, x: number, y: number, { share, trend, tooFew }: Figures): void {
  if (share === null || tooFew)
    return void canvas.text(x, y, share === null ? '-' : 'too few', { fg: 'soft' });
  const end = canvas.text(x, y, `${Math.round(100 * share)}%`);
  if (trend)
    canvas.put(end + 1, y, ARROWS[trend], {
      fg: trend === 'falling' ? 'warning' : 'calm',
      bold: true,
    });
}
