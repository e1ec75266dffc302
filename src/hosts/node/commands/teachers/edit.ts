// `escape edit FILE`: the editor.
import { resolve } from 'node:path';
import { InputError } from '../../../../core/text/InputError.js';
import { chooseDriver } from '../../drivers/drivers.js';
import type { GameFlags, OutputFlags } from '../../cli/flags.js';
import { pathOf } from '../../cli/openGame.js';

/** Opens a game's file, or starts a new one under that name. */
export async function edit(file: string, flags: OutputFlags & GameFlags): Promise<void> {
  if (chooseDriver(flags) !== 'screen') throw new InputError('the editor needs a full terminal');
  const { driveScreen } = await import('../../drivers/driveScreen.js');
  await driveScreen(flags, { scene: 'edit', path: resolve(pathOf(file)), mode: flags.mode });
}
