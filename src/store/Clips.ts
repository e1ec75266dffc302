// A scenario's folder of recorded speech.
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../core/text/InputError.js';
import { causeOf } from '../hosts/node/disk/fileErrors.js';
import { readBytes } from '../hosts/node/disk/readFile.js';
import { makeFolder, writeWhole } from '../hosts/node/disk/writeFile.js';
import { clipNameOf } from '../modes/scenario/speech.js';
import { staysInside } from '../modes/scenario/validateScenario.js';
import { pathUnder } from '../modes/sources.js';

/** The clips of one scenario. Nothing outside the scenario's own folder is played or written. */
export class Clips {
  constructor(
    private readonly scenarioPath: string,
    private readonly folder: string,
  ) {}

  /** The file of a piece of speech, if it has been recorded. */
  find(piece: string): string | undefined {
    try {
      const path = pathUnder(this.scenarioPath, join(this.folder, clipNameOf(piece)));
      return statSync(path).isFile() ? path : undefined;
    } catch {
      return undefined;
    }
  }

  /** Gives a scenario at another path the clips of some pieces, but for those it has. Throws an InputError. */
  copyTo(scenarioPath: string, pieces: readonly string[]): void {
    const other = new Clips(scenarioPath, this.folder);
    for (const piece of pieces) {
      const clip = this.find(piece);
      if (clip && !other.find(piece)) other.store(piece, readBytes(clip));
    }
  }

  /** Copies a WAV file in as a piece's clip. Throws an InputError if it is none, or cannot be copied. */
  attach(piece: string, source: string): void {
    const bytes = readBytes(source);
    if (bytes.toString('latin1', 0, 4) !== 'RIFF' || bytes.toString('latin1', 8, 12) !== 'WAVE')
      throw new InputError('this is not a WAV file');
    this.store(piece, bytes);
  }

  /** Writes a piece's clip, making the folder if need be. */
  private store(piece: string, bytes: Buffer): void {
    if (!staysInside(this.folder))
      throw new InputError("the clips must be in or under the scenario's own folder");
    try {
      makeFolder(join(dirname(this.scenarioPath), this.folder));
    } catch (error) {
      throw new InputError(`cannot make the folder "${this.folder}": ${causeOf(error)}`);
    }
    writeWhole(join(pathUnder(this.scenarioPath, this.folder), clipNameOf(piece)), bytes);
  }
}
