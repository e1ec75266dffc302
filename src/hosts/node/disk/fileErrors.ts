// The system's file errors, in plain words.
import { messageOf } from '../../../core/text/InputError.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file: part of the path is not a folder',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'no permission',
  EPERM: 'no permission',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the disk has no room for a file this large',
  EEXIST: 'something of that name is there already',
  ELOOP: 'the path goes round in a loop of links',
  ENAMETOOLONG: 'the name is too long',
};

/** The system's code for an error, such as `ENOENT`, if it has one. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why a file operation failed. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ''] ?? messageOf(error);
}
