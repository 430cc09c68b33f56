import { builtinModules } from 'node:module';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'e2e/**', '**/testing/**'];
const SVELTE = ['**/*.svelte', '**/*.svelte.ts'];

const NODE_OR_ELECTRON = `^(node:|(electron|${builtinModules.join('|')})(/|$))`;
const SVELTE_PACKAGES = '^(svelte|@lucide/svelte)(/|$)';
const folders = (...names) => `^(\\.\\./)+(${names.join('|')})(/|$)`;

/** Bars source in a folder from importing whatever matches, in any form of import. */
function boundary(folder, message, ...patterns) {
  const regex = patterns.join('|');
  const source = `[source.value=/${regex.replaceAll('/', '\\u002F')}/]`;
  return {
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
      'no-restricted-syntax': [
        'error',
        { selector: `:matches(ImportExpression, TSImportType)${source}`, message },
      ],
    },
  };
}

export default defineConfig(
  globalIgnores(['.cache', 'dist', 'release', 'test-results']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: {
      parserOptions: {
        projectService: true,
        tsconfigRootDir: import.meta.dirname,
        extraFileExtensions: ['.svelte'],
      },
    },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: SVELTE,
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    rules: { 'svelte/no-at-html-tags': 'error' },
  },
  {
    // JavaScript has its types in JSDoc, which this rule cannot read.
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: globals.nodeBuiltin },
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  {
    files: [...TESTS, 'eslint.config.js'],
    extends: [ts.configs.disableTypeChecked],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },

  boundary(
    'shared',
    'shared/ is pure: it runs unchanged in the app, the terminal and a web page.',
    NODE_OR_ELECTRON,
    SVELTE_PACKAGES,
    folders('electron', 'renderer', 'web', 'cli', 'scripts'),
  ),
  {
    // No platform's globals are declared here, so all but the language's own are undefined.
    files: ['shared/**'],
    ignores: TESTS,
    languageOptions: { globals: { TextDecoder: 'readonly' } },
    rules: { 'no-undef': 'error', 'no-restricted-globals': ['error', 'globalThis'] },
  },
  boundary(
    'renderer',
    'The renderer is sandboxed: it reaches the main process only through shared/ipc.ts.',
    NODE_OR_ELECTRON,
    folders('electron', 'cli', 'scripts'),
  ),
  boundary(
    'web',
    'An exported page runs in a browser, with only shared/ and the renderer.',
    NODE_OR_ELECTRON,
    folders('electron', 'cli', 'scripts'),
  ),
);
