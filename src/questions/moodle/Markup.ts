// A text as Moodle holds it, in HTML or not, and what a question makes of it.
import { plainOf, stemOf, type Shown } from '../html.js';
import {
  describing,
  MANY_PICTURES,
  NEEDS_MEDIA,
  pictureNamed,
  Unusable,
  type Found,
} from '../QuestionCollector.js';

const ESCAPED = '~=#{}:\\n/"';
/** While a text is taken apart, each escaped character stands as a noncharacter, from this one on. */
const FIRST_MASK = 0xfdd0;
/** Stands for the folder of a question's own files. */
const OWN_FILES = '@@PLUGINFILE@@/';
/** Markdown's picture, or HTML's, which Moodle shows in a text of any format. */
const PICTURE = /!\[([^[\]\n]*)\]\(([^()\s]+)[^()\n]*\)|<img\s(?=[^<>]*src=)[^<>]*>/gi;

/** A text, which may have masks in it. */
export class Markup {
  /** `files` are those that came with it, in base64 by their paths. */
  constructor(
    readonly source: string,
    readonly isHtml = false,
    private readonly files: ReadonlyMap<string, string> = new Map(),
  ) {}

  /** Another text of the same format and files. */
  with(source: string): Markup {
    return new Markup(source, this.isHtml, this.files);
  }

  /** A text that others share if they show the same. Two may name different files alike. */
  get likeness(): string {
    return [this.source.trim(), ...this.files.values()].join();
  }

  /** Whether it shows nothing. */
  get isEmpty(): boolean {
    return !this.source.replace(/<\/?(p|br|span|div)\b[^<>]*>|&nbsp;/gi, '').trim();
  }

  /** Its words. Throws an Unusable for what they cannot carry, such as a picture. */
  get plain(): string {
    const text = unmasked(this.source);
    if (this.isHtml) return plainOf(text).trim();
    if (text.search(PICTURE) >= 0 || text.includes(OWN_FILES)) throw new Unusable(NEEDS_MEDIA);
    return text.trim();
  }

  /** Its words as an explanation, which is not worth losing a question for: a picture is left out, and if need be all of it. */
  get why(): string {
    try {
      return this.with(this.source.replace(PICTURE, '')).plain;
    } catch (error) {
      if (error instanceof Unusable) return '';
      throw error;
    }
  }

  /** It as a question, which may speak of the look of its `choices`. Throws an Unusable. */
  asked(choices: readonly Markup[] = []): Found {
    // A pasted picture is far longer than any text may be.
    const pasted: string[] = [];
    const source = unmasked(this.source).replace(
      /data:image\/[\w+]+;base64,[\w+/=\s]+/gi,
      (url) => `data:${pasted.push(url) - 1}`,
    );
    const looks = choices.flatMap((each) => (each.isHtml ? unmasked(each.source) : []));
    const { pictures, ...words } = this.isHtml ? stemOf(source, looks) : this.outsideHtml(source);
    if (new Set(pictures.map(({ src }) => src)).size > 1) throw new Unusable(MANY_PICTURES);
    if (pictures.length === 0) return words;
    const [{ src, alt }] = pictures;
    const url = pasted[Number(/^data:(\d+)$/.exec(src)?.[1])];
    return { ...words, ...this.pictureAt(url ?? src), alt: describing(alt) };
  }

  /** The words and the pictures of a text that is not HTML. */
  private outsideHtml(source: string): { text: string; pictures: Shown[] } {
    const pictures = Array.from(source.matchAll(PICTURE)).flatMap(([tag, alt, src]) =>
      src ? { src, alt } : stemOf(tag).pictures,
    );
    return { text: this.with(source.replace(PICTURE, '')).plain, pictures };
  }

  /** One of its own files or, failing that, one beside the teacher's. */
  private pictureAt(src: string): Found {
    if (src === '') throw new Unusable(NEEDS_MEDIA);
    if (/^(data|https?):/i.test(src)) return { picture: pictureNamed(src) };
    const written = src.replace(OWN_FILES, '');
    const path = decoded(written.replace(/[?#].*/, ''));
    const file = this.files.get(path) ?? this.files.get(written);
    return { picture: file ? { source: `data:;base64,${file}`, name: path } : pictureNamed(path) };
  }
}

/** A text in which those of some characters that follow a backslash mean nothing to a parser. */
export function masked(text: string, characters: string): string {
  return text.replace(/\\([^])/g, (pair, character: string) =>
    characters.includes(character)
      ? String.fromCharCode(FIRST_MASK + ESCAPED.indexOf(character))
      : pair,
  );
}

/** A text with its escaped characters back. */
export function unmasked(text: string): string {
  return text.replace(/[\ufdd0-\ufdd9]/g, (mask) =>
    ESCAPED[mask.charCodeAt(0) - FIRST_MASK].replace('n', '\n'),
  );
}

/** The last name in the path of a category, in which `//` is a slash. Moodle's own roots are none. */
export function topicOf(category: string): string {
  const names = category.replaceAll('//', '\0').split('/');
  return names[names.length - 1]
    .replaceAll('\0', '/')
    .trim()
    .replace(/^(top|\$\w+\$)$/, '');
}

/** A path of a URL as a file has it. */
function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
