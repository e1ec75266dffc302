// Lint rules, including the ones that hold the architecture: see docs/architecture.md.
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import typescript from 'typescript-eslint';

// Top to bottom: a folder may import only from folders after it.
const OUTER = ['cli', 'ui', 'script', 'store', 'simulate'];
const PURE = [
  'editor',
  'recording',
  'modes',
  'analysis',
  'scenario',
  'expedition',
  'generate',
  'format',
  'text',
  'engine',
];
const LAYERS = [...OUTER, ...PURE];

const layerRules = LAYERS.map((layer, depth) => {
  const patterns = LAYERS.slice(0, depth).map((above) => ({
    regex: `^(\\.\\./)+${above}/`,
    message: `${layer}/ lies below ${above}/ and may not import it.`,
  }));
  if (layer !== 'ui') patterns.push({ regex: '^blessed', message: 'Only ui/ imports blessed.' });
  if (PURE.includes(layer)) {
    patterns.push({ regex: '^node:', message: 'No terminal or disk in this layer.' });
  }
  return {
    files: [`src/${layer}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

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
    plugins: { 'import-x': importX, project: { rules: { documented } } },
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
    },
  },
  ...layerRules,
  {
    files: PURE.map((layer) => `src/${layer}/**`),
    rules: {
      'no-restricted-globals': ['error', 'process', 'console', 'Date', 'performance', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
];
