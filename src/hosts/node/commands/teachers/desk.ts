// `escape desk`: the teacher's desk, as one web page.
import { deskPageOf } from '../../../../app/share/page.js';
import { builtFile, pageProgram } from '../../disk/bundled.js';
import { disk } from '../../disk/disk.js';
import { printNote } from '../../cli/messages.js';
import { checkOutput } from '../../cli/outputFile.js';

/** Writes the page. It holds no quiz, so it is the same for everyone. */
export function desk({ output, force }: { output: string; force?: boolean }): void {
  checkOutput(output, force);
  const page = deskPageOf(builtFile('desk.js'), builtFile('desk.css'), pageProgram('quiz'));
  disk.write(new Map([[output, page]]));
  printNote(
    `Wrote ${output} (${Math.ceil(Buffer.byteLength(page) / 1000)} KB). Open it in a browser; it needs no network.`,
  );
}
