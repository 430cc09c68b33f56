import { builtinModules } from 'node:module';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'e2e/**', '**/testing/**'];
const SVELTE = ['**/*.svelte', '**/*.svelte.ts'];

const NODE = `^(node:|(${builtinModules.join('|')})(/|$))`;
const ELECTRON = '^electron(/|$)';
const SVELTE_PACKAGES = '^(svelte|@lucide/svelte)(/|$)';
const folders = (...names) => `^(\\.\\./)+(${names.join('|')})(/|$)`;
const ban = (message, ...patterns) => ({ message, regex: patterns.join('|') });

const NO_NETWORK = 'Wayfork uses no network.';
const NEVER_HTML = 'Nothing in a story is parsed as HTML.';
const PRODUCT_BANS = [
  ban(
    'The product holds none of its tools or tests.',
    folders('tools', 'e2e'),
    '^\\..*/testing(/|$)',
  ),
  ban(NO_NETWORK, '^(node:)?(dgram|dns|http2?|https|net|tls)(/|$)'),
];
const PRODUCT_GLOBALS = [
  ...['fetch', 'WebSocket', 'XMLHttpRequest'].map((name) => ({ name, message: NO_NETWORK })),
  { name: 'DOMParser', message: NEVER_HTML },
];
const PRODUCT_PROPERTIES = [
  ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
    property,
    message: NEVER_HTML,
  })),
  { property: 'openExternal', message: 'The app opens no address.' },
];

const PURE = ban(
  'shared/ is pure: it runs unchanged in the app, the terminal and a web page.',
  NODE,
  ELECTRON,
  SVELTE_PACKAGES,
  folders('node', 'electron', 'renderer', 'cli'),
);
const NO_FORMATS = ban(
  'The engine and the explorer never ask which format a story had.',
  folders('formats'),
);
const NO_LANGUAGE = ban(
  'Reach a language through the files directly in shared/languages/, or ask a fact of story.script.',
  `${folders('languages')}[^/]+/`,
);
const SANDBOXED = ban(
  'The renderer is sandboxed: it reaches its host only through shared/ipc/contract.ts.',
  NODE,
  ELECTRON,
  folders('node', 'electron', 'cli', 'web'),
  '^\\./web/',
);

/** The modules of shared/ that word, list or measure what is shown, and decide nothing in a game. */
const DISPLAY_HELPERS = [
  'util/(colours|geometry|group-by|limits|notices|within-limit)$',
  'util/text/',
  'ipc/contract$',
  'engine/game/(ending-line|outcome)$',
  'play/map/(ways|layout/cells)$',
  'play/places/place-names$',
  'play/saves/(appearance-choices|settings)$',
  'play/transcript/(find|listed-choices)$',
  'check/(report/summary|program/result)$',
  'check/marking/(bundled-schemes|feedback|rules)$',
  'story/(directions|look|palette|traits)$',
  'edit/templates$',
];
/** The editor highlights and completes text as it is typed, so it also knows how text is written. */
const SYNTAX_HELPERS = [
  'formats/(editing|respell|text-diff|texts|token|json/json-strings)$',
  'story/rules/(lexer|parse|patterns|spans)$',
  'story/(draft|fields|name-table)$',
  'edit/story-edit$',
];

const onlyTypesBut = (...helpers) => ({
  ...ban(
    'The renderer holds no rules: it takes only types and display helpers from shared/.',
    `${folders('shared')}(?!${helpers.join('|')})`,
  ),
  allowTypeImports: true,
});

/** Holds a folder's source to some bans, in any form of import. A later one replaces an earlier. */
function boundary(folder, ...own) {
  const patterns = [...own, ...PRODUCT_BANS];
  const expressions = patterns.map(({ regex, message, allowTypeImports }) => {
    const forms = allowTypeImports ? 'ImportExpression' : 'ImportExpression, TSImportType';
    const source = `[source.value=/${regex.replaceAll('/', '\\u002F')}/]`;
    return { selector: `:matches(${forms})${source}`, message };
  });
  return {
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', ...expressions],
      'no-restricted-globals': ['error', ...PRODUCT_GLOBALS],
      'no-restricted-properties': ['error', ...PRODUCT_PROPERTIES],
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

  boundary('shared', PURE),
  boundary('shared/{story,play,check}', PURE, NO_LANGUAGE),
  boundary('shared/{engine,play/session,explorer}', PURE, NO_LANGUAGE, NO_FORMATS),
  {
    // No platform's globals are declared here, so all but the language's own are undefined.
    files: ['shared/**'],
    ignores: TESTS,
    languageOptions: {
      globals: { TextDecoder: 'readonly', TextEncoder: 'readonly', structuredClone: 'readonly' },
    },
    rules: { 'no-undef': 'error', 'no-restricted-globals': ['error', 'globalThis'] },
  },
  boundary(
    'node',
    ban(
      'node/ serves both the app and the command, and knows neither.',
      ELECTRON,
      SVELTE_PACKAGES,
      folders('electron', 'cli', 'renderer'),
    ),
  ),
  boundary(
    'electron',
    ban(
      'The main process shares code through shared/ and node/, and reaches the screens by IPC.',
      SVELTE_PACKAGES,
      folders('cli', 'renderer'),
    ),
  ),
  boundary(
    'cli',
    ban(
      'The command runs on plain Node, and shares code through shared/ and node/.',
      ELECTRON,
      SVELTE_PACKAGES,
      folders('electron', 'renderer'),
    ),
  ),
  boundary('renderer', SANDBOXED, onlyTypesBut(...DISPLAY_HELPERS)),
  ...['renderer/write/editor', 'renderer/write/card', 'renderer/write/spelling'].map((folder) =>
    boundary(folder, SANDBOXED, onlyTypesBut(...DISPLAY_HELPERS, ...SYNTAX_HELPERS)),
  ),
  boundary(
    'renderer/web',
    ban(
      'An exported page runs in a browser, with only shared/ and the renderer.',
      NODE,
      ELECTRON,
      folders('node', 'electron', 'cli'),
    ),
  ),
);
