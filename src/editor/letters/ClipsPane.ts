// Everything that the scenario can say, and which of it has been recorded.
import { keepingLast } from '../../core/caches.js';
import { clipNameOf } from '../../core/text/clipName.js';
import { InputError } from '../../core/text/InputError.js';
import { clipIn, Clips } from '../../store/Clips.js';
import { ListPane } from '../ListPane.js';
import type { Voice } from '../../ui/Host.js';
import { askText } from '../../ui/widgets/ask.js';
import type { Command } from '../../ui/widgets/commands.js';
import { inform } from '../../ui/widgets/Dialog.js';
import type { Item } from '../../ui/widgets/List.js';
import type { Draft } from '../scenario/Draft.js';
import { setFields } from '../scenario/scenarioEdits.js';
import { piecesOf } from '../../modes/scenario/speech.js';
import { DEFAULT_FOLDER, freeName } from './mediaNames.js';
import { RecordingScene } from './RecordingScene.js';

/** A piece of speech, with the words to say for it. */
interface Row {
  readonly piece: string;
  readonly words: string;
  readonly hasClip: boolean;
}

/** A new clip is an edit like any other, and goes beside the scenario when that is saved. */
export class ClipsPane extends ListPane<Draft> {
  private readonly rowsOf = keepingLast(({ scenario }: Draft, _path?: string): Row[] => {
    const { clips } = this;
    return [...piecesOf(scenario)].map(([piece, { text }]) => ({
      piece,
      words: text,
      hasClip: clips?.find(piece) !== undefined,
    }));
  });
  private speaker: Voice | undefined;

  /** Listening, attaching and recording. */
  commands(): Command[] {
    const row = this.pieces.at(this.list.index);
    if (!row) return [];
    const missing = this.pieces.filter(({ hasClip }) => !hasClip);
    return [
      this.enter('listen'),
      {
        keys: ['A'],
        label: 'attach a file',
        help: 'Use a WAV file as its clip',
        run: () => this.attach(row),
      },
      { keys: ['R'], label: 'record', help: 'Record its clip', run: () => this.record([row]) },
      {
        keys: ['B'],
        label: 'record all missing',
        help: 'Record the missing clips, one after another',
        run: () => this.record(missing),
      },
    ];
  }

  /** How many are missing. */
  protected heading(): string {
    const missing = this.pieces.filter(({ hasClip }) => !hasClip).length;
    if (this.pieces.length === 0)
      return 'Nothing is said yet. Give a rule the action "Say something".';
    return `${missing} of ${this.pieces.length} pieces of speech have no clip; the system's voice says those.`;
  }

  /** A row for each piece. */
  protected items(): Item[] {
    return this.pieces.map(({ piece, words, hasClip }) => ({
      label: words,
      detail: hasClip ? clipNameOf(piece) : 'no clip',
      run: () => this.listen(piece),
    }));
  }

  /** The pieces, looked up again when the draft or its place has changed. */
  private get pieces(): Row[] {
    return this.rowsOf(this.bench.draft, this.bench.file.path);
  }

  /** The scenario's clips, once it has a file and a folder for them. */
  private get clips(): Clips | undefined {
    const { files, file, draft } = this.bench;
    return file.path && draft.scenario.clips
      ? new Clips(files, file.path, draft.scenario.clips)
      : undefined;
  }

  /** Plays a piece as the game would. */
  private listen(piece: string): void {
    const { bench, clips } = this;
    const clip = clips?.find(piece);
    if (!bench.app.preferences.hasSound)
      throw new InputError('the sound is off, by --mute or in the settings');
    if (clip && !bench.app.host.sound.canPlay(clip))
      throw new InputError('there is no program to play clips with; install sox or aplay');
    this.speaker?.stop();
    const { scenario } = bench.draft;
    const line = piecesOf(scenario).get(piece) ?? { text: piece, pieces: [piece] };
    const onChange = (): void =>
      void (
        this.speaker?.hasFailed && bench.tell('Nothing could be played. Is there a sound device?')
      );
    this.speaker = bench.app.host.sound.voice({ clips, language: scenario.language, onChange });
    if (!this.speaker.canSay(line))
      throw new InputError('this has no clip, and the system has no voice; install espeak-ng');
    this.speaker.say([line]);
  }

  /** Asks for a WAV file. */
  private attach({ piece, words }: Row): void {
    this.checkFile();
    askText(this.bench.app, 'Attach', `Which WAV file says "${words}"?`, '', (path) =>
      this.store(piece, this.bench.app.host.files.typed(path)),
    );
  }

  /** Opens the recorder for some pieces. */
  private record(pieces: readonly Row[]): void {
    const { whyNoRecording } = this.bench.app.host.sound;
    if (whyNoRecording) return inform(this.bench.app, 'Nothing can be recorded', whyNoRecording);
    this.checkFile();
    if (pieces.length === 0) throw new InputError('every piece has a clip');
    this.bench.app.push(
      new RecordingScene(
        this.bench.app,
        pieces.map(({ words }) => words),
        (index, file) => this.store(pieces[index].piece, file),
      ),
    );
  }

  /** Throws an InputError while there is no folder of the user's own to put clips in. */
  private checkFile(): void {
    if (this.bench.file.needsName)
      throw new InputError('clips are kept beside the file, so save it first with Ctrl-S');
  }

  /** Makes a WAV file a piece's clip. A scenario with no folder of clips gets one that no other game has. */
  private store(piece: string, source: string): void {
    const { bench } = this;
    const { files } = bench.app.host;
    const bytes = files.read(source);
    if (!/^RIFF....WAVE/s.test(String.fromCharCode(...bytes.subarray(0, 12))))
      throw new InputError('this is not a WAV file');
    const { clips = freeName(files, bench.file.path ?? '', DEFAULT_FOLDER) } = bench.draft.scenario;
    bench.attach('add a clip', clipIn(clips, piece), bytes, setFields({ clips }));
  }
}
