import { endOfLastLine, gapAbove, type FormatEditing, type VertexWriter } from '../format';
import { isDecoration } from '../reader';
import { markersIn, namedSpan, nameOf, shifted, span } from '../token';
import type { IsVertex, LineReader, Token } from '../token';
import { COMMAS, linksOf, splitLine, type PipeLine } from './read-pipe';
import { PIPE_WRITER } from './write-pipe';

function vertexTokens(line: string, { first, pieces }: PipeLine, isVertex: IsVertex): Token[] {
  const nameFor = (run: readonly string[]): string | undefined =>
    COMMAS.flatMap((comma) => [
      nameOf(run.join(comma)),
      ...[`${comma} `, comma].map((each) => run.map(nameOf).join(each)),
    ]).find(isVertex);
  const tokens = [
    ...namedSpan('name', line, 0, first),
    ...span('punctuation', line, first, first + 1),
  ];
  let from = first + 1;
  for (const { name, written } of linksOf(pieces, nameFor)) {
    const to = from + written.length;
    tokens.push(
      ...span('link', line, from, to, { name: nameOf(name) }),
      ...span('punctuation', line, to, to + 1),
    );
    from = to + 1;
  }
  return tokens;
}

function readerIn(vertex: string | null, isInAside = false, awaitsTitle = false): LineReader {
  const reader: LineReader = {
    vertex,
    read: (line, isVertex) => {
      const split = splitLine(line);
      const prose = { isInAside: isInAside && !split };
      if (!split && vertex !== null) {
        return { tokens: markersIn(line, prose), next: readerIn(vertex, prose.isInAside) };
      }
      if (!split) {
        const isTitle = awaitsTitle && !isDecoration(line);
        return isTitle
          ? { tokens: span('heading', line), next: readerIn(null) }
          : { tokens: [], next: reader };
      }
      const name = nameOf(split.name ?? '') || null;
      const start = split.second + 1;
      const markers = markersIn(line.slice(start), prose).map((token) => shifted(token, start));
      const tokens = [...vertexTokens(line, split, isVertex), ...markers];
      return {
        // A line that the loader skips names nothing, but it keeps its tokens since it may be half
        // typed.
        tokens: name === null ? tokens.map((token) => ({ ...token, name: undefined })) : tokens,
        next: readerIn(name, prose.isInAside),
      };
    },
  };
  return reader;
}

export const newVertex: VertexWriter = (text, name, last) => {
  const lines = text.split('\n');
  const [, indent = '', left = '', right = ''] =
    /^(\s*)[^|]*?( ?)\|[^|]*\|( ?)/.exec(lines[last] ?? '') ?? [];
  const before = `${gapAbove(lines, last, '\n')}${indent}${name}${left}|${left}|${right}`;
  return { at: endOfLastLine(text), before, after: '' };
};

export const PIPE_EDITING: FormatEditing = {
  writer: PIPE_WRITER,
  layout: 'rows',
  proseMarkup: 'in a copy',
  spans: { main: readerIn(null, false, true) },
  nameRules: [
    [(name) => /[|｜]/.test(name), 'in pipe text, a bar ends the name'],
    [
      (name) =>
        /^,|,$|,\s*,|(,.*){4}/.test(
          COMMAS.reduce((plain, comma) => plain.replaceAll(comma, ','), name),
        ),
      'in pipe text, its commas would split it into several links',
    ],
  ],
  newVertex,
  declareStart: () =>
    'In pipe text, play begins at the page named START, so that name cannot move.',
};
