// A scenario's screen as lines of text.
import { clean } from '../../../core/text/clean.js';
import type { ScreenView } from '../../../core/view.js';

/** A line for each element that is showing, with its number; a picture is drawn, or with `inWords` named. */
export function screenLines({ elements }: ScreenView, inWords = false): string[] {
  return elements.flatMap(({ show, text, picture, isMarked, isHidden }, index) => {
    if (isHidden) return [];
    const label = `${index + 1}. ${show}${picture && !inWords ? '' : ` ${text}`}${isMarked ? ' (this one)' : ''}`;
    // An empty line would end the frame.
    const rows =
      picture && !inWords
        ? picture
            .trimEnd()
            .split('\n')
            .map((row) => `   ${row}`)
        : [];
    return [label, ...rows].map(clean);
  });
}
