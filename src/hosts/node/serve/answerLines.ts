// The framing of `escape serve`: one line out for each line in.
import { messageOf } from '../../../core/text/InputError.js';
import { plural } from '../../../core/text/phrases.js';
import type { Output } from '../pipe/Output.js';
import { refusalOf, type GameServer } from './GameServer.js';

const LONGEST_LINE = 1 << 24;

/** Answers until the input ends, or nobody reads the output any more. */
export async function answerLines(
  server: GameServer,
  pieces: AsyncIterable<string>,
  output: Output,
): Promise<void> {
  let begun = '';
  for await (const piece of pieces) {
    const parts = piece.split('\n');
    for (const [index, part] of parts.entries()) {
      // Of a line that is too long, no more is kept than shows that it is.
      if (begun.length <= LONGEST_LINE) begun += part;
      if (index === parts.length - 1) break;
      await answerLine(server, begun, output);
      begun = '';
    }
    if (!(await output.flush())) return;
  }
  if (begun.trim()) await answerLine(server, begun, output);
  await output.flush();
}

/** Writes the answer to one request, or to an array of them. */
async function answerLine(server: GameServer, line: string, output: Output): Promise<void> {
  const { asked, problem } = parsed(line);
  if (Array.isArray(asked)) {
    output.mark('[');
    for (let index = 0; index < asked.length; index++) {
      if (index > 0) output.mark(',');
      server.answer(asked[index], output);
      if (output.isFull) await output.send();
    }
    output.mark(']');
  } else if (problem) output.json(refusalOf(problem));
  else server.answer(asked, output);
  output.mark('\n');
  if (output.isFull) await output.send();
}

/** What a line holds, or why it cannot be read. */
function parsed(line: string): { asked?: unknown; problem?: string } {
  if (line.length > LONGEST_LINE)
    return { problem: `a line may have at most ${plural(LONGEST_LINE, 'character')}` };
  try {
    return { asked: JSON.parse(line) };
  } catch (error) {
    return { problem: `the line is not JSON: ${messageOf(error)}` };
  }
}
