import type { Range } from '@codemirror/state';
import { Decoration, ViewPlugin, type DecorationSet, type EditorView } from '@codemirror/view';
import { layoutOf, linesOf } from './story-lines';

/** Wrapped code hangs under its own line, or the nesting would be lost among the prose. */
function hangingIndent(line: string): Decoration {
  const columns = Math.min(/^\s*/.exec(line)?.[0].replaceAll('\t', '  ').length ?? 0, 16) + 2;
  return Decoration.line({ attributes: { style: `--hang: ${columns}ch` } });
}

function decorate({ state, visibleRanges }: EditorView): DecorationSet {
  const lines = linesOf(state);
  const ranges: Range<Decoration>[] = [];
  for (const visible of visibleRanges) {
    for (let at = visible.from; at <= visible.to;) {
      const line = state.doc.lineAt(at);
      if (layoutOf(state) === 'code') ranges.push(hangingIndent(line.text).range(line.from));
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
