// The modes' faces, loaded once.
import { Faces } from '../../src/app/Faces.js';

export const FACES = await Faces.load();
