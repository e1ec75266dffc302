// Opening a game that has been loaded, after the one question that may come first.
import { capitalized } from '../../core/text/phrases.js';
import { prepareGame } from '../../modes/modes.js';
import { Recorder } from '../../recording/Recorder.js';
import { Dialog } from '../../ui/widgets/Dialog.js';
import type { PlayRoute } from '../Route.js';
import type { Shell } from '../Shell.js';
import { PlayScene } from './PlayScene.js';

/** Where a new game's words have categories, the child may pick one. */
export function openPlay(app: Shell, recorder: Recorder, route: PlayRoute): void {
  const { spec, categories = [] } = recorder.prepared;
  const play = (): void => app.push(new PlayScene(app, recorder, route));
  if (!recorder.isBlank || categories.length === 0 || spec.options.category !== undefined)
    return play();
  const choices = categories.map((category) => ({
    label: capitalized(category),
    run: () =>
      app.visit({
        ...route,
        load: async () =>
          new Recorder(await prepareGame({ ...spec, options: { ...spec.options, category } })),
      }),
  }));
  const items = [{ label: 'All the words', run: play }, ...choices];
  app.push(
    new Dialog(app, { title: 'Which words?', width: 36, items: () => items, onCancel: play }),
  );
}
