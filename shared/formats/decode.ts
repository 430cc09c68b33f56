import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { LIMITS } from '../limits';
import { diagnose, failure, type Diagnostic, type Failure } from '../story/diagnostics';
import { cleanText } from '../text/clean';
import { occurrences } from '../text/occurrences';
import { BINARY, identifyForeignFile } from './foreign-files';

export interface SourceFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface SourceText {
  readonly file: string;
  /** Line ends are `\n`, accents are composed, and no control character is left. */
  readonly text: string;
  readonly warning?: Diagnostic;
}

const WESTERN = 'windows-1252';
const includeEncodings = [
  ...['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32'],
  ...[WESTERN, 'windows-1250', 'windows-1251', 'gb18030', 'cp932'],
];
/** The detector has no way to favour an encoding, and takes the `à` of `voilà` for a Russian word. */
const ODDS: Record<string, number> = { [WESTERN]: 2, 'windows-1251': 0.5 };
const SAMPLE = 8192;
/** Controls that text files do not hold. Escape, bell and backspace are left out: stories do. */
const NOT_TEXT = /[^\P{Cc}\t\n\v\f\r\b\cG\x1b\x80-\x9f]/gu; // eslint-disable-line no-control-regex
const UNREAD = '\ufffd';
const UTF8_LINE = /^(?!.*\ufffd).*[\x80-\ufffc]/m;

const utf8 = new TextDecoder('utf-8');

/** The text exactly as it is, less a byte order mark. */
export function decodeBytes(bytes: Uint8Array): { text: string; encoding: string } {
  const text = utf8.decode(bytes);
  // The detector is slow to load, and nearly every file is plain UTF-8.
  if (!text.includes(UNREAD) && !looksBinary(text)) return { text, encoding: 'utf-8' };
  const guesses = chardet.detectAll(bytes, { includeEncodings, ignoreThreshold: true });
  const ranked = guesses.map(({ encoding, confidence }) => {
    const name = encoding?.toLowerCase().replace('-sig', '') ?? WESTERN;
    return { name, score: confidence * (ODDS[name] ?? 1) };
  });
  const encoding = ranked.reduce((best, each) => (each.score > best.score ? each : best)).name;
  return { text: iconv.decode(bytes, encoding), encoding };
}

/** The text before the first bytes that are damaged, or that another editor saved as UTF-8. */
function beforeMisread(bytes: Uint8Array, text: string, encoding: string): string | undefined {
  if (text.includes(UNREAD)) return text.slice(0, text.indexOf(UNREAD));
  const stray = encoding.startsWith('windows') ? UTF8_LINE.exec(utf8.decode(bytes)) : null;
  return stray?.input.slice(0, stray.index);
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE);
  return (sample.match(NOT_TEXT)?.length ?? 0) > Math.max(2, sample.length / 50);
}

export function decodeFile({ name: file, bytes }: SourceFile): SourceText | Failure {
  if (bytes.length > LIMITS.fileBytes) return failure('file-too-large', { file });
  const foreign = identifyForeignFile(bytes);
  if (foreign) return failure('not-plain-text', { file }, foreign.kind, foreign.remedy);
  const { text, encoding } = decodeBytes(bytes);
  if (looksBinary(text)) return failure('not-plain-text', { file }, BINARY.kind, BINARY.remedy);
  // Old DOS editors end a file with Ctrl+Z.
  const source = { file, text: cleanText(text.endsWith('\x1a') ? text.slice(0, -1) : text) };
  const before = beforeMisread(bytes, text, encoding);
  if (before === undefined) return source;
  const line = occurrences('\n', cleanText(before)) + 1;
  return { ...source, warning: diagnose('unreadable-bytes', { file, line }, encoding) };
}
