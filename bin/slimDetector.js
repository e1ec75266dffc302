// An esbuild plugin: jschardet with only the models of the encodings that we ask it about. Whole, it
// would be most of the desk's page.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';

const FOLDER = join(import.meta.dirname, '../node_modules/jschardet/build');
/** The names of the models for those in src/core/files/encodings.ts. */
const WANTED = /\/((cp|windows-)125[0-7]|cp874|cp932|gb18030|big5\w*|cp949|mac-?roman)$/i;

/** A number in four bytes or eight, the largest first. */
function bytesOf(number, size) {
  const bytes = Buffer.alloc(size);
  bytes[size === 4 ? 'writeUInt32BE' : 'writeDoubleBE'](number);
  return bytes;
}

/** The module of the models, with fewer in it. */
async function slimModels(path) {
  const { MODELS_MAGIC, parseModelsBin } = await import(
    pathToFileURL(join(FOLDER, 'models/_format.js'))
  );
  const { models, norms } = parseModelsBin((await import(pathToFileURL(path))).readBytes());
  const names = [...models.keys()].filter((name) => WANTED.test(name));
  const file = Buffer.concat([
    MODELS_MAGIC,
    bytesOf(names.length, 4),
    ...names.flatMap((name) => [
      bytesOf(name.length, 4),
      Buffer.from(name),
      bytesOf(norms.get(name), 8),
    ]),
    ...names.map((name) => models.get(name)),
  ]);
  const data = deflateSync(file, { level: 9 }).toString('base64');
  return readFileSync(path, 'utf8').replace(/const data = "[^"]*"/, `const data = "${data}"`);
}

/** The module of what each byte means in each encoding, deflated: spelt out, it is many times the size. */
async function packedTables(path) {
  const tables = await import(pathToFileURL(path));
  const data = deflateSync(JSON.stringify(tables), { level: 9 }).toString('base64');
  return `import { base64 } from '@scure/base';
    import { strFromU8, unzlibSync } from 'fflate';
    export const { ${Object.keys(tables)} } = JSON.parse(strFromU8(unzlibSync(base64.decode('${data}'))));`;
}

export const slimDetector = {
  name: 'slim detector',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^jschardet$/ }, () => ({ path: join(FOLDER, 'index.js') }));
    onLoad({ filter: /jschardet.*models\.bin\.js$/ }, async ({ path }) => ({
      contents: await slimModels(path),
    }));
    onLoad({ filter: /jschardet.*_byte-decode-tables\.js$/ }, async ({ path }) => ({
      contents: await packedTables(path),
      resolveDir: import.meta.dirname,
    }));
    onLoad({ filter: /jschardet.*runtime.decompress\.js$/ }, () => ({
      contents: `export { unzlibSync as decompress } from 'fflate'`,
      resolveDir: import.meta.dirname,
    }));
    // Naming a text's language takes the other models, and we do not ask for it.
    onLoad({ filter: /jschardet.*pipeline.language\.js$/ }, () => ({
      contents: 'export const fillLanguages = (_, results) => results',
    }));
  },
};
