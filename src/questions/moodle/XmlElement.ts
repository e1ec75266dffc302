// An XML text as a tree, as far as it is whole.
import { Parser } from 'htmlparser2';
import { InputError } from '../../core/text/InputError.js';

/** The parser slows down with the depth. */
const DEEPEST = 200;

/** An element, and the line on which it opens. */
export class XmlElement {
  /** Set once its own end tag has come. */
  isWhole = false;
  /** What is directly in it. That of a `<text>` has any tags in it as they were written. */
  text = '';
  readonly all: XmlElement[] = [];

  constructor(
    readonly name: string,
    readonly attributes: Readonly<Record<string, string | undefined>>,
    readonly line: number,
  ) {}

  /** What its `<text>` has in it, or else what it has itself. */
  get words(): string {
    return (this.child('text') ?? this).text.trim();
  }

  /** Its first child of some name. */
  child(name: string): XmlElement | undefined {
    return this.all.find((each) => each.name === name);
  }

  /** Its children of some name. */
  children(name: string): XmlElement[] {
    return this.all.filter((each) => each.name === name);
  }
}

/** The elements of some name in a text. Throws an InputError if it is nested too deeply. */
export function elementsNamed(wanted: string, xml: string): XmlElement[] {
  const found: XmlElement[] = [];
  const open: XmlElement[] = [];
  /** The `<text>` that is open, and where what is in it begins. */
  let within: { element: XmlElement; from: number } | undefined;
  let [line, counted] = [1, 0];
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        for (; counted < parser.startIndex; counted++) if (xml[counted] === '\n') line++;
        const element = new XmlElement(name, attributes, line);
        (name === wanted ? found : open.at(-1)?.all)?.push(element);
        if (open.push(element) > DEEPEST) throw new InputError('its tags are nested too deeply');
        if (name === 'text') within ??= { element, from: parser.endIndex + 1 };
      },
      ontext(text) {
        if (open.length > 0) open[open.length - 1].text += text;
      },
      onclosetag(_, isImplied) {
        const element = open.pop() as XmlElement;
        element.isWhole = !isImplied;
        if (element !== within?.element) return;
        // Some programs write HTML without escaping it.
        if (element.all.length > 0) element.text = xml.slice(within.from, parser.startIndex);
        within = undefined;
      },
    },
    { xmlMode: true },
  );
  // To end it would close whatever the file has left open.
  parser.write(xml);
  return found;
}
