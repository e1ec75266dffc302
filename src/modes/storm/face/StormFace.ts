// x
import { Face } from '../../Face.js';
export class StormFace extends Face {
  readonly help = ['x'];
}
