// The check before a command writes a file that the user has named.
import { existsSync, lstatSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../../core/text/InputError.js';

/** Throws an InputError unless the path is free, or an ordinary file that `force` gives leave to replace. */
export function checkOutput(path: string, force: boolean | undefined): void {
  if (existsSync(path) && !statSync(path).isFile())
    throw new InputError(`${path} is not an ordinary file; choose another name`);
  if (!force && lstatSync(path, { throwIfNoEntry: false }))
    throw new InputError(`${path} exists already; add --force to replace it`);
  if (path === '' || !existsSync(dirname(path)))
    throw new InputError(`cannot write ${path}: no such folder`);
}
