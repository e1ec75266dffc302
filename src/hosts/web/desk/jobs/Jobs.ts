// All the work of the desk that may be long. What goes in and comes out is plain data.
import { scormOf } from '../../../../app/share/scorm.js';
import type { NamedFile } from '../../../../classroom/inbox/archives.js';
import type { Person } from '../../../../classroom/people/Person.js';
import { readRoster } from '../../../../classroom/inbox/roster.js';
import { reportCsv } from '../../../../classroom/report/reportFiles.js';
import type { PictureCodec } from '../../../../core/pictures/pixels.js';
import { aboutFile } from '../../../../core/text/InputError.js';
import type { Progress } from '../../../../core/Workers.js';
import { Gallery } from '../../../../questions/pictures/Gallery.js';
import { formatWorkbook } from '../../../../questions/workbook/formatWorkbook.js';
import { formatDesk, parseDesk } from '../keeping/deskFile.js';
import { isBlank, understand, type Batch, type Quiz } from '../quiz.js';
import { classPage, planOf } from './handingOut.js';
import { collect, reportOn } from './marking.js';
import { importFiles, importText, type Import } from './reading.js';

/** Each public member is a job. */
export class Jobs {
  readonly planOf = planOf;
  readonly classPage = classPage;
  readonly reportOn = reportOn;
  readonly formatDesk = formatDesk;
  readonly parseDesk = parseDesk;

  constructor(
    private readonly codec: PictureCodec,
    private readonly progress: Progress,
  ) {}

  /** `encoding` is that of any file which is not Unicode. */
  importFiles(files: readonly NamedFile[], encoding?: string): Promise<Import> {
    return importFiles(files, encoding, this.codec);
  }

  /** The rows of what was pasted. */
  importText(text: string): Promise<Import> {
    return importText(text, this.codec);
  }

  /** A question's `image`. */
  picture({ name, bytes }: NamedFile): Promise<string> {
    return aboutFile(name, () => new Gallery({ codec: this.codec }).imageOf({ source: bytes }));
  }

  /** Unfinished rows go in too, so that they can be finished there. */
  workbook({ rows }: Quiz): Uint8Array {
    const kept = rows.filter((row) => !row.isDropped && !isBlank(row));
    return formatWorkbook(kept.map((row) => understand(row).question));
  }

  /** The zip that `share --scorm` would write. */
  async lmsPackage(quiz: Quiz, game: string): Promise<Uint8Array> {
    return scormOf(await classPage(quiz, game));
  }

  /** Some files of hand-ins, as a batch with a name. */
  collect(quiz: Quiz, name: string, files: readonly NamedFile[]): Promise<Batch> {
    return collect(quiz, name, files, this.progress);
  }

  /** The students of a class list. */
  roster({ name, bytes }: NamedFile): Promise<Person[]> {
    return aboutFile(name, () => readRoster(bytes));
  }

  /** What `report --csv` would print. */
  gradebook(quiz: Quiz): string {
    return reportCsv(reportOn(quiz));
  }
}
