// `escape edit FILE`: the editor.
import { resolve } from 'node:path';
import { InputError } from '../../../../core/text/InputError.js';
import { chooseDriver } from '../drivers.js';
import type { GameFlags, OutputFlags } from '../flags.js';
import { pathOf } from '../openGame.js';

/** Opens a game's file, or starts a new one under that name. */
export async function edit(file: string, flags: OutputFlags & GameFlags): Promise<void> {
  if (chooseDriver(flags) !== 'screen') throw new InputError('the editor needs a full terminal');
  const { driveScreen } = await import('../driveScreen.js');
  await driveScreen(flags, { scene: 'edit', path: resolve(pathOf(file)), mode: flags.mode });
}
