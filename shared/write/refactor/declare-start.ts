import type { FormatId } from '../../formats/formats';
import type { TextChange } from '../texts';
import type { Token } from './syntax/token';

function insertion(at: number, insert: string): TextChange {
  return { from: at, to: at, insert };
}

/** Makes `entry` the first of the JSON object that opens at `brace`, laid out like the next. */
function firstEntry(text: string, brace: number, entry: string): TextChange {
  const [, gap = '', next] = /^(\s*)(.?)/.exec(text.slice(brace + 1)) ?? [];
  if (next === '}') return insertion(brace + 1, gap === '' ? ` ${entry} ` : ` ${entry}`);
  return insertion(brace + 1, `${gap.slice(Math.max(gap.lastIndexOf('\n'), 0))}${entry},`);
}

function inJson(text: string, tokens: readonly Token[], entry: string): TextChange {
  const sections = tokens.filter(({ kind, path }) => kind === 'field' && path?.length === 0);
  const settings = sections.filter(({ name }) => name === '$story').at(-1);
  const brace = tokens.find(
    ({ kind, from }) => kind === 'punctuation' && text[from] === '{' && from >= (settings?.to ?? 0),
  );
  return firstEntry(text, brace?.from ?? 0, settings ? entry : `"$story": { ${entry} }`);
}

function inTwee(text: string, tokens: readonly Token[], entry: string): TextChange {
  const data = tokens.filter(({ kind, name }) => kind === 'field' && name === 'StoryData').at(-1);
  if (!data) {
    const header = text.lastIndexOf('\n', tokens.find(({ kind }) => kind === 'name')?.from) + 1;
    return insertion(header, `:: StoryData\n{ ${entry} }\n\n`);
  }
  const headerEnd = data.to + text.slice(data.to).search(/\n|$/);
  const brace = headerEnd + text.slice(headerEnd).search(/\S|$/);
  if (text[brace] === '{') return firstEntry(text, brace, entry);
  return insertion(headerEnd, `\n{ ${entry} }`);
}

/** The change that says where play begins, or `null` in a format that cannot say. */
export function declareStart(
  format: FormatId,
  text: string,
  tokens: readonly Token[],
  name: string,
): TextChange | null {
  const entry = `"start": ${JSON.stringify(name)}`;
  if (format === 'json') return inJson(text, tokens, entry);
  return format === 'twee' ? inTwee(text, tokens, entry) : null;
}
