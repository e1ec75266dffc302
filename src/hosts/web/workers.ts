// Jobs in a browser: each in a worker that runs the page's own script, or where that is refused, on the page.
import type { Raster } from '../../core/pictures/imageFile.js';
import { fitted } from '../../core/pictures/rasters.js';
import { awaitJob, doJob, type JobMessage, type Workers } from '../../core/Workers.js';
import { JOBS } from '../../catalog/jobs.js';

/** More pixels a side than a card has on a sharp screen. */
const SIDE = 1600;

/** Workers for a page whose script is `script`. */
export function browserWorkers(script: string): Workers {
  let address: string | undefined;
  return {
    cores: 1,
    run(name, input, controls = {}) {
      if (name === 'thumbnail') return thumbnail(input as Uint8Array);
      return awaitJob(controls, (post) => {
        const doHere = (): void => void setTimeout(() => doJob(JOBS, { name, input }, post));
        try {
          const worker = new Worker(
            (address ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }))),
          );
          worker.onmessage = ({ data }: MessageEvent<JobMessage>) => post(data);
          worker.onerror = doHere;
          worker.postMessage({ name, input });
          return () => worker.terminate();
        } catch {
          doHere();
          return () => undefined;
        }
      });
    },
  };
}

/** In a worker: does the job that the page sends. */
export function serveJob(): void {
  self.onmessage = ({ data }) => doJob(JOBS, data, (message) => postMessage(message));
}

/** An image's pixels, upright and on white, as the browser decodes it. */
async function thumbnail(bytes: Uint8Array): Promise<Raster> {
  const image = await createImageBitmap(new Blob([bytes as BlobPart]));
  const [width, height] = fitted(image, Math.min(SIDE, image.width), Math.min(SIDE, image.height));
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
  ) as CanvasRenderingContext2D;
  Object.assign(context, { fillStyle: '#fff', imageSmoothingQuality: 'high' });
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  const view = new DataView(context.getImageData(0, 0, width, height).data.buffer);
  return {
    width,
    height,
    colours: Int32Array.from(
      { length: width * height },
      (_, index) => view.getUint32(4 * index) >>> 8,
    ),
  };
}
