import {
  closeCompletion,
  currentCompletions,
  insertCompletionText,
} from '@codemirror/autocomplete';
import type { Completion, CompletionSource } from '@codemirror/autocomplete';
import { insertNewline, standardKeymap } from '@codemirror/commands';
import { Prec, type Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { spanReader } from '../../../shared/formats/editing';
import { nameOf, type LineReader } from '../../../shared/formats/token';
import { quoted } from '../../../shared/util/text/prose';
import { complete } from '../editor/complete';
import { completeMacros } from '../editor/complete-macros';
import { writingAids } from '../editor/extensions';
import { highlight } from '../editor/highlight';
import { linesOf, StoryLines, storyLines, type Context } from '../editor/story-lines';

/** Reads Twee from just below a passage's header. */
export const PASSAGE_READER = (spanReader('twee') as LineReader).read(':: Page', () => false).next;

const fieldTheme = EditorView.theme({
  '&': { background: 'none' },
  '.cm-scroller': { font: '1rem / 1.55 var(--font-serif)' },
  '.cm-content': { minHeight: '6rem', padding: 'var(--space-2) 0' },
  '.cm-line': { padding: '0 var(--space-3)' },
});

/** Offers to create the page that the link at the cursor names, and closes the link. */
function offerPage(create: (name: string) => void): CompletionSource {
  return ({ state, pos }) => {
    const [lines, line] = [linesOf(state), state.doc.lineAt(pos)];
    const link = lines
      .read(line.number)
      .tokens.find(({ kind, to }) => kind === 'link' && line.from + to === pos);
    const written = link ? line.text.slice(link.from, link.to) : '';
    const name = link?.name ?? nameOf(written);
    if (!link || written.endsWith(']') || lines.context.names.isVertex(name)) return null;
    const apply: Completion['apply'] = (view, _completion, from, to) => {
      view.dispatch(insertCompletionText(view.state, link.spell?.(written) ?? written, from, to));
      create(name);
    };
    const options = [{ label: `Create ${quoted(name)}`, type: 'command', apply }];
    return { from: line.from + link.from, options, filter: false };
  };
}

/** Escape must leave the field, and not be spent on a search for offers that has shown nothing. */
function stopLooking(view: EditorView): false {
  if (currentCompletions(view.state).length === 0) closeCompletion(view);
  return false;
}

/** The field's extensions, with no undo history. `twee` is given for a passage's markup. */
export function proseExtensions(twee: Context | null, create: (name: string) => void): Extension {
  return [
    fieldTheme,
    Prec.highest(keymap.of([{ key: 'Escape', run: stopLooking }])),
    writingAids(twee ? [complete, completeMacros, offerPage(create)] : []),
    twee
      ? [storyLines.init(({ doc }) => new StoryLines(twee, doc, [PASSAGE_READER])), highlight]
      : [],
    keymap.of([{ key: 'Enter', run: insertNewline, shift: insertNewline }, ...standardKeymap]),
  ];
}
