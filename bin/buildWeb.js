// Builds the scripts of the shared pages, and the desk.
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { packedWords } from './packedWords.js';
import { noDetector, withoutScreens } from './bundling.js';
import { slimDetector } from './slimDetector.js';

/** A plugin that gives the files which match `filter` other contents. */
const replacing = (filter, contents) => ({
  name: `replacing ${filter}`,
  setup: ({ onLoad }) => onLoad({ filter }, () => ({ contents })),
});
/** Builds a script or a style for the oldest browsers that we serve. */
const buildForWeb = async (entry, outfile, options) => {
  await build({
    bundle: true,
    minify: true,
    logLevel: 'warning',
    target: ['safari15', 'firefox115'],
    // Such a pattern, as one that looks behind, would throw in them.
    logOverride: { 'unsupported-regexp': 'error' },
    // They have `\p{…}`. esbuild counts it only with the newest scripts of Unicode.
    supported: { 'regexp-unicode-property-escapes': true },
    entryPoints: [`src/hosts/web/${entry}`],
    outfile,
    ...options,
  });
  // A library's pattern has this, which changes how HTML reads the rest of a script.
  writeFileSync(outfile, readFileSync(outfile, 'utf8').replaceAll('<!--', '\\x3c!--'));
};
/** Builds the script of a shared page, which reads no teacher's file. */
const buildPage = (outfile, ...plugins) =>
  buildForWeb('main.ts', outfile, {
    plugins: [
      noDetector,
      replacing(/quiz.questionsFile\.ts$/, `export * from '../../hosts/web/questionsFile.js'`),
      ...plugins,
    ],
  });
// The page of a single game has a registry of its own, with only what that mode's file exports.
const modes = readFileSync('src/catalog/registry.ts', 'utf8').matchAll(/{ (\w+) } from ('.+')/g);
await Promise.all([
  buildPage('dist/page.js'),
  ...Array.from(modes, ([, name, file]) =>
    buildPage(`dist/pages/${name}.js`, replacing(/catalog.registry\.ts$/, `export * from ${file}`)),
  ),
]);

// The desk reads and marks the games that have questions, and plays none.
const withQuestions = ['quiz', 'scenario'].map(
  (name) => `export * from '../modes/${name}/mode.js'`,
);
await buildForWeb('desk/desk.css', 'dist/desk.css');
await buildForWeb('desk/main.ts', 'dist/desk.js', {
  alias: { 'csv-parse/sync': 'csv-parse/browser/esm/sync' },
  plugins: [
    slimDetector,
    packedWords,
    withoutScreens,
    replacing(/catalog.registry\.ts$/, withQuestions.join('\n')),
  ],
});
