import { closeCompletion, startCompletion } from '@codemirror/autocomplete';
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { Decoration, ViewPlugin, type EditorView, type ViewUpdate } from '@codemirror/view';
import { toStore } from 'svelte/store';
import type { SpellingSettings } from '../../../shared/play/saves/settings';
import { baseOf, misspeltAmong, proseWords } from './prose-words';
import { spelling } from './spelling.svelte';

const MARK = Decoration.mark({ class: 'misspelt', attributes: { 'aria-invalid': 'spelling' } });
const PAUSE_MS = 150;

/** Marks the misspelt words on screen, after a pause, so that no keystroke waits for it. */
class SpellingMarks {
  decorations = Decoration.none;
  /** Where the author is typing. The word there is not finished, and so is not marked. */
  private typingAt = -1;
  private timer: number | undefined;
  private readonly unsubscribe = toStore(() => spelling.ownWords).subscribe(() => this.checkSoon());

  constructor(private readonly view: EditorView) {}

  update(update: ViewUpdate): void {
    const { state, changes, docChanged, selectionSet, focusChanged, viewportChanged } = update;
    if (!docChanged && !selectionSet && !focusChanged && !viewportChanged) return;
    const { head } = state.selection.main;
    // "didn’" is not finished either.
    const end = head - Number(/['’]/.test(state.sliceDoc(head - 1, head)));
    if (docChanged || selectionSet || focusChanged)
      this.typingAt = docChanged && this.view.hasFocus ? end : -1;
    const filter = (from: number, to: number): boolean => !changes.touchesRange(from, to);
    this.decorations = this.decorations.update({ filter }).map(changes);
    this.checkSoon();
  }

  markAt(position: number): { from: number; to: number } | null {
    const mark = this.decorations.iter(position);
    return mark.value && mark.from <= position ? { from: mark.from, to: mark.to } : null;
  }

  destroy(): void {
    clearTimeout(this.timer);
    this.unsubscribe();
  }

  private checkSoon(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.check(), PAUSE_MS);
  }

  private check(): void {
    const { view, typingAt } = this;
    const { settings, isMisspelt, ownWords } = spelling;
    const words = (settings.isOn && view.dom.checkVisibility() ? view.visibleRanges : [])
      .flatMap(({ from, to }) => proseWords(view.state, from, to))
      .filter(({ from, to }) => typingAt < from || typingAt > to);
    const unseen = words.map(({ text }) => text).filter((text) => !isMisspelt.has(text));
    if (unseen.length > 0) void spelling.lookUp(unseen).then(() => this.checkSoon());
    const marked = misspeltAmong(
      words,
      (word) => isMisspelt.get(word) === true && !ownWords.has(baseOf(word)),
    );
    this.decorations = Decoration.set(marked.map(({ from, to }) => MARK.range(from, to)));
    // An empty transaction has the view draw the new marks.
    view.dispatch();
  }
}

export const spellCheck = ViewPlugin.fromClass(SpellingMarks, {
  decorations: ({ decorations }) => decorations,
  eventHandlers: {
    // The keyboard's menu key sends this event too, but not from the right button.
    contextmenu(event, view) {
      const { head } = view.state.selection.main;
      const word = this.markAt(event.button === 2 ? view.posAtCoords(event, false) : head);
      if (!word) return false;
      view.dispatch({ selection: { anchor: word.to } });
      view.focus();
      return startCompletion(view);
    },
  },
});

/** The menu of a marked word. It is a completion list, which works by mouse and by keyboard. */
export async function mendSpelling(context: CompletionContext): Promise<CompletionResult | null> {
  const { state, view, pos, explicit } = context;
  const word = explicit ? view?.plugin(spellCheck)?.markAt(pos) : null;
  if (!word) return null;
  const text = state.sliceDoc(word.from, word.to);
  const command = (label: string, changes: Partial<SpellingSettings>): Completion => ({
    label,
    type: 'command',
    apply: (editor: EditorView): void => {
      closeCompletion(editor);
      void spelling.change(changes);
    },
  });
  const options = [
    ...(await spelling.ask(text)).map((label) => ({ label })),
    command('Add to my words', { words: [...spelling.settings.words, baseOf(text)].sort() }),
    command('Turn spelling off', { isOn: false }),
  ];
  return { ...word, options, filter: false };
}
