const ODD_SPACES = /[\f\u00a0\u2000-\u200a\u202f\u205f]/g;
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;
/** Right-to-left prose needs these, but in a name they only make twins that look alike. */
const DIRECTION_MARKS = /[\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
const PLAIN_NAME = /^[!-~]*$/;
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

/** Swaps control characters for visible signs, so that no terminal acts on them. */
export function showControls(text: string): string {
  let shown = '';
  for (let start = 0; start < text.length; start += PIECE) {
    shown += text.slice(start, start + PIECE).replace(CONTROLS, signFor);
  }
  return shown;
}

/** Removes the differences that editors add and readers cannot see. */
export function cleanText(text: string): string {
  if (!NEEDS_CLEANING.test(text)) return text;
  const plain = text.replace(LINE_ENDS, '\n').replace(ODD_SPACES, ' ').replace(INVISIBLE, '');
  return showControls(plain).normalize('NFC');
}

export function cleanName(name: string): string {
  if (PLAIN_NAME.test(name)) return name;
  return name
    .replace(DIRECTION_MARKS, '')
    .trim()
    .replace(/\s{2,}|[^\S ]/g, ' ');
}
