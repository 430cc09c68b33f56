import type { Editing } from '../format';
import { gapAbove, type VertexWriter } from '../new-vertex';
import type { TextChange } from '../texts';
import { tokensOf, type Token } from '../token';
import { firstEntry } from './first-entry';
import { JSON_READER } from './json-tokens';
import { JSON_WRITER } from './write-json';

const newVertex: VertexWriter = (text, name, last) => {
  const tokens = tokensOf(text, JSON_READER, () => false).filter(({ kind }) => kind !== 'comment');
  const [end, close] = [tokens.at(-2)?.to ?? 0, tokens.at(-1)?.from ?? 0];
  const comma = text[end - 1] === ',' ? ',' : '';
  const at = text.slice(0, close).trimEnd().length;
  const above = comma ? undefined : { from: end, to: end, insert: ',' };

  const lines = text.split('\n');
  const [line = '', below = ''] = lines.slice(last);
  const indent = /^\s*(?=")/.exec(line)?.[0];
  const gap = indent === undefined ? ' ' : gapAbove(lines, last, '\n') + indent;
  const inner = line.trimEnd().endsWith('{') ? /^\s*/.exec(below)?.[0] : undefined;
  const [open, shut] =
    inner === undefined ? [' ', ' '] : [`\n${inner}`, `${comma}\n${indent ?? ''}`];
  const before = `${gap}${JSON.stringify(name)}: {${open}"text": "`;
  return { at, above, before, after: `",${open}"adjacent": []${shut}}${comma}` };
};

function declareStart(text: string, tokens: readonly Token[], start: string): TextChange {
  const entry = `"start": ${JSON.stringify(start)}`;
  const sections = tokens.filter(({ kind, path }) => kind === 'field' && path?.length === 0);
  const settings = sections.filter(({ name }) => name === '$story').at(-1);
  const brace = tokens.find(
    ({ kind, from }) => kind === 'punctuation' && text[from] === '{' && from >= (settings?.to ?? 0),
  );
  return firstEntry(text, brace?.from ?? 0, settings ? entry : `"$story": { ${entry} }`);
}

export const JSON_EDITING: Editing = {
  writer: JSON_WRITER,
  layout: 'code',
  spans: { main: JSON_READER },
  nameRules: [
    [(name) => name.startsWith('$'), 'in JSON, a key that starts with $ is not a vertex'],
  ],
  newVertex,
  declareStart,
};
