// Has jobs done in a worker that runs the desk's own script or, where that is refused, on the page.
// The worker asks the page for pictures' pixels, as not every browser gives a worker a canvas.
import type { PictureCodec } from '../../../../core/pictures/pixels.js';
import { InputError } from '../../../../core/text/InputError.js';
import { doJob, type JobMessage, type Progress } from '../../../../core/Workers.js';
import { canvasCodec } from './canvasCodec.js';
import { Jobs } from './Jobs.js';

/** A job to do, and the port on which to tell what comes of it. */
type Order = MessageEvent<{ name: string; input: unknown[] }>;
/** Passes an order on. */
type Send = (order: Order['data'], ports: MessagePort[]) => void;
/** Gives the jobs that report to a Progress. */
type Staff = (progress: Progress) => object;

/** The page's side. */
export class Backroom {
  private readonly send: Promise<Send>;

  /** `script` is the desk's own. */
  constructor(script: string) {
    const here: Send = (data, ports) =>
      void setTimeout(
        serve,
        50,
        { data, ports },
        (progress: Progress) => new Jobs(canvasCodec, progress),
      );
    this.send = new Promise<Send>((resolve, reject) => {
      const worker = new Worker(
        URL.createObjectURL(new Blob([script], { type: 'text/javascript' })),
      );
      worker.onerror = reject;
      worker.onmessage = (order: Order) =>
        order.data
          ? serve(order, () => canvasCodec)
          : resolve((data, ports) => worker.postMessage(data, ports));
    }).catch(() => here);
  }

  /** Rejects with an InputError if the job throws one. */
  async run<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>,
    progress?: Progress,
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return ask(await this.send, name, input, progress) as Awaited<ReturnType<Jobs[Name]>>;
  }
}

/** The worker's side. Its first message says that it has started. */
export function serveJobs(): void {
  const send: Send = (data, ports) => postMessage(data, { transfer: ports });
  const codec = {
    decode: (...input) => ask(send, 'decode', input),
    encode: (...input) => ask(send, 'encode', input),
  } as PictureCodec;
  self.onmessage = (order: Order) => serve(order, (progress) => new Jobs(codec, progress));
  postMessage(null);
}

/** Sends an order, and waits for its output. */
function ask(send: Send, name: string, input: unknown[], progress?: Progress): Promise<unknown> {
  const { port1: own, port2: other } = new MessageChannel();
  return new Promise((resolve, reject) => {
    own.onmessage = ({ data }: MessageEvent<JobMessage>) => {
      if ('share' in data) return progress?.(data.share);
      own.close();
      if ('output' in data) resolve(data.output);
      else reject('refusal' in data ? new InputError(data.refusal) : new Error(data.fault));
    };
    send({ name, input }, [other]);
  });
}

/** Carries out an order. */
function serve({ data, ports: [port] }: Pick<Order, 'data' | 'ports'>, staff: Staff): void {
  const job = async (input: unknown[], progress: Progress): Promise<unknown> => {
    const jobs = staff(progress);
    return Reflect.apply(Reflect.get(jobs, data.name), jobs, input);
  };
  doJob({ [data.name]: job }, data, (message) => port.postMessage(message));
}
