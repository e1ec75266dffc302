// What a mode's entries and scenes may do.
import type { Launcher, MenuEntry } from '../../engine/Launcher.js';
import type { Mode } from '../../engine/Mode.js';
import { modeNamed, prepareGame } from '../../catalog/modes.js';
import type { GameNavigator } from '../../engine/GameRenderer.js';
import type { GameSpec, PreparedGame } from '../../engine/Rules.js';
import { Recorder } from '../../recording/Recorder.js';
import { Replay } from '../../recording/Replay.js';
import { load } from '../../ui/widgets/LoadingScene.js';
import type { PlayRoute } from '../Route.js';
import type { GameApp } from '../GameApp.js';
import { playFile, startGame } from './newGames.js';
import { startOrResume, wayBackFor } from './savedGames.js';
import { SetUp } from './SetUp.js';

/** The launcher for one mode. */
export function launcherFor(app: GameApp, mode: Mode): Launcher {
  return {
    app,
    start(makeSpec) {
      app.go({ scene: 'menu' });
      startGame(app, makeSpec);
    },
    playBundled: (file = mode.file?.bundled ?? '') =>
      playFile(app, app.host.files.bundled(file), { file }),
    startOrResume: (makeSpec) => startOrResume(app, makeSpec),
    setUp: (form) => new SetUp(app, mode, form).ask(0, {}),
  };
}

/** The ways from a game to others of the same file. */
export function navigatorFor(
  app: GameApp,
  { spec }: PreparedGame,
  { file, path, kind }: PlayRoute,
): GameNavigator {
  const watch = async (options: GameSpec['options'], keys: string): Promise<Replay> => {
    const recorder = new Recorder(await prepareGame({ ...spec, options }));
    for (const key of keys) recorder.step(key);
    return Replay.open(recorder.toRecording());
  };
  const play = (options: GameSpec['options']): void =>
    app.visit({
      scene: 'play',
      kind,
      path,
      load: async () => new Recorder(await prepareGame({ ...spec, options })),
    });
  return {
    app,
    isKept: !kind,
    isShared: app.flags.isShared === true,
    path,
    launcher: launcherFor(app, modeNamed(spec.mode)),
    goOn: (options) =>
      kind ? play(options) : startOrResume(app, () => ({ ...spec, options }), { file, path }),
    wayBackFor: (name) => wayBackFor(app, name, spec),
    watch: (options, keys) =>
      load(
        app,
        'Opening',
        () => watch(options, keys),
        (replay) => app.visit({ scene: 'replay', replay }),
      ),
    toMenu: () => app.go({ scene: 'menu' }),
  };
}

/** The menu's entries that the modes give, or that the one with a name does. */
export function entriesOf(app: GameApp, name?: string): MenuEntry[] {
  return [...app.modeUis.all].flatMap(([mode, ui]) =>
    mode.name === (name ?? mode.name) ? ui.entries(launcherFor(app, mode)) : [],
  );
}
