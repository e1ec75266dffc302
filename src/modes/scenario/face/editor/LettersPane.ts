// Which letters are in play, how the child does at each, and their case.
import { clamp } from '../../../../core/geometry.js';
import { messageOf } from '../../../../core/text/InputError.js';
import type { Canvas, Rect } from '../../../../ui/draw/Canvas.js';
import { drawGauge } from '../../../../ui/draw/frame.js';
import type { Pane } from '../../../../ui/editor/Workbench.js';
import type { Command } from '../../../../ui/widgets/commands.js';
import { setFields, startFromLetter, toggleLetter } from '../../draft/scenarioEdits.js';
import { ALPHABET, LETTER_CASES } from '../../Scenario.js';
import { Vocabulary } from '../../Vocabulary.js';
import { letterScoresFile } from '../letterScores.js';
import type { ScenarioBench } from './ScenarioBench.js';

const PER_COLUMN = 13;
const MOVES = new Map(Object.entries({ up: -1, down: 1, left: -PER_COLUMN, right: PER_COLUMN }));

/** The alphabet in two columns. */
export class LettersPane implements Pane {
  private selected = 0;
  private readonly scores = letterScoresFile.defaults;

  constructor(private readonly bench: ScenarioBench) {
    try {
      this.scores = letterScoresFile.read(this.bench.app.host.files);
    } catch (error) {
      bench.tell(messageOf(error));
    }
  }

  /** Each letter with its tick and its share of right answers. */
  draw(canvas: Canvas, area: Rect): void {
    const { letters } = new Vocabulary(this.bench.draft.scenario);
    const width = Math.min(40, area.width >> 1);
    canvas.text(
      area.x + 1,
      area.y + 1,
      "The letters in play, and the child's share of right answers",
      { fg: 'accent', bold: true },
    );
    [...ALPHABET].forEach((letter, index) => {
      const rect = {
        x: area.x + 1 + width * Math.floor(index / PER_COLUMN),
        y: area.y + 3 + (index % PER_COLUMN),
        width: width - 2,
        height: 1,
      };
      const { right = 0, answers = 0 } = this.scores.letters[letter] ?? {};
      const isSelected = index === this.selected;
      const x =
        canvas.text(
          rect.x,
          rect.y,
          `${isSelected ? '>' : ' '} [${letters.includes(letter) ? 'x' : ' '}] ${letter.toUpperCase()} `,
          { reverse: isSelected },
        ) + 1;
      if (answers > 0) drawGauge(canvas, x, rect.y, 10, right / answers, 'calm');
      canvas.text(
        answers > 0 ? x + 11 : x,
        rect.y,
        answers > 0 ? `${Math.round((100 * right) / answers)}% of ${answers}` : 'not asked yet',
        { fg: answers > 0 ? 'text' : 'faint' },
      );
      canvas.onClick(rect, () => this.toggle(index));
    });
  }

  /** Ticking, and the case. */
  commands(): Command[] {
    const { bench } = this;
    const { case: letterCase = LETTER_CASES[0] } = bench.draft.scenario;
    const next =
      LETTER_CASES[
        (LETTER_CASES.findIndex((name) => name === letterCase) + 1) % LETTER_CASES.length
      ];
    return [
      {
        keys: [' ', 'enter'],
        label: 'in or out',
        help: 'Put the letter in play, or take it out',
        run: () => this.toggle(this.selected),
      },
      {
        keys: ['A'],
        label: 'all',
        help: 'Put every letter in play',
        run: () => bench.edit('choose all letters', setFields({ letters: ALPHABET })),
      },
      {
        keys: ['O'],
        label: 'only a few',
        help: 'Keep only this letter, and as few after it as the screens need',
        run: () => bench.edit('choose a few letters', startFromLetter(ALPHABET[this.selected])),
      },
      {
        keys: ['C'],
        label: `case: ${letterCase}`,
        help: 'Show capitals, small letters, or a mix',
        run: () => bench.edit('change the case', setFields({ case: next })),
      },
    ];
  }

  /** The arrows. */
  onKey(key: string): boolean {
    this.selected = clamp(this.selected + (MOVES.get(key) ?? 0), 0, ALPHABET.length - 1);
    return MOVES.has(key);
  }

  /** Selects a letter, and puts it in or takes it out. */
  private toggle(index: number): void {
    this.selected = index;
    this.bench.edit('change the letters', toggleLetter(ALPHABET[index]));
  }
}
