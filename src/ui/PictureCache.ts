// The images beside a game's file or in its questions, decoded in the background.
import type { Raster } from '../core/pictures/imageFile.js';
import { messageOf } from '../core/text/InputError.js';
import { bytesOf } from '../questions/pictures/image.js';
import type { App } from './App.js';

/** Decodes one image at a time, those on the screen first. */
export class PictureCache {
  /** Null for one that could not be read. */
  private readonly known = new Map<string, Raster | null>();
  private waiting: string[];
  private isWorking = false;

  /** `path` is the game's file, if it has one, and `names` are the images to get ready. `signal` calls the work off. */
  constructor(
    private readonly app: App,
    private readonly path: string | undefined,
    private readonly signal?: AbortSignal,
    names: readonly string[] = [],
  ) {
    this.waiting = path === undefined ? [] : [...names];
    void this.work();
  }

  /** An image, by its name or its data URL; null if there is none to be had, and nothing until it is ready, when a frame is drawn. */
  get(name: string): Raster | null | undefined {
    if (this.path === undefined && !isCarried(name)) return null;
    if (!this.known.has(name)) {
      this.waiting = [name, ...this.waiting.filter((each) => each !== name)];
      void this.work();
    }
    return this.known.get(name);
  }

  /** Works through those that are waiting. A failure is a warning. */
  private async work(): Promise<void> {
    const { app, path = '', signal } = this;
    const { files, workers } = app.host;
    if (this.isWorking) return;
    this.isWorking = true;
    for (let name; !signal?.aborted && (name = this.waiting.shift()) !== undefined;) {
      if (this.known.has(name)) continue;
      try {
        const bytes = isCarried(name) ? bytesOf(name) : files.read(files.under(path, name));
        this.known.set(name, (await workers.run('thumbnail', bytes, { signal })) as Raster);
      } catch (error) {
        this.known.set(name, null);
        if (!signal?.aborted)
          app.warn(`${isCarried(name) ? 'This question' : name}: ${messageOf(error)}`);
      }
      app.requestFrame(0);
    }
    this.isWorking = false;
  }
}

/** Whether a name is the image itself. */
function isCarried(name: string): boolean {
  return name.startsWith('data:');
}
