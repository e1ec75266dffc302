// Opening a game that has been loaded, after the one question that may come first.
import { capitalized } from '../../core/text/phrases.js';
import { prepareGame } from '../../modes/modes.js';
import { Recorder } from '../../recording/Recorder.js';
import { Dialog } from '../../ui/widgets/Dialog.js';
import type { PlayRoute } from '../Route.js';
import type { Shell } from '../Shell.js';
import { PlayScene } from './PlayScene.js';

/** A new game's mode may first offer a choice that only the game's file has the values for. */
export function openPlay(app: Shell, recorder: Recorder, route: PlayRoute): void {
  const { prepared } = recorder;
  const play = (): void => app.push(new PlayScene(app, recorder, route));
  const choice = recorder.isBlank && app.faces.of(prepared).choiceBefore(prepared);
  if (!choice) return play();
  const playWith = (value: string): void => {
    const options = { ...prepared.spec.options, [choice.option]: value };
    app.visit({
      ...route,
      load: async () => new Recorder(await prepareGame({ ...prepared.spec, options })),
    });
  };
  const items = [
    { label: choice.unset, run: play },
    ...choice.values.map((value) => ({ label: capitalized(value), run: () => playWith(value) })),
  ];
  app.push(
    new Dialog(app, { title: choice.question, width: 36, items: () => items, onCancel: play }),
  );
}
