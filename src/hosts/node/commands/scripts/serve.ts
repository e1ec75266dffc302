// `escape serve [FILE]`: many games in one process, over standard input and output.
import { drawSeed } from '../../../../store/seeds.js';
import { allowBlocking, standardInput, standardOutput } from '../../pipe/descriptors.js';
import { Output } from '../../pipe/Output.js';
import { answerLines } from '../../serve/answerLines.js';
import { GameServer } from '../../serve/GameServer.js';
import type { GameFlags } from '../../cli/flags.js';
import { openRequired } from '../../cli/openGame.js';

/** Serves until standard input ends. */
export async function serve(
  file: string | undefined,
  flags: GameFlags & { fog?: boolean },
): Promise<void> {
  const model = await openRequired('escape serve', file, flags, '');
  const server = new GameServer(model, () => flags.seed ?? drawSeed(), flags.fog);
  allowBlocking();
  await answerLines(server, standardInput(), new Output(standardOutput));
}
