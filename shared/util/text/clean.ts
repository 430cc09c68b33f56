import { isObject } from '../is-object';

const ODD_SPACES = /[\f\u00a0\u2000-\u200a\u202f\u205f]/g;
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;
/** Right-to-left prose needs these marks, but in a name they let two different names look the same. */
const DIRECTION_MARKS = /[\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
const ODD_IN_A_NAME = /[^ -~]| {2}/;
/** `\r\r\n`, left by converting a file twice, is one line end; `\r\r` from an old Mac is two. */
const LINE_ENDS = /\r{1,3}\n|[\r\v\u0085\u2028\u2029]/g;
const CONTROLS = /[^\P{Cc}\t\n]/gu;
const NEEDS_CLEANING = /[^\t\n -~]/;
const CONTROL_PICTURES = 0x2400;
/** `replace` gathers all its matches first, which for a whole file can take gigabytes. */
const PIECE = 65_536;

function signFor(control: string): string {
  const code = control.charCodeAt(0);
  return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : '\ufffd';
}

function inPieces(text: string, change: (piece: string) => string): string {
  let changed = '';
  for (let start = 0, end; start < text.length; start = end) {
    end = start + PIECE;
    // A line end of several characters stays in one piece.
    end += /^\r{0,2}\n/.exec(text.slice(end, end + 3))?.[0].length ?? 0;
    changed += change(text.slice(start, end));
  }
  return changed;
}

/** Swaps control characters for visible signs, so that no terminal acts on them. */
export function showControls(text: string): string {
  return inPieces(text, (piece) => piece.replace(CONTROLS, signFor));
}

function cleanPiece(piece: string): string {
  if (!NEEDS_CLEANING.test(piece)) return piece;
  // Splitting gives one flat string, where `replace` would keep a part for every line.
  const lines = piece.split(LINE_ENDS).join('\n');
  return showControls(lines.split(ODD_SPACES).join(' ').replace(INVISIBLE, ''));
}

/** Removes the differences that editors add and readers cannot see. */
export function cleanText(text: string): string {
  return NEEDS_CLEANING.test(text) ? inPieces(text, cleanPiece).normalize('NFC') : text;
}

/** Like `cleanName`, but keeps runs of spaces, because Twine counts every space in a passage's name. */
export const spacedName = (name: string): string => name.split(' ').map(cleanName).join(' ').trim();

/** Trims a name, drops direction marks, and turns each run of white space into one space. */
export function cleanName(name: string): string {
  const trimmed = name.trim();
  if (!ODD_IN_A_NAME.test(trimmed)) return trimmed;
  return name
    .replace(DIRECTION_MARKS, '')
    .trim()
    .replace(/\s{2,}|[^\S ]/g, ' ');
}

function cleanStrings(value: unknown): unknown {
  if (typeof value === 'string') return cleanText(value);
  if (Array.isArray(value)) return value.map(cleanStrings);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, of]) => [cleanText(key), cleanStrings(of)]),
  );
}

/** Cleans the values parsed from `json`, whose escapes can bring back characters that decoding removed. */
export function cleanerFor(json: string): (value: unknown) => unknown {
  return json.includes('\\') && /\\[ubfr]/.test(json) ? cleanStrings : (value) => value;
}
