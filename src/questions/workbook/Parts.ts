// The parts of an XLSX file, which is a zip file, and a way to walk them.
import { Unzip, UnzipInflate } from 'fflate';
import { Parser } from 'htmlparser2';
import { joined } from '../../core/bytes.js';
import { InputError } from '../../core/text/InputError.js';

const MAX_UNPACKED_MIB = 64;
const MAX_PARTS = 10_000;
const WANTED = /^xl\/(?!theme\/).*\.(xml|rels)$|(^|\/)media\/./;
/** Unpacks to at most a thousand times as much. Larger chunks take the library twice as long. */
const CHUNK_BYTES = 1 << 11;
/** No workbook's elements are nested nearly so deeply, and the parser slows down with the depth. */
const DEEPEST = 100;

/** An element's attributes. */
export type Attributes = Readonly<Record<string, string | undefined>>;

/** What is told of a part's elements. Their names come without a prefix. */
export interface Visitor {
  open?(name: string, attributes: Attributes): void;
  /** `text` is what came since the last tag. */
  close?(name: string, text: string): void;
}

/** An attribute by its name without a prefix, such as `r:id`. */
export function prefixed(attributes: Attributes, name: string): string | undefined {
  return Object.entries(attributes).find(([key]) => key.endsWith(`:${name}`))?.[1];
}

/** A workbook's parts, by their paths. */
export class Parts {
  private readonly files = new Map<string, Uint8Array>();

  /** Bytes are counted as they come, since a zip file can lie about its sizes. Throws an InputError past the limit. */
  constructor(bytes: Uint8Array) {
    let [size, count] = [0, 0];
    const unzip = new Unzip((file) => {
      if (!WANTED.test(file.name)) return;
      const chunks: Uint8Array[] = [];
      count++;
      file.ondata = (error, data, isLast) => {
        if (error) throw error;
        size += data.length;
        if (size <= MAX_UNPACKED_MIB << 20) chunks.push(data);
        if (isLast) this.files.set(file.name, joined(chunks));
      };
      file.start();
    });
    unzip.register(UnzipInflate);
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      unzip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
      if (size > MAX_UNPACKED_MIB << 20 || count > MAX_PARTS)
        throw new InputError(
          `the workbook is too large once unpacked; the limit is ${MAX_UNPACKED_MIB} MiB`,
        );
    }
  }

  /** Whether there is such a part. */
  has(path: string): boolean {
    return this.files.has(path);
  }

  /** A part, if it is there. */
  bytesAt(path = ''): Uint8Array | undefined {
    return this.files.get(path);
  }

  /** Walks a part, if it is there. Throws a SyntaxError if it is cut off. */
  walk(path: string | undefined, visitor: Visitor): void {
    const local = (name: string): string => name.slice(name.indexOf(':') + 1);
    let [text, depth] = ['', 0];
    const parser = new Parser(
      {
        onopentag(name, attributes) {
          if (++depth > DEEPEST) throw new SyntaxError(`${path} is nested too deeply`);
          text = '';
          visitor.open?.(local(name), attributes);
        },
        ontext: (piece) => void (text += piece),
        onclosetag(name) {
          depth--;
          visitor.close?.(local(name), text);
        },
      },
      { xmlMode: true },
    );
    parser.write(new TextDecoder().decode(this.bytesAt(path)));
    if (depth > 0) throw new SyntaxError(`${path} is cut off`);
  }

  /** The other parts that one names, each with its id and the last word of its type. */
  linksOf(path: string): { id?: string; type?: string; path: string }[] {
    const links: ReturnType<Parts['linksOf']> = [];
    this.walk(path.replace(/[^/]*$/, '_rels/$&.rels'), {
      open(_, { Id: id, Type: type, Target: target }) {
        if (!target) return;
        const whole = target.startsWith('/')
          ? target.slice(1)
          : path.replace(/[^/]*$/, '') + target;
        links.push({ id, type: type?.split('/').at(-1), path: whole.replace(/[^/]+\/\.\.\//, '') });
      },
    });
    return links;
  }
}
