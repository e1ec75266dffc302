// `--plain`: a game played line by line at a prompt, told in words.
import {
  describeInSight,
  describeStatus,
  describeSurroundings,
  NOTHING_IN_SIGHT,
} from '../../../app/screen/surroundings.js';
import { inBraces } from '../../../core/braces.js';
import type { GameEvent } from '../../../core/Game.js';
import { DIRECTIONS } from '../../../core/geometry.js';
import { clean } from '../../../core/text/clean.js';
import { InputError } from '../../../core/text/InputError.js';
import { meaningOf, type ResultWord } from '../../../core/text/wording.js';
import { TIMER_KEY, type GridView } from '../../../core/view.js';
import { isBotPlayable, type Bot } from '../../../engine/Rules.js';
import type { Recorder } from '../../../recording/Recorder.js';
import type { Dialogue } from './Dialogue.js';
import { resultOf } from './playScript.js';
import type { StrictReferee } from './StrictReferee.js';
import { questionLines, screenLines } from './screenText.js';
import { ScriptReader } from './keys/ScriptReader.js';
import { TextFrame } from './bytes/TextFrame.js';

const TICKING = 'Type the numbers of all your answers on one line, as in 1 3.';

/** Reads lines of keys, or a word of command, and says what came of them. */
export class PlainGame {
  /** The keys of the last line that the game's end left over. */
  unplayed = 0;
  private readonly reader: ScriptReader;
  private bot: Bot | undefined;

  /** `onChange` is called after each input and each hint. */
  constructor(
    private readonly recorder: Recorder,
    private readonly dialogue: Dialogue,
    private readonly onChange: () => void,
    private readonly referee?: StrictReferee,
  ) {
    this.reader = new ScriptReader(recorder.prepared, dialogue.warn);
  }

  /** Plays until the game ends, the player quits or the input runs out. */
  async play(): Promise<ResultWord> {
    const { recorder, dialogue } = this;
    const { title, seed } = recorder.prepared.spec;
    dialogue.say(dialogue.chalk.bold(clean(`Escape from CS 162: ${title}, seed ${seed}.`)));
    dialogue.say('Type one or more keys, then Enter. Type help for the keys.');
    this.tell(recorder.openingEvents ?? []);
    if (!recorder.isBlank) this.repeatQuestion();
    this.look();
    while (recorder.outcome === 'playing' && !this.referee?.complaint) {
      const line = await dialogue.ask('> ');
      if (line === undefined) break;
      if (await this.obey(line)) return 'quit';
    }
    return resultOf(recorder, false);
  }

  /** Carries out one line, and resolves to whether it quit. */
  private async obey(line: string): Promise<boolean> {
    this.unplayed = 0;
    const { view } = this.recorder;
    const isTyped = view.kind === 'question' && view.choices.length === 0;
    // Any word may be the answer, so a command needs a slash there.
    const word = (isTyped ? (/^\/(quit|help|look)\s*$/i.exec(line)?.[1] ?? '') : line)
      .trim()
      .toLowerCase();
    const isScripted = !this.dialogue.isLive && line.includes('{');
    if (isTyped && !word && !isScripted)
      return this.press(line.trim() ? [inBraces(line.trim())] : []);
    if (word === 'quit') return true;
    if (word === 'help' || word === '?') this.help();
    else if (word === 'map') this.map();
    else if (word === 'hint') this.hint();
    else if (word === 'x' && view.kind === 'grid' && view.lookHelp) this.inspect(view);
    else if (word === 'look') {
      this.repeatQuestion();
      this.look();
    } else return this.press(this.keysOf(line));
    return false;
  }

  /** The keys of a line, which may be in words, as in "down 4". A person's stray word plays nothing. */
  private keysOf(line: string): string[] {
    const { view } = this.recorder;
    const [, word = '', times = '1'] =
      /^(?:go )?([a-z]+) ?(\d{1,4})?$/.exec(line.trim().toLowerCase()) ?? [];
    const named =
      DIRECTIONS.find(({ name }) => name === word)?.key ??
      view.keys.find(({ keys, label }) => keys.length === 1 && label === word)?.keys;
    if (named && view.kind === 'grid') return [...named.repeat(Number(times))];
    const [name] = line.trim().toLowerCase().split(/\s/);
    if (view.kind === 'grid' && view.cards?.some((card) => card.name === name))
      return [inBraces(line.trim())];
    if (view.kind === 'question' && view.many && /^[\s,]*\d[\d\s,]*$/.test(line))
      return [inBraces(line)];
    const keys = this.read(line);
    if (this.dialogue.isLive && view.kind === 'question' && keys.length > 1) {
      this.dialogue.say(view.many ? TICKING : 'Type one number, to answer the question.');
      return [];
    }
    const known = `${view.keys.map((each) => each.keys).join('')}${TIMER_KEY}`;
    const isStray = (key: string): boolean =>
      !known.includes(key) &&
      !key.startsWith('{') &&
      !(keys.length === 1 && this.recorder.isQuit(key));
    const stray = this.dialogue.isLive && view.kind === 'grid' ? keys.find(isStray) : undefined;
    if (stray === undefined) return keys;
    this.dialogue.say(
      clean(`${stray} is not a key, so none of that line was played. Type help for the keys.`),
    );
    return [];
  }

