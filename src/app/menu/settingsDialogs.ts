// The menu's Settings.
import type { App } from '../../ui/App.js';
import { centred, type Canvas } from '../../ui/draw/Canvas.js';
import { drawBox } from '../../ui/draw/frame.js';
import { Keymap, PRESETS } from '../../ui/Keymap.js';
import type { Scene } from '../../ui/Scene.js';
import { drawHints } from '../../ui/widgets/commands.js';
import { Dialog } from '../../ui/widgets/Dialog.js';
import type { Item } from '../../ui/widgets/List.js';

/** Each choice takes effect, and is stored, at once. */
export function showSettings(app: App): void {
  const { preferences } = app;
  const toggle = (
    label: string,
    name: 'animation' | 'sound' | 'hidesAnswer' | 'opensLastEdited',
  ): Item => ({
    label,
    detail: preferences.settings[name] ? 'on' : 'off',
    run: () => preferences.change({ [name]: !preferences.settings[name] }),
  });
  const items = (): Item[] => {
    const { settings, keymap } = preferences;
    const presets = Object.keys(PRESETS);
    const nextPreset = presets[(presets.indexOf(keymap.preset ?? '') + 1) % presets.length];
    return [
      {
        label: 'Keys',
        detail: keymap.preset ?? 'your own',
        run: () => preferences.change({ bindings: PRESETS[nextPreset] }),
      },
      { label: 'Change single keys...', run: () => showBindings(app) },
      {
        label: 'Colours',
        detail: settings.palette,
        run: () =>
          preferences.change({
            palette: settings.palette === 'standard' ? 'colour-blind' : 'standard',
          }),
      },
      toggle('Animation', 'animation'),
      toggle('Sound', 'sound'),
      toggle('With sound, keep answers out of captions', 'hidesAnswer'),
      toggle('Start by playing the file edited last', 'opensLastEdited'),
    ];
  };
  app.push(new Dialog(app, { title: 'Settings', width: 60, items, staysOpen: true }));
}

/** Lists every key that can be rebound. */
function showBindings(app: App): void {
  const items = (): Item[] =>
    Object.entries(app.preferences.keymap.meanings).map(([standard, meaning]) => ({
      label: meaning,
      detail: app.preferences.keymap.pressedFor(standard),
      run: () => app.push(new KeyCatcher(app, standard)),
    }));
  app.push(new Dialog(app, { title: 'Keys', items, staysOpen: true }));
}

/** Waits for the key to bind. */
class KeyCatcher implements Scene {
  readonly isOverlay = true;

  constructor(
    private readonly app: App,
    private readonly standard: string,
  ) {}

  /** Says what is wanted. */
  draw(canvas: Canvas): void {
    const inner = drawBox(canvas, centred(canvas.bounds, 60, 7), 'New key');
    canvas.centredText(
      inner,
      inner.y + 1,
      `Press the key for "${this.app.preferences.keymap.meanings[this.standard]}".`,
    );
    canvas.centredText(inner, inner.y + 2, 'If it is taken, the two keys swap.', { fg: 'soft' });
    drawHints(canvas, { ...inner, y: inner.y + 4 }, [
      { keys: ['escape'], label: 'back', run: () => this.app.remove(this) },
    ]);
  }

  /** Keys that cannot be bound are ignored. */
  onKey(key: string): void {
    const { preferences } = this.app;
    if (Keymap.canBind(key))
      preferences.change({ bindings: preferences.keymap.rebound(this.standard, key) });
    else if (key !== 'escape') return;
    this.app.remove(this);
  }
}
