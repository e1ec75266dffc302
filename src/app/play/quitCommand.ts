// The key that leaves a game in play.
import type { Host } from '../../ui/Host.js';
import type { Command } from '../../ui/widgets/commands.js';

/** Where there is no quitting it has no button, as the pause has the ways out. */
export function quitCommand({ staysOpen }: Host, keys: string[], run: () => void): Command {
  return staysOpen
    ? { keys, help: 'Leave this game, after asking', run }
    : { keys, label: 'quit', help: 'Quit, after asking', run };
}
