// A zip of hand-ins, and whose each file is by the name that an LMS has given it.
import { strFromU8, unzipSync, type UnzipFileInfo } from 'fflate';
import { InputError } from '../../core/text/InputError.js';
import { withCommas } from '../../core/text/phrases.js';
import type { Sender } from './Columns.js';
import { timesIn } from './times.js';

const MAX_UNPACKED_MIB = 256;
const MAX_FILES = 50_000;
/** Folders, and what a Mac or Windows adds of its own. */
const UNSEEN = /\/$|(^|\/)(\.[^./]|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/;
/** These hold no text, and may be large. */
const MEDIA = /\.(jpe?g|png|gif|heic|webp|mp[34]|mov)$/i;
/** Where Word and LibreOffice keep a document's text. */
const DOCUMENTS = ['word/document.xml', 'content.xml'];
const LMS_NAMES = [
  // Moodle
  /(?<name>[^/_]+)_(?<account>\d+)_assignsubmission_/,
  // Brightspace
  /(?:^|\/)(?<account>\d+)-\d+ - (?<name>[^/]+?) - (?<day>\w+ \d+, \d{4}) (?<hour>\d\d?)(?<rest>\d\d [AP]M)/,
  // Blackboard
  /_(?<account>[^_/]+)_attempt_(?<day>\d{4}-\d\d-\d\d)-(?<hour>\d\d)-(?<rest>\d\d-\d\d)/,
  // Canvas. A teacher's own `quiz_3_2026_answers.csv` looks much the same, but has a date in it.
  /(?:^|\/)[\p{Ll}-]+_(?:LATE_|late_)?(?!20\d\d_)(?<account>\d+)_(?:(?!20\d\d(?:\d{4})?_)[1-9]\d{3,}_|text\.html$)/u,
];

/** A file, as the report takes it. */
export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** In milliseconds since 1970. It orders hand-ins that have no time of their own. */
  readonly modified?: number;
  /** That of a text which is not Unicode, if the user has named one. */
  readonly encoding?: string;
}

/** What a zip file is: a workbook, a document with a text, or a folder of files. */
export type Zip = 'workbook' | { text: string } | NamedFile[];

/** Unpacks zip files, and counts all that they hold against one limit, as one may hold others. */
export class Unpacker {
  private bytes = 0;
  private files = 0;

  /** Its files are named as if it were their folder. Throws an InputError if it is damaged, or past the limit. */
  open({ name, bytes, encoding }: NamedFile): Zip {
    const names: string[] = [];
    this.unpack(bytes, (file) => names.push(file.name) < 0);
    if (names.includes('xl/workbook.xml')) return 'workbook';
    const document = DOCUMENTS.find((each) => names.includes(each));
    const isWanted = (each: string): boolean =>
      document ? each === document : !UNSEEN.test(each) && !MEDIA.test(each);
    const contents = this.unpack(bytes, (file) => isWanted(file.name));
    if (document) return { text: strFromU8(contents[document]).replace(/<[^<>]*>/g, '') };
    return names
      .filter((each) => !UNSEEN.test(each))
      .sort()
      .map((each) => ({
        name: `${name}/${each}`,
        bytes: contents[each] ?? new Uint8Array(),
        encoding,
      }));
  }

  /** Some of a zip's files. None comes out larger than it claims to be. */
  private unpack(
    bytes: Uint8Array,
    isWanted: (file: UnzipFileInfo) => boolean,
  ): Record<string, Uint8Array> {
    const filter = (file: UnzipFileInfo): boolean => {
      if (!isWanted(file)) return false;
      this.bytes += Math.max(file.size, file.originalSize);
      if (this.bytes <= MAX_UNPACKED_MIB << 20 && ++this.files <= MAX_FILES) return true;
      throw new InputError(
        `the zip file is too large once unpacked; the limit is ${MAX_UNPACKED_MIB} MiB in ${withCommas(MAX_FILES)} files`,
      );
    };
    try {
      return unzipSync(bytes, { filter });
    } catch (cause) {
      if (cause instanceof InputError) throw cause;
      throw new InputError('the zip file is damaged or has a password; download it again', {
        cause,
      });
    }
  }
}

/** Whose a file is, if Moodle, Brightspace, Blackboard or Canvas has named it or its folder. */
export function senderOfFile(name: string): Sender {
  const path = name.replaceAll('\\', '/');
  const parts = LMS_NAMES.map((pattern) => pattern.exec(path)?.groups).find(Boolean);
  if (!parts) return {};
  const [time] = timesIn([`${parts.day} ${parts.hour}:${parts.rest?.replace('-', ':')}`]);
  return { account: parts.account, name: parts.name?.trim(), time };
}
