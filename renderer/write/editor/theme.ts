import { EditorView } from '@codemirror/view';

// The editor stands in a shadow root, which the app's style sheets do not reach but its tokens do.
// CodeMirror draws its own underlines and markers as data: images, which the content security policy
// blocks, so each is replaced here.

const wash = (colour: string, percent: number): string =>
  `color-mix(in srgb, var(${colour}) ${percent}%, transparent)`;

const FOCUS_RING = { outline: '2px solid var(--accent)', outlineOffset: '1px' };
const SMALL_TYPE = { font: 'var(--text-small) / 1.45 var(--font-sans)' };
const BUTTON = {
  ...SMALL_TYPE,
  padding: 'var(--space-1) var(--space-2)',
  border: '1px solid var(--line-strong)',
  borderRadius: 'var(--radius-small)',
  background: 'var(--raised)',
  color: 'var(--ink)',
  cursor: 'pointer',
};

const page = {
  '&': { height: '100%', background: 'var(--paper)', color: 'var(--ink)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'calc(var(--story-size) * 0.88) / 1.6 var(--story-font)' },
  '&.layout-code .cm-scroller': { font: 'calc(var(--story-size) * 0.75) / 1.65 var(--font-mono)' },
  '&.layout-rows': { '--hang': '1.25em' },
  // The spaces of a book's type are too narrow to show nesting. Those of code are 0.6em wide.
  '&.layout-outline .cm-content': { '--column': '0.6em', tabSize: '1.2em !important' },
  '.story-indent': { fontFamily: 'var(--font-mono)' },
  '.cm-content': {
    padding: 'var(--space-3) 0 var(--space-6)',
    caretColor: 'var(--accent)',
    fontVariantLigatures: 'none',
  },
  '.cm-line': {
    padding: '0 var(--space-4) 0 calc(var(--space-2) + var(--hang, 0px))',
    textIndent: 'calc(-1 * var(--hang, 0px))',
  },
  '.cm-line::selection, .cm-line ::selection': { background: wash('--accent', 28) },
  '.cm-activeLine': { background: 'none' },
  '&.cm-focused .cm-activeLine': { background: wash('--ink', 4) },
  '.cm-gutters': { border: 'none', background: 'var(--paper)', color: 'var(--ink-soft)' },
  '.cm-lineNumbers .cm-gutterElement': {
    minWidth: '2.5em',
    font: '0.7rem / calc(var(--story-size) * 1.4) var(--font-sans)',
    fontVariantNumeric: 'tabular-nums',
  },
  '&.layout-code .cm-lineNumbers .cm-gutterElement': {
    lineHeight: 'calc(var(--story-size) * 1.24)',
  },
  '.cm-specialChar': { color: 'var(--danger)' },
  '& ::-webkit-scrollbar': { width: '12px', height: '12px' },
  '& ::-webkit-scrollbar-thumb': {
    border: '3px solid transparent',
    borderRadius: '6px',
    background: 'var(--line-strong) padding-box',
  },
};

const syntax = {
  '.story-name': { color: 'var(--accent)', fontWeight: '700' },
  '.story-anchor': { color: 'var(--accent)', fontWeight: '600' },
  '.story-link': { color: 'var(--accent)' },
  '.story-item, .story-variable': { color: 'var(--good)' },
  '.story-variable': { fontStyle: 'italic' },
  '.story-verb, .story-keyword, .story-marker': { color: 'var(--warning)' },
  '.story-marker, .story-heading': { fontWeight: '600' },
  '.story-field, .story-punctuation, .story-comment': { color: 'var(--ink-soft)' },
  '&.layout-rows .story-punctuation': { fontWeight: '700' },
  '.story-comment': { fontStyle: 'italic' },
};

const problems = {
  '.cm-lintRange-error, .cm-lint-marker-error, .cm-diagnostic-error, .cm-lintPoint-error': {
    '--severity': 'var(--danger)',
  },
  '.cm-lintRange-warning, .cm-lint-marker-warning, .cm-diagnostic-warning, .cm-lintPoint-warning': {
    '--severity': 'var(--warning)',
  },
  '.cm-lintRange': {
    padding: '0',
    backgroundImage: 'none',
    textDecoration: 'underline wavy var(--severity) 1px',
    textDecorationSkipInk: 'none',
    textUnderlineOffset: '0.25em',
  },
  '.misspelt': {
    textDecoration: 'underline dotted var(--danger) 2px',
    textUnderlineOffset: '0.2em',
  },
  '.cm-lintPoint:after': { borderBottomColor: 'var(--severity)' },
  '.cm-gutter-lint': { width: '1rem' },
  '.cm-gutter-lint .cm-gutterElement': { padding: '0' },
  '.cm-lint-marker': {
    content: 'normal',
    width: '0.5rem',
    height: '0.5rem',
    margin: '0.55em auto 0',
    background: 'var(--severity)',
  },
  '.cm-lint-marker-error': { borderRadius: '50%' },
  '.cm-lint-marker-warning': { clipPath: 'polygon(50% 0, 100% 100%, 0 100%)' },
  '.cm-diagnostic': {
    maxWidth: '24rem',
    margin: '0',
    padding: 'var(--space-2) var(--space-3)',
    borderLeft: '3px solid var(--severity)',
  },
  '.cm-diagnosticAction': { ...BUTTON, display: 'block', margin: 'var(--space-2) 0 0' },
};

const tooltips = {
  '.cm-tooltip': {
    ...SMALL_TYPE,
    overflow: 'hidden',
    border: '1px solid var(--line)',
    borderRadius: 'var(--radius-small)',
    background: 'var(--raised)',
    boxShadow: 'var(--shadow)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': {
    maxWidth: 'min(32rem, 90vw)',
    maxHeight: '16rem',
    fontFamily: 'inherit',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: 'var(--space-1) var(--space-3)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--accent-wash)',
    color: 'var(--accent)',
  },
  '.cm-tooltip li:hover': { background: 'var(--accent-wash)' },
  '.cm-tooltip li:not(.command) + .command': { borderTop: '1px solid var(--line)' },
  '.cm-completionDetail': {
    marginLeft: 'var(--space-3)',
    color: 'var(--ink-soft)',
    fontStyle: 'normal',
  },
};

const search = {
  '.cm-panels': { zIndex: '1', background: 'var(--panel)', color: 'var(--ink)', ...SMALL_TYPE },
  '.cm-panels.cm-panels-top': { borderBottom: '1px solid var(--line)' },
  '.cm-panel.cm-search': { padding: 'var(--space-1) var(--space-6) var(--space-1) var(--space-2)' },
  '.cm-panel.cm-search label': {
    display: 'inline-flex',
    alignItems: 'center',
    verticalAlign: 'middle',
    fontSize: 'inherit',
  },
  // The "all" button selects every match, but this editor has only one cursor.
  '.cm-panel.cm-search [name=select]': { display: 'none' },
  '.cm-panel.cm-search [name=close]': {
    top: 'var(--space-1)',
    width: '1.75rem',
    color: 'var(--ink-soft)',
    fontSize: 'var(--text-large)',
    cursor: 'pointer',
  },
  '.cm-button, .cm-button:active': BUTTON,
  '.cm-textfield': { ...BUTTON, width: '9rem', cursor: 'text' },
  '& input': { accentColor: 'var(--accent)' },
  '& input::placeholder': { color: 'var(--ink-soft)' },
  '& input:focus-visible, & button:focus-visible': FOCUS_RING,
  '.cm-searchMatch, .cm-searchMatch span': { background: 'var(--highlight)', color: 'var(--ink)' },
  '.cm-searchMatch-selected': { outline: '2px solid var(--accent)' },
};

export const theme = EditorView.theme({ ...page, ...syntax, ...problems, ...tooltips, ...search });
