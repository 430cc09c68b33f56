import type { FormatEditing } from '../format';
import { INK_LINES } from './ink-spans';

export const INK_EDITING: FormatEditing = {
  writer: null,
  whyNotConverted:
    'An ink story is a program, which makes its text and choices as it is played, and no other format can hold that. To share it, publish it as a web page.',
  layout: 'outline',
  spans: { main: INK_LINES },
  projectSpans: INK_LINES,
  nameRules: [],
  newVertex: null,
  declareStart: () => 'In ink, play begins at the top of the main file.',
};
