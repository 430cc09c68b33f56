const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u205f]/g;
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;
const LINE_ENDS = /\r+\n?|[\v\f\u0085\u2028\u2029]/g;
const CONTROLS = /[^\P{Cc}\t\n]/gu;
const NEEDS_CLEANING = /[^\t\n -~]/;
const CONTROL_PICTURES = 0x2400;

/** Swaps control characters for visible signs, so that no terminal acts on them. */
export function showControls(text: string): string {
  return text.replace(CONTROLS, (control) => {
    const code = control.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : '\ufffd';
  });
}

/** Removes the differences that editors add and readers cannot see. */
export function cleanText(text: string): string {
  if (!NEEDS_CLEANING.test(text)) return text;
  const plain = text.replace(LINE_ENDS, toNewlines).replace(ODD_SPACES, ' ').replace(INVISIBLE, '');
  return showControls(plain).normalize('NFC');
}

/** `\r\r\n`, left by converting a file twice, is one line end; `\r\r` from an old Mac is two. */
function toNewlines(lineEnd: string): string {
  return lineEnd.endsWith('\n') ? '\n' : '\n'.repeat(lineEnd.length);
}

export function cleanName(name: string): string {
  return name.trim().replace(/\s+/g, ' ');
}
