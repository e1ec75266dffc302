// A matching question as one choice for each of its pairs.
import { grouped } from '../../core/grouped.js';
import { RandomStream } from '../../core/RandomStream.js';
import { MANY_PICTURES, Unusable, type Found, type Part } from '../QuestionCollector.js';
import { MAX_CHOICES } from '../Question.js';
import type { Markup } from './Markup.js';

const MOST_PAIRS = 500;

/** With no prompt, its answer is only there to mislead. */
export interface Pair {
  readonly prompt: Markup;
  readonly answer: string;
}

/** A part for each prompt, under the question's own text. The other answers are its wrong choices, as many as there is room for. Throws an Unusable. */
export function pairsOf(stem: Markup, all: readonly Pair[]): Part[] {
  if (all.length > MOST_PAIRS) throw new Unusable(`it has more than ${MOST_PAIRS} pairs`);
  const pairs = all.map((pair) => ({ ...pair, answer: pair.answer.trim() }));
  const choices = [...new Set(pairs.map(({ answer }) => answer))].filter(Boolean).sort();
  if (choices.length < 2) throw new Unusable('it has fewer than two answers to match');
  const above = stem.asked();
  const prompted = pairs.filter(({ prompt }) => !prompt.isEmpty);
  return [...grouped(prompted, ({ prompt }) => prompt.likeness).values()].map((same, at) => ({
    name: `pair ${at + 1}`,
    read(): Found {
      const own = same[0].prompt.asked();
      if (above.picture && own.picture) throw new Unusable(MANY_PICTURES);
      const answers = same.map(({ answer }) => answer);
      const others = choices.filter((choice) => !answers.includes(choice));
      const room = Math.max(0, MAX_CHOICES - answers.length);
      const both = (field: 'text' | 'code'): string =>
        [above[field], own[field]]
          .flatMap((each) => (each?.trim() ? each.replace(/^\s*\n/, '').trimEnd() : []))
          .join('\n');
      return {
        ...above,
        ...own,
        text: both('text'),
        code: both('code'),
        answers,
        wrong:
          others.length > room
            ? RandomStream.named('pairs', same[0].prompt.source).sample(others, room)
            : others,
      };
    },
  }));
}
