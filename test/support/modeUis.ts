// The modes' modeUis, loaded once.
import { ModeUis } from '../../src/app/ModeUis.js';

export const MODE_UIS = await ModeUis.load();
