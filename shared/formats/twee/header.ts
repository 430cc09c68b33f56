import { cleanName } from '../../text/clean';

export interface Header {
  readonly name: string;
  readonly tags: readonly string[];
  /** Where Twine draws the passage. */
  readonly hasMetadata: boolean;
  /** What follows the name but is neither tags nor metadata. */
  readonly unread: string;
}

export const HEADER_MARK = '::';

function unescaped(text: string): string {
  return text.includes('\\') ? text.replace(/\\(.)/g, '$1') : text;
}

export function escapeName(name: string): string {
  return name.replace(/[\\[\]{}]/g, '\\$&');
}

/** The place of the first of these signs that has no backslash before it, or the text's length. */
function findSign(text: string, signs: string): number {
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (signs.includes(text.charAt(at))) return at;
  }
  return text.length;
}

export function parseObject(text: string): Record<string, unknown> | null {
  if (!text.startsWith('{')) return null;
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch {
    return null;
  }
}

export function endOfName(header: string): number {
  return findSign(header, '[{');
}

/** `:: Name [tag tag] {"position":"100,200"}` */
export function readHeader(line: string): Header {
  const text = line.slice(HEADER_MARK.length);
  const nameEnd = endOfName(text);
  const name = cleanName(unescaped(text.slice(0, nameEnd)));
  let rest = text.slice(nameEnd).trim();
  let tags: string[] = [];
  const tagsEnd = findSign(rest, ']');
  if (rest.startsWith('[') && tagsEnd < rest.length) {
    tags = unescaped(rest.slice(1, tagsEnd)).match(/\S+/g) ?? [];
    rest = rest.slice(tagsEnd + 1).trim();
  }
  const hasMetadata = parseObject(rest) !== null;
  return { name, tags, hasMetadata, unread: hasMetadata ? '' : rest };
}
