// The parts of a JSON line as bytes, with no string in between.
import type { Position } from '../../../../core/geometry.js';
import type { MazePerson } from '../../../../maze/people/MazePerson.js';

const COMMA = 44;
const ZERO = 48;
const OPEN_LIST = 91;
const CLOSE_LIST = 93;

/** Some text that is written often, ready to be copied four bytes at a time. */
export interface Phrase {
  readonly length: number;
  readonly words: readonly number[];
}

/** The phrase of a text. */
export function phraseOf(text: string): Phrase {
  const padded = Buffer.from(`${text}   `);
  return new JsonWriter(padded, padded.length - 3).phraseSince(0);
}

/** Writes the parts of a line into a buffer, which must have room for them and three bytes more. */
export class JsonWriter {
  private readonly view: DataView;

  /** `at` is where the next part goes. */
  constructor(
    private readonly buffer: Buffer,
    public at = 0,
  ) {
    this.view = new DataView(buffer.buffer, buffer.byteOffset, buffer.length);
  }

  /** Adds a phrase. */
  phrase({ words, length }: Phrase): void {
    const { view, at } = this;
    for (let index = 0; index < words.length; index++)
      view.setInt32(at + 4 * index, words[index], true);
    this.at = at + length;
  }

  /** What has been written from `start` on. */
  phraseSince(start: number): Phrase {
    const words: number[] = [];
    for (let at = start; at < this.at; at += 4) words.push(this.view.getInt32(at, true));
    return { length: this.at - start, words };
  }

  /** Adds a whole number from 0 to 2^31 - 1. */
  count(value: number): void {
    const { buffer, at } = this;
    let end = at + 1;
    for (let bound = 10; bound <= value; bound *= 10) end++;
    for (let place = end - 1, rest = value | 0; place >= at; place--, rest = (rest / 10) | 0)
      buffer[place] = ZERO + (rest % 10);
    this.at = end;
  }

  /** Adds a cell. */
  cell(row: number, col: number): void {
    this.buffer[this.at++] = OPEN_LIST;
    this.count(row);
    this.buffer[this.at++] = COMMA;
    this.count(col);
    this.buffer[this.at++] = CLOSE_LIST;
  }

  /** Adds cells, with commas between them. */
  cells(cells: readonly Position[]): void {
    for (let index = 0; index < cells.length; index++) {
      if (index > 0) this.buffer[this.at++] = COMMA;
      this.cell(cells[index][0], cells[index][1]);
    }
  }

  /** Likewise the cells that people stand on. */
  people(people: readonly MazePerson[]): void {
    for (let index = 0; index < people.length; index++) {
      if (index > 0) this.buffer[this.at++] = COMMA;
      this.cell(people[index].getRow(), people[index].getCol());
    }
  }
}