  /** The keys that a line spells. A faulty `#repeat` stops a script, and costs a person only the line. */
  private read(line: string): string[] {
    this.reader.read(line);
    try {
      return [...this.reader.batches()].flat();
    } catch (error) {
      if (!this.dialogue.isLive || !(error instanceof InputError)) throw error;
      this.dialogue.say(error.message);
      return [];
    }
  }

  /** Plays keys. For a person, a refusal, a setback or a new screen drops the rest, which assumed otherwise. */
  private async press(keys: readonly string[]): Promise<boolean> {
    const { recorder, dialogue } = this;
    for (const [index, key] of keys.entries()) {
      this.unplayed = keys.length - index - 1;
      if (recorder.isQuit(key)) return !dialogue.isLive || ((await this.confirm('Quit?')) ?? true);
      const { view } = recorder;
      const doubt = dialogue.isLive && view.kind === 'grid' && view.doubtOf?.(key);
      if (doubt && !(await this.confirm(doubt))) {
        dialogue.say('Never mind.');
        break;
      }
      const { accepted, events } = recorder.step(key);
      this.tell(events);
      this.onChange();
      if (
        recorder.outcome !== 'playing' ||
        this.referee?.allows(key, { accepted, events }) === false
      )
        return false;
      const isUpset =
        !accepted ||
        recorder.view.cues?.isNewScreen ||
        events.some(recorder.prepared.rules.setbackOf);
      if (dialogue.isLive && isUpset && index < keys.length - 1) {
        dialogue.say('The rest of your keys were not played.');
        break;
      }
    }
    if (keys.length > 0 || dialogue.isLive) this.look();
    return false;
  }

  /** Asks for a yes or a no. Resolves to nothing if the input has ended. */
  private async confirm(question: string): Promise<boolean | undefined> {
    const answer = await this.dialogue.ask(`${question} Type y or n: `);
    return answer === undefined ? undefined : /^\s*y/i.test(answer);
  }

  /** Says again what a screen asked, if one is showing. */
  private repeatQuestion(): void {
    const { view } = this.recorder;
    if (view.kind === 'screen')
      for (const { text } of view.question) this.dialogue.say(clean(text));
  }

  /** Every monster in sight, with the odds. */
  private inspect(view: GridView): void {
    const lines = describeInSight(view).map(({ text }) => clean(text));
    this.dialogue.say(lines.join('\n') || NOTHING_IN_SIGHT);
  }

  /** A line for each event. */
  private tell(events: readonly GameEvent[]): void {
    const { say, chalk } = this.dialogue;
    for (const event of events)
      say(chalk.yellow(clean(this.recorder.prepared.rules.describe(event))));
  }

  /** Where things stand. */
  private look(): void {
    const { say, chalk } = this.dialogue;
    const { view } = this.recorder;
    if (view.kind === 'screen') {
      for (const line of screenLines(view, true)) say(line);
      if (view.timer) say(`Type ${TIMER_KEY} to let the timer run out.`);
      return;
    }
    if (view.kind === 'question') {
      for (const line of questionLines(view)) say(line);
      return say(
        view.many
          ? TICKING
          : view.choices.length > 0
            ? 'Type the number of your answer.'
            : 'Type your answer, or /quit.',
      );
    }
    say(chalk.cyan(describeStatus(view)));
    for (const line of describeSurroundings(view)) say(clean(line));
  }

  /** The level as scripted play draws it. */
  private map(): void {
    const { view } = this.recorder;
    this.dialogue.say(
      view.kind === 'grid'
        ? Buffer.from(new TextFrame().rowsOf(view.grid, view.student)).toString().trimEnd()
        : (view.kind === 'screen' ? screenLines(view) : questionLines(view)).join('\n'),
    );
  }

  /** The bot's next move. */
  private hint(): void {
    const { prepared, game, notes } = this.recorder;
    if (!isBotPlayable(prepared)) return this.dialogue.say('This game has no hints.');
    this.bot ??= prepared.botFor(game);
    notes.hinted = true;
    this.onChange();
    try {
      const key = this.bot.nextKey();
      const meaning = meaningOf(key, game.view);
      this.dialogue.say(
        this.bot.explain?.() ??
          `Hint: ${key}${meaning ? `, ${meaning}` : ''}. A game with hints is not ranked.`,
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.dialogue.say(error.message);
    }
  }

  /** The goal, the game's own keys, and the words. */
  private help(): void {
    const { say } = this.dialogue;
    const { view } = this.recorder;
    if (view.kind === 'grid') say(view.goal);
    for (const { keys, help } of view.keys)
      say(`${view.kind === 'grid' ? [...keys].join(', ') : keys}: ${help}.`);
    if (view.kind === 'grid') for (const { help } of view.cards ?? []) say(help);
    if (view.kind === 'grid' && view.lookHelp) say(`X: ${view.lookHelp}.`);
    say(
      'Words: up, down, left or right, with a number of steps if you like; look repeats what is round you, map draws the level, hint asks the bot, quit stops.',
    );
  }
}
