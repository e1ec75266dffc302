// The words, with their categories and pictures.
import { equalBytes } from '../../core/bytes.js';
import { amendAt, append, removeAt, type ListEdit } from '../../core/listEdits.js';
import { DRAWINGS } from '../../core/pictures/drawings.js';
import { inspectImage } from '../../core/pictures/imageFile.js';
import { InputError } from '../../core/text/InputError.js';
import { plural } from '../../core/text/phrases.js';
import type { Canvas, Rect } from '../../ui/draw/Canvas.js';
import { drawPicture } from '../../ui/draw/pictures.js';
import { drawBox } from '../../ui/draw/frame.js';
import { ListPane, removing } from '../ListPane.js';
import { askChoice, askText } from '../../ui/widgets/ask.js';
import type { Command } from '../../ui/widgets/commands.js';
import { ShowcaseScene } from '../../ui/widgets/Showcase.js';
import { closingFirst, type Item } from '../../ui/widgets/List.js';
import { Prompt } from '../../ui/widgets/Prompt.js';
import type { Draft } from '../scenario/Draft.js';
import { changeWords } from '../scenario/scenarioEdits.js';
import { staysInside } from '../../core/files/staysInside.js';
import type { Word } from '../../modes/letters/LetterGame.js';
import { picturesOf } from '../../modes/letters/screenView.js';
import { Vocabulary } from '../../modes/letters/Vocabulary.js';
import { PicturePane } from './PicturePane.js';

/** The list on the left, and the selected word's picture on the right. */
export class WordsPane extends ListPane<Draft> {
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
      'soft',
    );
    if (!drawPicture(canvas, inside, picturesOf(word), 'prize', this.bench.pictures))
      canvas.centredText(
        inside,
        inside.y + (inside.height >> 1),
        'No picture yet. Press P, D or I.',
        { fg: 'soft' },
      );
  }

  /** Each line is a word, and after a tab its category. */
  onPaste(text: string): void {
    const known = new Set(this.words.map(({ word }) => word));
    const words = text.split('\n').flatMap((line): Word[] => {
      const [word, category] = line
        .split('\t')
        .map((cell) => cell.replace(/[\p{Cc}\s]+/gu, ' ').trim());
      return word && !known.has(word) && known.add(word)
        ? [{ word, category: category || undefined }]
        : [];
    });
    if (words.length > 0) this.edit('add words', (old) => [...old, ...words]);
    this.bench.tell(`${plural(words.length, 'new word')} added.`);
    this.list.select(this.words.length - 1);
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
        label: 'ASCII',
        help: 'Type or paste a picture in ASCII',
        run: () => bench.open(new PicturePane(bench, index)),
      },
      {
        keys: ['D'],
        label: 'drawing',
        help: 'Choose one of the drawings in colour',
        run: () => this.chooseDrawing(index),
      },
      {
        keys: ['I'],
        label: 'image',
        help: 'Use a PNG or JPEG file',
        run: () => this.chooseImage(index),
      },
      {
        keys: ['C'],
        label: 'category',
        help: 'Choose its category, or rename or remove that category',
        run: () => this.chooseCategory(index),
      },
      removing(bench, 'word', changeWords(removeAt(index))),
      {
        keys: ['E'],
        help: 'Empty the list, to start one of your own',
        run: () => this.edit('remove all words', () => []),
      },
    ];
  }

  /** Whose words these are. */
  protected heading(): string {
    return this.bench.draft.scenario.words ? 'Your words' : 'The bundled words';
  }

  /** A row for each word. */
  protected items(): Item[] {
    return [
      ...this.words.map(({ word, category }, index) => ({
        label: word,
        detail: category,
        run: () =>
          this.askForWord(word, (next) => this.change('change the word', index, { word: next })),
      })),
      { label: '+ Add a word', run: () => this.add() },
    ];
  }

  /** The words in force. */
  private get words(): readonly Word[] {
    return new Vocabulary(this.bench.draft.scenario).words;
  }

  /** Changes the list of words. */
  private edit(label: string, change: ListEdit<Word>): void {
    this.bench.edit(label, changeWords(change));
  }

  /** Changes some fields of a word. */
  private change(label: string, index: number, fields: Partial<Word>): void {
    this.edit(label, amendAt(index, fields));
  }

  /** Asks for a word, adds it, and selects it. A paste of several lines adds them all. */
  private add(): void {
    const onAnswer = (word: string): void => {
      this.edit('add a word', append({ word }));
      this.list.select(this.words.length - 1);
    };
    this.askForWord('', onAnswer, (text) => this.onPaste(text));
  }

  /** Offers the bundled drawings. */
  private chooseDrawing(index: number): void {
    const items = [undefined, ...DRAWINGS].map((drawing) => ({
      label: drawing ?? 'None',
      picture: (canvas: Canvas, area: Rect) => void drawPicture(canvas, area, { drawing }, 'prize'),
      run: () => this.change('change the drawing', index, { drawing }),
    }));
    const selected = DRAWINGS.indexOf(this.words[index].drawing ?? this.words[index].word) + 1;
    const { app } = this.bench;
    const closing = closingFirst(items, () => app.remove(scene));
    const scene: ShowcaseScene = new ShowcaseScene(app, 'Drawings', closing, selected);
    app.push(scene);
  }

  /** Asks for a PNG or JPEG file. One from elsewhere is copied beside the game. */
  private chooseImage(index: number): void {
    const { app, file } = this.bench;
    const { files } = app.host;
    const { path } = file;
    if (path === undefined || file.needsName)
      throw new InputError('images are kept beside the file, so save it first with Ctrl-S');
    askText(
      app,
      'Image',
      'Which PNG or JPEG file? Leave it empty for none.',
      this.words[index].image,
      (name) => {
        const isBeside =
          name === '' || (staysInside(name) && files.isFile(files.under(path, name)));
        const image = isBeside ? name : files.paths.basename(files.typed(name));
        const bytes = name
          ? files.read(isBeside ? files.under(path, name) : files.typed(name))
          : undefined;
        if (bytes) inspectImage(bytes);
        const copy = bytes && files.under(path, image);
        if (copy && files.modified(copy) === undefined) files.write(new Map([[copy, bytes]]));
        else if (copy && !isBeside && !equalBytes(files.read(copy), bytes))
          throw new InputError(`Another ${image} is beside the game already; rename this one.`);
        this.change('change the image', index, { image: image || undefined });
      },
    );
  }

  /** Asks until the answer is not empty. */
  private askForWord(
    old: string,
    onAnswer: (word: string) => void,
    onLines?: (text: string) => void,
  ): void {
    const onAccept = (typed: string): void => {
      const word = typed.replaceAll('\xa0', ' ').trim();
      if (word === '') throw new InputError('Type a word.');
      onAnswer(word);
    };
    const text = (): string[] => ['A word belongs to its first letter. How is it spelt?'];
    this.bench.app.push(
      new Prompt(this.bench.app, { title: 'Word', width: 70, text, value: old, onAccept, onLines }),
    );
  }

  /** A category exists while a word is in it. */
  private chooseCategory(index: number): void {
    const { bench } = this;
    const current = this.words[index].category;
    const set = (category: string): void =>
      this.change('change the category', index, { category: category || undefined });
    const rename = (name: string): void =>
      this.edit('change the category', (words) =>
        words.map((word) =>
          word.category === current ? { ...word, category: name || undefined } : word,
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
