// What the scenes need of a terminal. Tests and benchmarks supply their own.
import type { Canvas } from './draw/Canvas.js';

/** A screen that shows whole frames. */
export interface Display {
  readonly width: number;
  readonly height: number;
  /** Whether it can show more than ASCII. */
  readonly unicode: boolean;
  /** 0, 16 or 256. */
  readonly colours: number;
  show(canvas: Canvas): void;
}
