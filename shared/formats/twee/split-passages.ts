import { occurrences } from '../../text/occurrences';
import { HEADER_MARK, readHeader, type Header } from './header';

/** Twine's word for a page. Everywhere else in Wayfork, a passage is a link with a verb. */
export interface TweePassage extends Header {
  /** The header's line. The body starts on the next. */
  readonly line: number;
  readonly body: string;
}

export function countLineEnds(text: string, end = text.length): number {
  return occurrences('\n', text.slice(0, end));
}

function nextHeader(text: string, from: number): number {
  return text.indexOf(`\n${HEADER_MARK}`, from) + 1 || text.length;
}

/** All that stands above the first header, which may be indented by mistake. */
export function preambleOf(text: string): string {
  const first = text.search(/\S/);
  return text.slice(0, text.startsWith(HEADER_MARK, first) ? first : nextHeader(text, 0));
}

/** One at a time, so that the reader can stop at a limit. */
export function* passagesOf(text: string): Generator<TweePassage> {
  let start = preambleOf(text).length;
  let line = 1 + countLineEnds(text, start);
  while (start < text.length) {
    const bodyStart = text.indexOf('\n', start) + 1 || text.length;
    const end = nextHeader(text, start);
    const body = text.slice(bodyStart, end);
    const { name, tags, hasMetadata, unread } = readHeader(text.slice(start, bodyStart));
    yield { name, tags, hasMetadata, unread, line, body };
    line += 1 + countLineEnds(body);
    start = end;
  }
}
