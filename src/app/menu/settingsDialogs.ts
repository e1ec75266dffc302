// The menu's Settings.
import type { App } from '../../ui/App.js';
import { centred, type Canvas } from '../../ui/draw/Canvas.js';
import { drawBox } from '../../ui/draw/frame.js';
import { textPart, type Form } from '../../ui/Form.js';
import { Keymap, PRESETS } from '../../ui/Keymap.js';
import type { Scene } from '../../ui/Scene.js';
import { drawHints, type Command } from '../../ui/widgets/commands.js';
import { Dialog } from '../../ui/widgets/Dialog.js';
import type { Item } from '../../ui/widgets/List.js';
import type { GameApp } from '../GameApp.js';

const NEXT_BOARD = { usual: 'tiles', tiles: 'characters', characters: 'usual' } as const;

/** Each choice takes effect, and is stored, at once. Keys and the editor have rows only where there are any. */
export function showSettings(app: GameApp): void {
  const { preferences } = app;
  const hasKeys = !app.host.display.isTouched;
  const toggle = (
    label: string,
    name: 'animation' | 'sound' | 'hidesAnswer' | 'opensLastEdited',
  ): Item => ({
    label,
    detail: preferences.settings[name] ? 'on' : 'off',
    isOn: preferences.settings[name],
    run: () => preferences.change({ [name]: !preferences.settings[name] }),
  });
  const items = (): Item[] => {
    const { settings, keymap } = preferences;
    const presets = Object.keys(PRESETS);
    const nextPreset = presets[(presets.indexOf(keymap.preset ?? '') + 1) % presets.length];
    const keys = [
      {
        label: 'Keys',
        detail: keymap.preset ?? 'your own',
        run: () => preferences.change({ bindings: PRESETS[nextPreset] }),
      },
      { label: 'Change single keys...', run: () => showBindings(app) },
    ];
    const board = {
      label: 'Board',
      detail: settings.board === 'usual' ? "each game's own" : settings.board,
      run: () => preferences.change({ board: NEXT_BOARD[settings.board] }),
    };
    return [
      ...(hasKeys ? keys : []),
      {
        label: 'Colours',
        detail: settings.palette,
        run: () =>
          preferences.change({
            palette: settings.palette === 'standard' ? 'colour-blind' : 'standard',
          }),
      },
      ...(app.hasBothBoards ? [board] : []),
      toggle('Animation', 'animation'),
      toggle('Sound', 'sound'),
      toggle('With sound, keep answers out of captions', 'hidesAnswer'),
      ...(app.editor ? [toggle('Start by playing the file edited last', 'opensLastEdited')] : []),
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
  private readonly commands: Command[] = [
    { keys: ['escape'], label: 'back', run: () => this.app.remove(this) },
  ];

  constructor(
    private readonly app: App,
    private readonly standard: string,
  ) {}

  /** Says what is wanted. */
  draw(canvas: Canvas): void {
    const inner = drawBox(canvas, centred(canvas.bounds, 60, 7), 'New key');
    const [request, note] = this.text;
    canvas.centredText(inner, inner.y + 1, request);
    canvas.centredText(inner, inner.y + 2, note, { fg: 'soft' });
    drawHints(canvas, { ...inner, y: inner.y + 4 }, this.commands);
  }

  /** As Scene says. */
  form(): Form {
    return { title: 'New key', parts: [textPart(this.text)], commands: this.commands };
  }

  /** What is wanted, and a note on it. */
  private get text(): string[] {
    const meaning = this.app.preferences.keymap.meanings[this.standard];
    return [`Press the key for "${meaning}".`, 'If it is taken, the two keys swap.'];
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
