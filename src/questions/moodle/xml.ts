// Moodle XML: a list of questions, each with its type and its own files.
import { InputError } from '../../core/text/InputError.js';
import { amountIn, numberIn } from '../marking/amounts.js';
import { Unusable, type Found, type Part, type QuestionCollector } from '../QuestionCollector.js';
import { choicesOf, FULL, numbersOf, rounded, truthOf, typedOf, type Option } from './answers.js';
import { clozeOf } from './cloze.js';
import { Markup, topicOf } from './Markup.js';
import { pairsOf } from './matching.js';
import { elementsNamed, type XmlElement } from './XmlElement.js';

/** Reads every question, and says which is cut off if the file is. Throws an InputError if it has none. */
export function readMoodleXml(text: string, collector: QuestionCollector): void {
  const elements = elementsNamed('question', text);
  if (elements.length === 0) throw new InputError('this Moodle XML has no question in it');
  let topic = '';
  for (const element of elements) {
    if (element.attributes.type === 'category')
      topic = topicOf(element.child('category')?.words ?? '');
    else collector.takeParts(element.line, () => new XmlQuestion(element).parts(topic));
  }
}

/** One `<question>`. */
class XmlQuestion {
  private readonly type: string;
  /** That of its text. */
  private readonly format: string;
  private readonly stem: Markup;

  constructor(private readonly element: XmlElement) {
    this.type = element.attributes.type ?? '';
    this.format = element.child('questiontext')?.attributes.format ?? 'moodle_auto_format';
    // Before Moodle 2, a picture had an element of its own.
    const [old, stem] = [
      this.setting('image_base64'),
      this.markupOf(element.child('questiontext')),
    ];
    this.stem = old ? stem.with(`${stem.source}<img src="data:image/png;base64,${old}">`) : stem;
  }

  /** What it is asked as. Throws an Unusable. */
  parts(topic: string): Part[] {
    const { element } = this;
    if (!element.isWhole) throw new Unusable('it is cut off, or its tags do not match');
    if (this.isSet('hidden')) throw new Unusable('it is hidden in Moodle');
    const general = this.markupOf(element.child('generalfeedback')).why;
    // A mere "Correct." is no reason, least of all after a wrong answer.
    const praise = this.markupOf(element.child('correctfeedback')).why;
    return this.ownParts().map(({ name, read }) => ({
      name,
      read() {
        const found = read();
        return { ...found, topic, why: general || (found.why === praise ? '' : found.why) };
      },
    }));
  }

  /** The same without what they all share. */
  private ownParts(): Part[] {
    const { element, stem, type } = this;
    if (type === 'cloze' || type === 'multianswer') return clozeOf(stem);
    if (type === 'matching' || type === 'match')
      return pairsOf(
        stem,
        element.children('subquestion').map((pair) => ({
          prompt: this.markupOf(pair),
          answer: pair.child('answer')?.words ?? '',
        })),
      );
    const answers = this.answers();
    const choices = type === 'multichoice' ? this.options().map(({ text }) => text) : [];
    const points = Number(this.setting('defaultgrade')) || 1;
    return [{ read: () => ({ ...stem.asked(choices), ...answers, points }) }];
  }

  /** Those of a type that is one question. */
  private answers(): Found {
    switch (this.type) {
      case 'multichoice':
        return choicesOf(this.options(), !this.isSet('single', true));
      case 'truefalse':
        return this.truth();
      case 'shortanswer':
        return typedOf(
          this.options(({ words }) => words),
          this.isSet('usecase'),
        );
      case 'numerical':
        return this.withUnits(
          numbersOf(
            this.options((each) => `${each.words}:${each.child('tolerance')?.words ?? ''}`),
          ),
        );
      case 'essay':
        throw new Unusable('it is an essay');
      case 'description':
        throw new Unusable('it is a description, and no question');
      default:
        throw new Unusable(`its type "${this.type}" is not read`);
    }
  }

  /** Its `<answer>`s. `plainOf` gives the text of one that is never HTML. */
  private options(plainOf?: (answer: XmlElement) => string): Option[] {
    return this.element.children('answer').map((answer) => ({
      weight: Number(answer.attributes.fraction?.replace(',', '.')) || 0,
      text: plainOf ? new Markup(plainOf(answer)) : this.markupOf(answer),
      feedback: this.markupOf(answer.child('feedback')),
    }));
  }

  /** As in Moodle, where the answers are in other words, the first stands for "true". */
  private truth(): Found {
    const options = this.options(({ words }) => words.toLowerCase());
    const [right, other] = options.filter(({ weight }) => weight >= FULL);
    if (!right || other) throw new Unusable('it must have one right answer');
    const { source } = right.text;
    const isTrue = /^(true|false)$/.test(source) ? source === 'true' : right === options[0];
    return truthOf(isTrue, right.feedback);
  }

  /** Numbers in each unit that Moodle takes, and bare too unless the unit has to be typed. */
  private withUnits(numbers: Found): Found {
    const { answers = [], tolerance } = numbers;
    const inUnits = (this.element.child('units')?.children('unit') ?? []).flatMap((unit) => {
      const [name, factor] = [
        unit.child('unit_name')?.words,
        Number(unit.child('multiplier')?.words),
      ];
      // A question has one tolerance, which another unit would scale.
      if (!name || !(factor === 1 || (factor > 0 && tolerance === 0))) return [];
      return answers.map((each) => `${rounded(factor * numberIn(each))} ${name}`);
    });
    const usable = inUnits.filter((each) => amountIn(each));
    const isTyped =
      Number(this.setting('unitgradingtype')) > 0 && this.setting('showunits') === '0';
    return { ...numbers, answers: isTyped && usable.length > 0 ? usable : [...answers, ...usable] };
  }

  /** The text of one of its elements, which is in the question's format unless it names its own. */
  private markupOf(holder: XmlElement | undefined): Markup {
    const format = holder?.attributes.format ?? this.format;
    const files = (holder?.children('file') ?? []).map(
      ({ attributes: { path = '', name }, words }) =>
        [`${path}${name}`.replace(/^\//, ''), words] as const,
    );
    const source = holder?.words ?? '';
    // Moodle's own format is HTML that keeps its line ends.
    const isAuto = format === 'moodle_auto_format';
    return new Markup(
      isAuto && !/<(p|div|pre|br|ul|ol|table|img)\b/i.test(source)
        ? source.replaceAll('\n', '<br>')
        : source,
      isAuto || format === 'html',
      new Map(files),
    );
  }

  /** The words of one of its elements; empty if there is none. */
  private setting(name: string): string {
    return this.element.child(name)?.words ?? '';
  }

  /** Whether one of its elements says yes. */
  private isSet(name: string, otherwise = false): boolean {
    const value = this.setting(name);
    return value ? /^(1|true)$/i.test(value) : otherwise;
  }
}
