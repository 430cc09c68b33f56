import { showControls } from '../../shared/text/clean';

/** Line breaks, and marks that turn the rest of a line round, would let a name pose as other output. */
const LAYOUT_CONTROLS = /[\t\n\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
/** `JSON.stringify` escapes only the controls below a space. */
const UNESCAPED_CONTROLS = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** One line that no terminal acts on, whatever a story or a file name has put in it. */
export function plainLine(text: string): string {
  return showControls(text).replace(LAYOUT_CONTROLS, ' ');
}

export function plainJson(value: object): string {
  return JSON.stringify(value).replace(
    UNESCAPED_CONTROLS,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
