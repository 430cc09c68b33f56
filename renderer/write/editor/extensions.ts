import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { currentCompletions, selectedCompletionIndex } from '@codemirror/autocomplete';
import { setSelectedCompletion } from '@codemirror/autocomplete';
import { closeBracketsKeymap, type CompletionSource } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { indentService } from '@codemirror/language';
import { lintGutter, nextDiagnostic, previousDiagnostic } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightSpecialChars } from '@codemirror/view';
import { keymap, lineNumbers, type Command } from '@codemirror/view';
import type { Token } from '../../../shared/formats/token';
import { mendSpelling, spellCheck } from '../spelling/spell-check';
import { brackets } from './brackets';
import { complete } from './complete';
import { completeMacros } from './complete-macros';
import { highlight } from './highlight';
import { layoutOf, linesOf, storyLines } from './story-lines';
import { strings } from './strings';
import { theme } from './theme';

/** What the keys and the mouse can ask of the component round the text. */
export interface Requests {
  readonly follow: (mention: Token) => void;
  readonly create: () => void;
  /** Does something once the problems on show are those of the text as it stands. */
  readonly whenChecked: (act: () => void) => void;
}

const PHRASES = {
  next: 'Next',
  previous: 'Previous',
  replace: 'Replace',
  'replace all': 'Replace all',
  'match case': 'Match case',
  regexp: 'Pattern',
  'by word': 'Whole words',
  close: 'Close',
};

function follow({ state }: EditorView, position: number | null, requests: Requests): boolean {
  const mention = position === null ? undefined : linesOf(state).mentionAt(position);
  const hasEntries = layoutOf(state) === 'code';
  if (!mention || mention.kind === 'name' || (mention.kind !== 'link' && !hasEntries)) return false;
  requests.follow(mention);
  return true;
}

/** Takes the offer that was chosen, or else the first. */
function takeOffer(view: EditorView): boolean {
  if (currentCompletions(view.state).length === 0) return false;
  view.dispatch({ effects: setSelectedCompletion(selectedCompletionIndex(view.state) ?? 0) });
  return acceptCompletion(view);
}

/** What the text editor and the card's prose field have in common. */
export function writingAids(sources: readonly CompletionSource[]): Extension {
  return [
    theme,
    spellCheck,
    autocompletion({
      override: [mendSpelling, ...sources],
      icons: false,
      // No offer starts out chosen, or Enter would put it in place of what was typed.
      selectOnOpen: false,
      optionClass: ({ type }) => type ?? '',
    }),
    // With nothing to take, Tab moves on as it does everywhere else.
    keymap.of([{ key: 'Tab', run: takeOffer }]),
    // A dropped file is opened by the window, and must not be pasted in as well.
    EditorView.domEventHandlers({
      drop: ({ dataTransfer }) => (dataTransfer?.files.length ?? 0) > 0,
    }),
    EditorView.lineWrapping,
  ];
}

/** In a table, a tab parts the fields of a row. From an empty line, the key still leaves the text. */
function typeTab(view: EditorView): boolean {
  const { doc, selection } = view.state;
  const isTable = /^\d+ ?\t/m.test(doc.sliceString(0, 2000)) && layoutOf(view.state) === 'rows';
  if (!isTable || doc.lineAt(selection.main.head).text === '') return false;
  view.dispatch(view.state.replaceSelection('\t'), { scrollIntoView: true, userEvent: 'input' });
  return true;
}

function storyKeys(requests: Requests): Extension {
  const asking = (request: () => void) => (): boolean => {
    request();
    return true;
  };
  const checked = (command: Command) => (view: EditorView) =>
    asking(() => requests.whenChecked(() => command(view)))();
  return [
    keymap.of([
      { key: 'F12', run: (view) => follow(view, view.state.selection.main.head, requests) },
      { key: 'Alt-Enter', run: asking(requests.create) },
      { key: 'F8', run: checked(nextDiagnostic), shift: checked(previousDiagnostic) },
      { key: 'Tab', run: typeTab },
    ]),
    EditorView.domEventHandlers({
      mousedown: (event, view) =>
        event.button === 0 &&
        (event.ctrlKey || event.metaKey) &&
        follow(view, view.posAtCoords(event), requests),
    }),
  ];
}

/** A new line keeps the indentation of the last, and in code steps in after an open bracket. */
const indentation = indentService.of((context, position) => {
  const { text, from } = context.state.doc.lineAt(position);
  const isCode = layoutOf(context.state) === 'code';
  const opens = isCode && /[[{]$/.test(text.slice(0, position - from).trimEnd());
  return opens ? context.countColumn(text, text.search(/\S/)) + context.unit : null;
});

export function extensionsFor(requests: Requests): Extension {
  return [
    highlight,
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    highlightSpecialChars(),
    search({ top: true }),
    brackets,
    indentation,
    strings,
    writingAids([complete, completeMacros]),
    storyKeys(requests),
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap]),
    EditorState.tabSize.compute([storyLines], (state) => (layoutOf(state) === 'rows' ? 8 : 2)),
    EditorState.phrases.of(PHRASES),
    EditorView.scrollMargins.of(() => ({ bottom: 32 })),
    // Editable text takes the focus anyway, but only this tells checkers that the keyboard can scroll.
    EditorView.contentAttributes.of({ 'aria-label': 'Story text', tabindex: '0' }),
    EditorView.editorAttributes.compute([storyLines], (state) => ({
      class: `layout-${layoutOf(state)}`,
    })),
  ];
}
