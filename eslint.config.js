// Lint rules, including the ones that hold the architecture: see docs/architecture.md.
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import { dirname, join, relative, sep } from 'node:path';
import typescript from 'typescript-eslint';

// Top to bottom: a folder may import only from itself and those after it.
const LAYERS = ['hosts', 'app', 'recording', 'modes', 'ui', 'store', 'questions', 'maze', 'core'];
// The packages that run in any host. Every other, and Node itself, is for hosts/ alone.
const PORTABLE =
  /^(@noble\/hashes|@scure\/base|csv-parse|entities|fflate|get-east-asian-width|htmlparser2|jschardet|leven|numfmt|seedrandom|tinyqueue|valibot|yaml)(\/|$)/;
const MACHINE_GLOBALS = [
  'process',
  'Buffer',
  'require',
  'global',
  'globalThis',
  'setImmediate',
  '__dirname',
  'console',
  'fetch',
  'window',
  'document',
  'eval',
];
const CLOCK_GLOBALS = [
  'Date',
  'performance',
  'setTimeout',
  'setInterval',
  'queueMicrotask',
  'crypto',
];
// What decides a game: it reads no clock, and draws only from its seed.
const RULES = { files: ['src/{core,maze,questions,modes}/**'], ignores: ['src/modes/*/face/**'] };
const SOURCE = join(import.meta.dirname, 'src');

/** Why a file of src/ may not import another, each given as its folders and its name; nothing if it may. */
function objection(from, to) {
  const [upper, lower] = [from, to].map(([layer]) => LAYERS.indexOf(layer));
  const modeOf = (path) =>
    path[0] === 'modes' && path.length > 2 && path[1] !== 'simulation' ? path[1] : undefined;
  if (lower < upper) return `${from[0]}/ lies below ${to[0]} and may not import it.`;
  if (from[0] === 'hosts' && to[0] === 'hosts' && from[1] !== to[1])
    return 'One host may not import another.';
  if (
    modeOf(from) &&
    from[2] !== 'face' &&
    from[2] !== 'mode.ts' &&
    (['ui', 'store'].includes(to[0]) ||
      to[2] === 'face' ||
      /^(Face|EditorKit|sources)\./.test(to[1]))
  )
    return "A mode's rules know nothing of screens or files; that belongs in its face/.";
  if (from[0] === 'app' || from[0] === 'recording')
    return modeOf(to) && 'Reach a mode through the registry.';
  return undefined;
}

const layers = {
  create({ filename, report }) {
    const from = relative(SOURCE, filename).split(sep);
    const check = ({ source }) => {
      if (!source) return;
      const name = source.value;
      const message =
        typeof name !== 'string'
          ? 'Name the module in plain text, so that the layers can be checked.'
          : name.startsWith('.')
            ? objection(from, relative(SOURCE, join(dirname(filename), name)).split(sep))
            : from[0] !== 'hosts' && !PORTABLE.test(name) && `Only hosts/ may import ${name}.`;
      if (message) report({ node: source, message });
    };
    return {
      'ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration':
        check,
    };
  },
};

const documented = {
  create: ({ sourceCode, report }) => ({
    Program(node) {
      if (sourceCode.getAllComments()[0]?.range[0] !== 0) {
        report({ node, message: 'Open the file with a line or two on its job.' });
      }
    },
    'FunctionDeclaration, ClassDeclaration, MethodDefinition[kind!="constructor"]'(node) {
      const outer = node.parent.type === 'ExportNamedDeclaration' ? node.parent : node;
      if (!sourceCode.getCommentsBefore(outer).at(-1)?.value.startsWith('*')) {
        report({ node, message: 'Add a short doc comment.' });
      }
    },
  }),
};

export default [
  { ignores: ['dist/'] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { 'no-control-regex': 'off' } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['src/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX, project: { rules: { documented, layers } } },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.js'] } })],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'project/documented': 'error',
      'project/layers': 'error',
      // A base class names what its default ignores and an override may use.
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/hosts/**'],
    rules: { 'no-restricted-globals': ['error', ...MACHINE_GLOBALS] },
  },
  {
    ...RULES,
    rules: {
      'no-restricted-globals': ['error', ...MACHINE_GLOBALS, ...CLOCK_GLOBALS],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
];
