// The package's own files: its mazes, and its version.
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';

/** The package's folder, whether this code runs from dist/ or from src/. */
function packageFolder(): string {
  let folder = dirname(import.meta.filename);
  while (!existsSync(join(folder, 'mazes')) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

/** The version in package.json. */
export function packageVersion(): string {
  return JSON.parse(readFileSync(join(packageFolder(), 'package.json'), 'utf8')).version;
}

/** Where a bundled file is, or would be. */
export function bundledPath(name: string): string {
  return join(packageFolder(), 'mazes', name);
}

/** The names of the bundled files that can be played. */
export function bundledNames(): string[] {
  return readdirSync(bundledPath('.')).filter((name) => !name.endsWith('.keys'));
}

/** The path that a FILE argument means: a bare name that is not in `folder` may be a bundled one, unless `isStrict`. */
export function locate(
  name: string,
  { folder = '', isStrict = false } = {},
): { path: string; isBundled: boolean } {
  const path = folder && !isAbsolute(name) ? join(folder, name) : name;
  const isBundled =
    !isStrict &&
    !/[/\\]/.test(name) &&
    bundledNames().includes(name) &&
    !lstatSync(path, { throwIfNoEntry: false });
  return { path: isBundled ? bundledPath(name) : path, isBundled };
}

/** The built script of a page that plays one mode or, with none, the whole game. */
export function pageProgram(mode?: string): string {
  return builtFile(mode ? `pages/${mode}.js` : 'page.js');
}

/** The text of a file in dist/. */
export function builtFile(name: string): string {
  return readFileSync(join(packageFolder(), 'dist', name), 'utf8');
}
