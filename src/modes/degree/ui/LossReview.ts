// A floor that has just cost a life: how it ended and, at a key, the way out that there was.
import { clamp, directionOf } from '../../../core/geometry.js';
import { capitalized, plural } from '../../../core/text/phrases.js';
import type { PlaySession } from '../../../engine/GameRenderer.js';
import { CLIMB_KEY } from '../../../maze/rules.js';
import type { App } from '../../../ui/App.js';
import type { Command } from '../../../ui/widgets/commands.js';
import { roomOf, type WayOut } from '../search/wayOut.js';
import { runTask } from '../tasks.js';
import type { Loss } from '../types.js';
import { describeInput, describeWayOut } from '../wording.js';
import type { Interlude, Sight } from './Sight.js';

export const WAY_OUT_KEY = 'E';
/** The first position is held for longer, as it has to be recognised. */
const [OPENING_MS, STEP_MS] = [1400, 450];

/** The position in which a floor was lost. */
export function sightOfLoss(loss: Loss, heading: string, message: string): Sight {
  const turn = loss.moments.length - 1;
  const room = roomOf(loss, turn);
  const bell = loss.allowed + room.delay - turn + Number(loss.cause === 'gave-up');
  return {
    room,
    bell,
    marks: { isCaught: loss.cause === 'caught' },
    heading,
    message,
    isAlarm: true,
  };
}

/** A worker looks for the way out while the player looks at the loss. */
export class LossReview implements Interlude {
  /** Missing until the search has answered, and null if it has failed. */
  private way: WayOut | null | undefined;
  /** How many of its inputs have been shown, once it has been asked for. */
  private step: number | undefined;
  /** When the next is due, unless the player has taken to stepping. */
  private due: number | undefined;

  /** `news` says what went wrong. */
  constructor(
    private readonly app: App,
    private readonly loss: Loss,
    private readonly news: string,
    signal: AbortSignal,
    private readonly close: () => void,
  ) {
    void runTask(app.host.workers, 'lastWayOut', loss, { signal })
      .catch(() => undefined)
      .then((way) => {
        this.way = way ?? null;
        if (this.step !== undefined) this.rewind();
        app.requestFrame(0);
      });
  }

  /** The loss, or the way out as far as it has been played. */
  sight(): Sight {
    const { loss, way, news } = this;
    if (this.step === undefined) {
      const key = this.app.preferences.keymap.pressedFor(WAY_OUT_KEY);
      return sightOfLoss(
        loss,
        `It could have been avoided${this.app.host.display.isTouched ? '' : `: ${key} shows how`}.`,
        news,
      );
    }
    if (!way)
      return sightOfLoss(
        loss,
        way === null ? 'The search for a way out has failed.' : 'Looking for the way out...',
        news,
      );
    const step = this.advance(way);
    const room = roomOf(loss, way.turn);
    const played = way.inputs.slice(0, step).filter((input) => input !== CLIMB_KEY);
    for (const input of played) room.play(input);
    const next = way.inputs.at(step);
    const end = room.instructor ? 'The Instructor is reached in time.' : 'Up the ladder, in time.';
    return {
      room,
      bell: loss.allowed + room.delay - way.turn - played.length,
      marks: { hint: directionOf(next ?? null) },
      heading: describeWayOut(way, loss),
      message: next
        ? `${capitalized(plural(way.inputs.length - step, 'move'))} to go. Next: ${describeInput(next)}.`
        : end,
    };
  }

  /** No step key goes on, so one that is held down cannot walk into the fresh floor. */
  commands({ app }: PlaySession): Command[] {
    const { keymap } = app.preferences;
    const stepping = (key: string, label: string, by: number): Command => ({
      keys: [keymap.pressedFor(key), key === 'A' ? 'left' : 'right'],
      // On a page the pad's own arrows do it.
      shown: keymap.pressedFor(key),
      label,
      run: () => {
        this.step = clamp((this.step ?? 0) + by, 0, this.way?.inputs.length ?? 0);
        this.due = undefined;
      },
    });
    const isShowing = this.step !== undefined && this.way;
    return [
      {
        keys: [keymap.pressedFor(WAY_OUT_KEY)],
        label: isShowing ? 'again' : 'way out',
        run: () => this.rewind(),
      },
      ...(isShowing ? [stepping('A', 'back', -1), stepping('D', 'forward', 1)] : []),
      { keys: ['enter', ' ', 'escape'], label: 'go on', run: this.close },
    ];
  }

  /** Starts the way out from its first position. With animations off, it waits for keys. */
  private rewind(): void {
    this.step = 0;
    this.due = this.app.preferences.isAnimated ? performance.now() + OPENING_MS : undefined;
  }

  /** Takes the next step if it is due, and returns how many have been taken. */
  private advance({ inputs }: WayOut): number {
    let step = this.step ?? 0;
    if (this.due === undefined || step === inputs.length) return step;
    if (performance.now() >= this.due)
      [this.step, this.due] = [++step, performance.now() + STEP_MS];
    this.app.requestFrame(this.due - performance.now() + 1);
    return step;
  }
}
