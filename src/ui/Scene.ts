// One screenful of the game.
import type { Canvas } from './draw/Canvas.js';
import type { Form } from './Form.js';
import type { Mouse } from './Host.js';

/** Draws itself and takes input. It never exits the process. */
export interface Scene {
  /** Whether it is drawn over the scene below it, dimmed. */
  readonly isOverlay?: boolean;
  /** Whether it draws its own frames by a clock, so that an input needs none. */
  readonly isSelfPaced?: boolean;
  draw(canvas: Canvas): void;
  /** The same as data, for a page; nothing, to leave the last screen up. A scene that no page opens needs none. */
  form?(): Form | undefined;
  onKey(key: string): void;
  onRelease?(key: string): void;
  /** Called when the player's attention is elsewhere: the focus is lost, the size changes or the program stops. */
  onInterrupt?(): void;
  /** Gets whatever no hotspot took. */
  onMouse?(mouse: Mouse): void;
  onPaste?(text: string): void;
  /** Called when it becomes the top scene, and when it stops being that. */
  onShow?(): void;
  onHide?(): void;
  /** Puts anything that must not be lost on disk. Never rejects. */
  save?(): Promise<void>;
  /** Called once, when it is removed. */
  onClose?(): void;
}
