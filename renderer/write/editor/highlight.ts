import type { Line, Range } from '@codemirror/state';
import { Decoration, ViewPlugin, type DecorationSet, type EditorView } from '@codemirror/view';
import { layoutOf, linesOf } from './story-lines';

const INDENT = Decoration.mark({ class: 'story-indent' });

/** Wrapped code hangs under its own line, or the nesting would be lost among the prose. */
function hangingIndent({ text, from }: Line, isCode: boolean): Range<Decoration>[] {
  const indent = /^\s*/.exec(text)?.[0] ?? '';
  const columns = Math.min(indent.replaceAll('\t', '  ').length, 16);
  const style = `--hang: ${isCode ? `${columns + 2}ch` : `calc(${columns} * var(--column))`}`;
  const line = Decoration.line({ attributes: { style } }).range(from);
  return isCode || indent === '' ? [line] : [line, INDENT.range(from, from + indent.length)];
}

function decorate({ state, visibleRanges }: EditorView): DecorationSet {
  const lines = linesOf(state);
  const layout = layoutOf(state);
  const ranges: Range<Decoration>[] = [];
  for (const visible of visibleRanges) {
    for (let at = visible.from; at <= visible.to;) {
      const line = state.doc.lineAt(at);
      if (layout === 'code' || layout === 'outline')
        ranges.push(...hangingIndent(line, layout === 'code'));
      for (const token of lines.read(line.number).tokens) {
        const from = Math.max(line.from + token.from, visible.from);
        const to = Math.min(line.from + token.to, visible.to);
        if (from >= to || token.kind === 'text') continue;
        if (token.isShown && !lines.context.names.isCounter(token.name ?? '')) continue;
        ranges.push(Decoration.mark({ class: `story-${token.kind}` }).range(from, to));
      }
      at = line.to + 1;
    }
  }
  return Decoration.set(ranges, true);
}

/** Colours the lines on screen, and no others. */
export const highlight = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view),
    update({ state, startState, viewportChanged }): void {
      if (viewportChanged || linesOf(state) !== linesOf(startState)) {
        this.decorations = decorate(view);
      }
    },
  }),
  { decorations: ({ decorations }) => decorations },
);
