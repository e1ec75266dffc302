// The words, with their categories and pictures.
import { append, changeAt, removeAt } from '../../../../core/listEdits.js';
import { InputError } from '../../../../core/text/InputError.js';
import type { Canvas, Rect } from '../../../../ui/draw/Canvas.js';
import { drawPicture } from '../../../../ui/draw/elementScreen.js';
import { drawBox } from '../../../../ui/draw/frame.js';
import { ListPane } from '../../../../ui/editor/ListPane.js';
import { askChoice, askText } from '../../../../ui/widgets/ask.js';
import type { Command } from '../../../../ui/widgets/commands.js';
import type { Item } from '../../../../ui/widgets/List.js';
import type { Draft } from '../../draft/Draft.js';
import type { DraftProblem } from '../../draft/Inspector.js';
import { changeWords } from '../../draft/scenarioEdits.js';
import type { Word } from '../../Scenario.js';
import { Vocabulary } from '../../Vocabulary.js';
import { PicturePane } from './PicturePane.js';

/** The list on the left, and the selected word's picture on the right. */
export class WordsPane extends ListPane<Draft, DraftProblem> {
  /** The list takes half the width. */
  override draw(canvas: Canvas, area: Rect): void {
    const half = area.width >> 1;
    super.draw(canvas, { ...area, width: half, height: area.height + 2 });
    const word: Word | undefined = this.words[this.list.index];
    if (!word) return;
    const inside = drawBox(
      canvas,
      { x: area.x + half, y: area.y + 1, width: area.width - half - 1, height: area.height - 2 },
      word.word,
      'faint',
    );
    drawPicture(
      canvas,
      inside,
      word.picture ?? 'No picture yet. Press P.',
      word.picture ? 'prize' : 'soft',
    );
  }

  /** Adding, and whatever can be done to the selected word. */
  commands(): Command[] {
    const { bench } = this;
    const { index } = this.list;
    const add = { keys: ['A'], label: 'add', help: 'Add a word', run: () => this.add() };
    if (!this.words[index]) return [add];
    return [
      this.enter('spell'),
      add,
      {
        keys: ['P'],
        label: 'picture',
        help: 'Draw or paste its picture',
        run: () => bench.open(new PicturePane(bench, index)),
      },
      {
        keys: ['C'],
        label: 'category',
        help: 'Choose its category, or rename or remove that category',
        run: () => this.chooseCategory(index),
      },
      {
        keys: ['X', 'delete'],
        label: 'remove',
        help: 'Remove the word',
        run: () => bench.edit('remove the word', changeWords(removeAt(index))),
      },
      {
        keys: ['E'],
        label: 'remove all',
        help: 'Empty the list, to start one of your own',
        run: () =>
          bench.edit(
            'remove all words',
            changeWords(() => []),
          ),
      },
    ];
  }

  /** Whose words these are. */
  protected heading(): string {
    return this.bench.draft.scenario.words ? 'Your words' : 'The bundled words';
  }

  /** A row for each word. */
  protected items(): Item[] {
    const respell = (index: number): void =>
      this.askForWord(this.words[index].word, (word) =>
        this.change('change the word', index, { word }),
      );
    return [
      ...this.words.map(({ word, category }, index) => ({
        label: word,
        detail: category,
        run: () => respell(index),
      })),
      { label: '+ Add a word', run: () => this.add() },
    ];
  }

  /** The words in force. */
  private get words(): readonly Word[] {
    return new Vocabulary(this.bench.draft.scenario).words;
  }

  /** Changes some fields of a word. */
  private change(label: string, index: number, fields: Partial<Word>): void {
    this.bench.edit(label, changeWords(changeAt(index, (word) => ({ ...word, ...fields }))));
  }

  /** Asks for a word, adds it, and selects it. */
  private add(): void {
    this.askForWord('', (word) => {
      this.bench.edit('add a word', changeWords(append({ word })));
      this.list.select(this.words.length - 1);
    });
  }

  /** Asks until the answer is not empty. */
  private askForWord(old: string, onAnswer: (word: string) => void): void {
    askText(
      this.bench.app,
      'Word',
      'A word belongs to its first letter. How is it spelt?',
      old,
      (word) => {
        if (word === '') throw new InputError('Type a word.');
        onAnswer(word);
      },
    );
  }

  /** A category exists while a word is in it. */
  private chooseCategory(index: number): void {
    const { bench } = this;
    const current = this.words[index].category;
    const set = (category: string): void =>
      this.change('change the category', index, { category: category || undefined });
    const rename = (name: string): void =>
      bench.edit(
        'change the category',
        changeWords((words) =>
          words.map((word) =>
            word.category === current ? { ...word, category: name || undefined } : word,
          ),
        ),
      );
    askChoice(bench.app, 'Category', [
      ...[...new Set(this.words.flatMap(({ category }) => category ?? []))].map((name) => ({
        label: name,
        run: () => set(name),
      })),
      { label: 'None', run: () => set('') },
      {
        label: 'A new category...',
        hotkey: 'N',
        run: () => askText(bench.app, 'Category', 'What is it called?', '', set),
      },
      ...(current
        ? [
            {
              label: `Rename "${current}" for all its words...`,
              run: () => askText(bench.app, 'Category', 'What is its new name?', current, rename),
            },
            { label: `Remove "${current}", and keep its words`, run: () => rename('') },
          ]
        : []),
    ]);
  }
}
