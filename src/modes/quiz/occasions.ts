// What can bring a question, and the words for a quiz's events.
import type { GameEvent } from '../../core/Game.js';
import type { Position } from '../../core/geometry.js';
import type { Tile } from '../../core/view.js';
import { TILES } from '../../maze/view/mazeView.js';
import { describeMazeEvent } from '../../maze/view/wording.js';
import type { Answer } from '../../questions/Question.js';
import { SHUT_DOOR } from './Doors.js';

/** Those that a scenario's `asks` can name. The Instructor always asks. */
export const ASKERS = ['skill', 'ta', 'door'] as const;
/** The safe turns that a right answer to a TA earns. */
export const LET_OFF_TURNS = 5;

/** Why a question is asked. `cell` is where the TA or the door is. */
export type Occasion =
  | { readonly by: 'skill' | 'instructor' | 'rule' }
  | { readonly by: 'ta' | 'door'; readonly cell: Position };

/** What a quiz adds to the classic events. */
export type QuizEvent =
  | ({ readonly type: 'question' } & Occasion)
  | ({ readonly type: 'answer' } & Answer)
  | { readonly type: 'correction'; readonly question: number; readonly text: string }
  | { readonly type: 'let-off' | 'open' | 'answer-first' };

/** Who asks, what is at stake, and what a miss leaves. */
export const OCCASIONS: Record<Occasion['by'], { tile: Tile; heading: string; afterMiss: string }> =
  {
    skill: {
      tile: TILES.skill,
      heading: 'Answer to earn this skill',
      afterMiss: 'The skill stays. Step on it again for another try.',
    },
    ta: { tile: TILES.ta, heading: 'A TA stops you: answer to be let off', afterMiss: '' },
    door: {
      tile: SHUT_DOOR,
      heading: 'Answer to open this door',
      afterMiss: 'The door stays shut.',
    },
    instructor: { tile: TILES.instructor, heading: 'The Instructor asks', afterMiss: '' },
    rule: {
      tile: { symbol: '?', role: 'exit', name: 'question' },
      heading: 'A question',
      afterMiss: '',
    },
  };

/** One line for an event of a quiz, or of its maze. */
export function describeQuizEvent(anyEvent: GameEvent): string {
  const event = anyEvent as QuizEvent;
  switch (event.type) {
    case 'question':
      return `${OCCASIONS[event.by].heading}.`;
    case 'answer':
      if (event.right === undefined) return 'Your answer is noted.';
      return event.right ? 'Right!' : 'Not right.';
    case 'let-off':
      return `The TA lets you off for ${LET_OFF_TURNS} turns.`;
    case 'open':
      return 'The door opens.';
    case 'answer-first':
      return 'That is no answer to this question.';
    default:
      return describeMazeEvent(event);
  }
}
