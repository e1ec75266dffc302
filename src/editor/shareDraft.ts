// The editor's Share: the game as it stands, as one web page.
import { InputError } from '../core/text/InputError.js';
import { prepareGame } from '../catalog/modes.js';
import type { GameSpec } from '../engine/Rules.js';
import type { Files } from '../store/Files.js';
import { askText, confirmReplacing } from '../ui/widgets/ask.js';
import { inform } from '../ui/widgets/Dialog.js';
import { load } from '../ui/widgets/LoadingScene.js';
import { packGame } from '../app/share/pack.js';
import { pageOf } from '../app/share/page.js';
import type { GameApp } from '../app/GameApp.js';

/** Asks for a name, and whether to replace a file that has it. `path` is the game's own file, if it has one, among `files`. */
export function shareDraft(
  app: GameApp,
  files: Files,
  spec: GameSpec,
  path: string | undefined,
): void {
  const { pageProgram } = app.host;
  askText(
    app,
    'Share',
    'It plays in any browser, with no network. Which name?',
    `${spec.title.replace(/\.\w+$/, '')}.html`,
    (name) => {
      const out = files.typed(name);
      if (name === '' || out === path)
        throw new InputError('Type a name of its own, such as game.html.');
      const make = async (): Promise<void> => {
        const packed = await packGame(files, await prepareGame(spec), {}, path);
        const page = pageOf(
          { ...packed, animation: true, sound: true },
          pageProgram?.(spec.mode) ?? '',
        );
        files.write(new Map([[out, page]]));
      };
      const write = (): void =>
        load(app, 'Sharing', make, () =>
          inform(app, 'Shared', `Send ${out} to anyone, or put it on a web site.`),
        );
      confirmReplacing(app, out, write);
    },
  );
}
