import type { Editing } from '../format';
import { endOfLastLine, gapAbove, type VertexWriter } from '../new-vertex';
import { markersIn, namedSpan, nameOf, span } from '../token';
import type { IsVertex, LineReader, Token } from '../token';

/** A name may hold commas, so up to this many pieces of a list are tried as one. */
const MOST_PIECES = 4;

function linksIn(line: string, start: number, end: number, isVertex: IsVertex): Token[] {
  const pieces = line.slice(start, end).split(',');
  const isKnown = (piece: string): boolean => isVertex(nameOf(piece));
  const tokens: Token[] = [];
  for (let [at, from] = [0, start]; at < pieces.length;) {
    const run = pieces.slice(at, at + MOST_PIECES);
    while (run.length > 1 && (!isKnown(run.join()) || run.every(isKnown))) run.pop();
    const to = from + run.join().length;
    tokens.push(...namedSpan('link', line, from, to));
    if (to < end) tokens.push(...span('punctuation', line, to, to + 1));
    at += run.length;
    from = to + 1;
  }
  return tokens;
}

function vertexTokens(line: string, first: number, second: number, isVertex: IsVertex): Token[] {
  return [
    ...namedSpan('name', line, 0, first),
    ...span('punctuation', line, first, first + 1),
    ...linksIn(line, first + 1, second, isVertex),
    ...span('punctuation', line, second, second + 1),
    ...markersIn(line, second + 1),
  ];
}

function readerIn(vertex: string | null, awaitsTitle = false): LineReader {
  const reader: LineReader = {
    vertex,
    read: (line, isVertex) => {
      const first = line.indexOf('|');
      if (first < 0 && awaitsTitle && /\S/.test(line)) {
        return { tokens: span('heading', line), next: readerIn(null) };
      }
      if (first < 0) return { tokens: vertex === null ? [] : markersIn(line), next: reader };

      const second = line.indexOf('|', first + 1);
      const name = nameOf(line.slice(0, first));
      const tokens = vertexTokens(line, first, second < 0 ? line.length : second, isVertex);
      if (second >= 0 && name !== '') return { tokens, next: readerIn(name) };
      // The line is left out of the story, but it may be half typed.
      return {
        tokens: tokens.map((token) => ({ ...token, name: undefined })),
        next: readerIn(null),
      };
    },
  };
  return reader;
}

const newVertex: VertexWriter = (text, name, last) => {
  const lines = text.split('\n');
  const [, indent = '', left = '', right = ''] =
    /^(\s*)[^|]*?( ?)\|[^|]*\|( ?)/.exec(lines[last] ?? '') ?? [];
  const before = `${gapAbove(lines, last, '\n')}${indent}${name}${left}|${left}|${right}`;
  return { at: endOfLastLine(text), before, after: '' };
};

export const PIPE_EDITING: Editing = {
  layout: 'rows',
  lines: readerIn(null, true),
  nameRules: [
    [(name) => /\|/.test(name), 'in pipe text, a bar ends the name'],
    [
      (name) => /^,|,$|,\s*,|(,.*){4}/.test(name),
      'in pipe text, its commas would split it into several links',
    ],
  ],
  newVertex,
  declareStart: () =>
    'In pipe text, play begins at the page named START, so that name cannot move.',
};
