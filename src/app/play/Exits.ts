// The ways out of a game in play: pause, restart, the editor, the menu and quitting.
import { modeNamed } from '../../catalog/modes.js';
import { isPersonal } from '../../engine/playerNames.js';
import { isQuiz, isLetterGame, type GameSpec } from '../../engine/Rules.js';
import type { Autosave } from '../../recording/Autosave.js';
import { Recorder } from '../../recording/Recorder.js';
import { drawSeed } from '../../store/seeds.js';
import type { Scene } from '../../ui/Scene.js';
import { askChoice } from '../../ui/widgets/ask.js';
import type { Command } from '../../ui/widgets/commands.js';
import { Dialog } from '../../ui/widgets/Dialog.js';
import type { Item } from '../../ui/widgets/List.js';
import { LESSONS, MAZES } from '../../store/catalogue.js';
import { entriesOf, launcherFor } from '../menu/launcher.js';
import { startGame } from '../menu/newGames.js';
import { playListed } from '../menu/shelves.js';
import type { PlayRoute } from '../Route.js';
import type { GameApp } from '../GameApp.js';
import { askGrownUp, pauseLesson } from '../endings/childScenes.js';
import type { ControlledScene } from './GridControls.js';

/** The mode that each one's ending offers, where that is not the degree. */
const LEADS_TO: Readonly<Record<string, string>> = {
  classic: 'semester',
  scenario: 'semester',
  degree: 'storm',
  storm: 'expedition',
};

/** What each of those is, for one who has not met it. */
const KINDS: Readonly<Record<string, string>> = {
  semester: 'fifty puzzles',
  degree: 'a run, with cards',
  storm: 'in real time',
  expedition: 'a roguelike',
};

/** An unfinished game stays saved, whichever is taken. A play-test's all lead back to the editor. */
export class Exits {
  /** `scene` is the one that plays `recorder`'s game. */
  constructor(
    private readonly app: GameApp,
    private readonly scene: Scene &
      Pick<ControlledScene, 'atCostOfRank'> & {
        ownExits(): Item[];
        readonly giveUp: (() => void) | undefined;
      },
    private readonly recorder: Recorder,
    private readonly route: PlayRoute,
    private readonly autosave: Autosave | undefined,
  ) {}

  /** The keys that cannot be rebound. */
  commands(): Command[] {
    if (this.route.kind === 'test') {
      const close = (): void => this.app.remove(this.scene);
      return [
        { keys: ['escape', 'ctrl-e'], label: 'editor', help: 'Return to the editor', run: close },
      ];
    }
    const help = this.isLocked
      ? 'Pause: go on, or leave'
      : 'Pause: resume, restart or go to the menu';
    return [...this.editing(), { keys: ['escape'], label: 'pause', help, run: () => this.pause() }];
  }

  /** Whether it is a child's game or a quiz, whose player must not stray into the editor. */
  get isLocked(): boolean {
    const { prepared } = this.recorder;
    return !this.route.kind && (isLetterGame(prepared) || isQuiz(prepared));
  }

  /** The keys that open the editor, if there is one. */
  editing(): Command[] {
    const run = (): void => (this.isLocked ? askGrownUp(this.app, () => this.edit()) : this.edit());
    return this.isEditable
      ? [{ keys: ['ctrl-e', 'shift-escape'], help: 'Open this game in the editor', run }]
      : [];
  }

  /** What can follow a game that is over, or given up. Something new comes first. */
  sequels(): Item[] {
    const { app, recorder, route } = this;
    const modes = [LEADS_TO[recorder.prepared.spec.mode] ?? 'degree'];
    if (!this.isLocked) return [...(route.kind ? [] : this.otherGames()), ...this.leadingTo(modes)];
    // The menu has the editor, and another game leads there.
    const mayStray = recorder.outcome !== 'playing' || this.isBundled || app.host.staysOpen;
    return [
      { label: 'Another round', run: () => this.startAnew() },
      ...(mayStray ? [...this.invitations(modes), ...this.waysOut] : this.waysOut.slice(-1)),
    ];
  }

