// The modes' faces, loaded once.
import { Faces } from '../../src/app/ModeUis.js';

export const FACES = await Faces.load();
