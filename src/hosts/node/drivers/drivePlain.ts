// Wiring `--plain` to standard input and output.
import { clean } from '../../../core/text/clean.js';
import { InputError, messageOf } from '../../../core/text/InputError.js';
import { describeResult, type ResultWord } from '../../../core/text/wording.js';
import type { ModeUi } from '../../../engine/ModeUi.js';
import { modeNamed, prepareGame } from '../../../catalog/modes.js';
import { nameIn } from '../../../engine/playerNames.js';
import { isGraded, type GameSpec } from '../../../engine/Rules.js';
import { Autosave, type SaveOptions } from '../../../recording/Autosave.js';
import { canBeRecord } from '../../../recording/ranking.js';
import { Recorder } from '../../../recording/Recorder.js';
import { ASK_NAME, keepRecord } from '../../../recording/records.js';
import { keepWin } from '../../../recording/wins.js';
import { disk } from '../disk/disk.js';
import { Dialogue } from '../pipe/Dialogue.js';
import { PlainGame } from '../pipe/PlainGame.js';
import { StrictReferee } from '../pipe/StrictReferee.js';
import { settle, warnOfLeftovers } from './drivers.js';
import type { OutputFlags } from '../cli/flags.js';
import { handInOf } from './handInOf.js';
import { printWarning, styleResult } from '../cli/messages.js';
import { finishingWith } from '../cli/signals.js';

/** Prints the result line and sets the exit status. */
async function conclude(
  dialogue: Dialogue,
  word: ResultWord,
  { state, prepared }: Recorder,
  flags: OutputFlags,
  referee?: StrictReferee,
): Promise<void> {
  await dialogue.close(styleResult(word, describeResult(word, state.turn, prepared.spec.seed)));
  settle(word, flags, referee);
}

/** Throws an InputError, which names the game to play instead, if this one waits for no line. */
function refuseRealTime({ prepared }: Recorder): void {
  const { noun, realTime } = modeNamed(prepared.spec.mode);
  if (realTime)
    throw new InputError(
      `${noun} runs in real time, and cannot be played line by line; for its like in turns, try "escape --mode ${realTime.inTurns} --plain"`,
    );
}

/** Plays a script, by default standard input's, and stores nothing. */
export async function drivePlainPiped(
  recorder: Recorder,
  flags: OutputFlags,
  lines?: Iterator<string>,
): Promise<void> {
  refuseRealTime(recorder);
  const dialogue = new Dialogue(false, lines);
  const referee = flags.strict ? new StrictReferee(recorder) : undefined;
  const game = new PlainGame(recorder, dialogue, () => undefined, referee);
  const word = await game.play();
  (await handInOf(recorder))?.().codeLines.forEach(dialogue.say);
  await conclude(dialogue, word, recorder, flags, referee);
  warnOfLeftovers(word, { key: game.unplayed, line: dialogue.unasked });
}

/** Plays with a person, from game to game where the mode leads on. */
export async function drivePlainLive(
  first: Recorder,
  flags: OutputFlags,
  options: SaveOptions,
): Promise<void> {
  refuseRealTime(first);
  const dialogue = new Dialogue(true);
  const { spec } = first.prepared;
  const ui = await modeNamed(spec.mode).ui();
  const startWith = async (chosen: GameSpec['options']): Promise<Recorder> =>
    new Recorder(await prepareGame({ ...spec, options: chosen }));
  const instead = first.isBlank && ui.guideFor(disk, printWarning, first.prepared)?.instead;
  let recorder = instead ? await startWith(instead) : first;
  for (let saving = options; ; saving = { path: options.path }) {
    const { word, next } = await playLive(recorder, ui, dialogue, saving);
    const answer = next && (await dialogue.ask('Press Enter for the next, or type quit: '));
    if (!next || answer?.trim() !== '') return conclude(dialogue, word, recorder, flags);
    recorder = await startWith(next);
  }
}

/** Asks until a name is given. Nothing, if the input ends first. */
async function askName(dialogue: Dialogue): Promise<string | undefined> {
  const typed = await dialogue.ask(`${ASK_NAME} `);
  return typed === undefined ? undefined : (nameIn(typed) ?? askName(dialogue));
}

/** Plays one game, which saves itself. Its end is told by the mode's guide, if it has one. One with no grade can be kept as a record. */
async function playLive(
  recorder: Recorder,
  ui: ModeUi,
  dialogue: Dialogue,
  options: SaveOptions,
): Promise<{ word: ResultWord; next?: GameSpec['options'] }> {
  const autosave = new Autosave(disk, recorder, options, printWarning);
  const ledger = ui.ledger(disk, printWarning, recorder.prepared);
  const guide = ui.guideFor(disk, printWarning, recorder.prepared);
  const finish = (): Promise<void> => {
    ledger?.flush();
    return autosave.flush();
  };
  return finishingWith(finish, async () => {
    guide?.introduce().map(clean).forEach(dialogue.say);
    const makeHandIn = await handInOf(recorder, true);
    if (makeHandIn) recorder.notes.name = nameIn(recorder.notes.name) ?? (await askName(dialogue));
    const word = await new PlainGame(recorder, dialogue, () => {
      autosave.changed();
      ledger?.note(recorder);
      guide?.comment?.(recorder).map(clean).forEach(dialogue.say);
    }).play();
    if (!guide) keepWin(disk, recorder, printWarning);
    if (makeHandIn) {
      const handIn = makeHandIn();
      const { isKept, line } = handIn.keep(disk);
      [handIn.mark, line, ...handIn.codeLines].map(clean).forEach(dialogue.say);
      if (isKept && word === 'escaped') await autosave.discard();
      return { word };
    }
    const told = recorder.outcome === 'playing' ? undefined : guide?.conclude(recorder);
    told?.lines.map(clean).forEach(dialogue.say);
    const name =
      canBeRecord(recorder) && !isGraded(recorder.prepared)
        ? await dialogue.ask('Type a name to keep this as a record, or just Enter: ')
        : '';
    try {
      if (name?.trim()) keepRecord(disk, recorder.toRecording(), name);
      // A win that got no answer stays saved, to be named another time.
      if (recorder.outcome !== 'playing' && name !== undefined) await autosave.discard();
    } catch (error) {
      printWarning(messageOf(error));
    }
    return { word, next: told?.next };
  });
}