  /** The games of some modes, playing again, and the ways out. */
  leadingTo(modes: readonly string[], again = (): void => this.restart()): Item[] {
    const replay = { label: 'Play it again', run: again };
    return [...(this.route.kind ? [] : this.invitations(modes)), ...this.items(replay)];
  }

  /** Starts a game like this one, with another seed. One that counts for a person asks again who is playing, and a child which words. */
  startAnew(): void {
    const { app, recorder, route } = this;
    const { prepared, notes } = recorder;
    const { generated, ...spec } = prepared.spec;
    const { player, category } = app.flags;
    const makeSpec = (): GameSpec => ({
      ...spec,
      seed: (isQuiz(prepared) ? app.flags.quizSeed : undefined) ?? drawSeed(),
      options: isLetterGame(prepared)
        ? {
            ...spec.options,
            player,
            category: player ? spec.options.category : category,
            weights: undefined,
          }
        : spec.options,
      sources: generated ? {} : spec.sources,
    });
    const name = isPersonal(prepared) ? undefined : notes.name;
    app.remove(this.scene);
    startGame(app, makeSpec, { name, file: route.file, path: route.path });
  }

  /** The mode's own idea; or the next bundled maze, and a game like this one. */
  private otherGames(): Item[] {
    const { app, route } = this;
    const { prepared } = this.recorder;
    const mode = modeNamed(prepared.spec.mode);
    const own = app.modeUis.of(prepared).sequelTo(prepared, launcherFor(app, mode));
    if (own || mode.isSeedless) return own ? [own] : [];
    const label =
      prepared.spec.generated || !mode.file ? `New ${mode.name}` : 'New game in this maze';
    const another = { label, run: () => this.startAnew() };
    const at = MAZES.findIndex(({ file }) => route.path === app.host.files.bundled(file));
    const next = at < 0 ? undefined : MAZES.at(at + 1);
    if (!next) return [another];
    const run = (): void => {
      app.go({ scene: 'menu' });
      playListed(app, next);
    };
    return [{ label: `Next maze: ${next.name}`, run }, another];
  }

  /** A row for each of some modes that the program has. */
  private invitations(names: readonly string[]): Item[] {
    const { app } = this;
    return names.flatMap((name) =>
      entriesOf(app, name)
        .slice(0, 1)
        .map(({ label, run }) => ({
          label: `Try the ${label.replace(/^The /, '')}`,
          detail: KINDS[name],
          run: () => {
            app.go({ scene: 'menu' });
            run?.();
          },
        })),
    );
  }

  /** A row that starts again, and the ways out. In a play-test the editor comes first. */
  private items(restart: Item): Item[] {
    return this.route.kind === 'test'
      ? [{ label: 'Back to the editor', run: () => this.app.remove(this.scene) }, restart]
      : [restart, ...this.waysOut];
  }

  /** The menu, if there is one, and last of all leaving. */
  private get waysOut(): Item[] {
    const { app } = this;
    const quit = { hotkey: app.preferences.keymap.pressedFor('Q'), run: () => app.exit() };
    if (app.host.staysOpen) return [{ label: 'Menu', ...quit }];
    return [
      ...(this.route.kind ? [] : [{ label: 'Menu', run: () => app.go({ scene: 'menu' }) }]),
      { label: 'Quit', ...quit },
    ];
  }

  /** Quits on a yes; a play-test just ends. */
  askToQuit(): void {
    const { app } = this;
    if (this.route.kind === 'test') return app.remove(this.scene);
    const { giveUp } = this.scene;
    const leave = (): void => app.exit();
    const choices = giveUp
      ? [
          { label: 'No: keep playing', hotkey: 'N', run: () => undefined },
          { label: 'Yes: give up, and hand in what I have', hotkey: 'Y', run: giveUp },
          { label: 'Leave now, and go on later', hotkey: 'L', run: leave },
        ]
      : [
          { label: 'No', hotkey: 'N', run: () => undefined },
          { label: 'Yes', hotkey: 'Y', run: leave },
        ];
    // Only a write that has been tried can tell whether the game is safe.
    void this.autosave?.flush().then(() => app.requestFrame(0));
    const text = (): string[] =>
      giveUp
        ? ['Give this game up?', ...(this.fate ? [`Or leave it for now. ${this.fate}`] : [])]
        : [`Leave this game? ${this.fate}`];
    const width = giveUp ? 64 : undefined;
    const title = app.host.staysOpen ? 'Leave?' : 'Quit?';
    app.push(new Dialog(app, { title, ink: 'warning', width, text, items: () => choices }));
  }

  /** What has become of the save, if there is anything to save. */
  private get fate(): string {
    if (!this.autosave?.isNeeded) return '';
    if (this.autosave.hasFailed) return 'It could not be saved.';
    return `It is saved${this.app.host.command ? ', and "escape resume" goes on with it' : ''}.`;
  }

  /** Whether it is one of the menu's own games, from which there is no harm in going back there. */
  private get isBundled(): boolean {
    const { files } = this.app.host;
    return LESSONS.some(({ file }) => this.route.path === files.bundled(file));
  }

  /** On a device that children share, what asks again who is playing. */
  private get changePlayer(): (() => void) | undefined {
    const { isShared, player } = this.app.flags;
    return isShared && !player ? () => this.startAnew() : undefined;
  }

  /** Whether any editor opens this game. */
  private get isEditable(): boolean {
    return this.app.editor?.canOpen(this.recorder.prepared.spec.sources) ?? false;
  }

  /** The pause menu. */
  pause(): void {
    const { prepared } = this.recorder;
    if (this.isLocked && isLetterGame(prepared) && !this.scene.giveUp)
      return pauseLesson(this.app, prepared.lesson, this.editing(), this.changePlayer);
    if (this.isLocked)
      return askChoice(this.app, 'Paused', [
        { label: 'Go on', run: () => undefined },
        ...(this.isBundled ? this.waysOut.slice(0, 1) : []),
        { label: 'Leave', run: () => this.askToQuit() },
      ]);
    const edit = { label: 'Edit', detail: 'Ctrl-E', hotkey: 'CTRL-E', run: () => this.edit() };
    const restart = { label: 'Restart', run: () => this.restart() };
    const items = [
      { label: 'Resume', run: () => undefined },
      ...this.scene.ownExits(),
      ...this.items(restart).toSpliced(1, 0, ...(this.isEditable ? [edit] : [])),
    ];
    this.app.push(new Dialog(this.app, { title: 'Paused', width: 36, items: () => items }));
  }

  /** Opens the editor over the game, which goes on unchanged unless the player restarts it. */
  private edit(): void {
    const { prepared } = this.recorder;
    const open = (): void =>
      this.app.visit({ scene: 'edit', path: this.route.path, game: prepared.spec });
    if (this.app.modeUis.of(prepared).hidesMap)
      this.scene.atCostOfRank('The editor shows the whole map, which', open);
    else open();
  }

  /** Starts the same game afresh. */
  private restart(): void {
    const { app, recorder, autosave } = this;
    const load = async (): Promise<Recorder> => {
      await autosave?.flush();
      const fresh = new Recorder(recorder.prepared);
      // The seed is the same, so what a hint told is still known.
      Object.assign(fresh.notes, { name: recorder.notes.name, hinted: recorder.notes.hinted });
      return fresh;
    };
    const restarts = recorder.outcome === 'playing' ? autosave?.path : undefined;
    app.remove(this.scene);
    app.visit({ ...this.route, load, predecessor: undefined, restarts });
  }
}
