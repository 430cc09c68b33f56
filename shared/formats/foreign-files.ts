import * as v from 'valibot';

/** The facts of a `not-plain-text` message. */
type ForeignFile = readonly [kind: string, remedy: string];

const SAVE_AS_TEXT = 'Open it in your word processor, choose Save As and pick Plain Text (.txt).';
const WORD: ForeignFile = ['a Word document', SAVE_AS_TEXT];

export const BINARY: ForeignFile = [
  'a binary file',
  'Write the story in a text editor and save it as plain text (.txt).',
];

export const OTHER_PAGE: ForeignFile = [
  'a web page',
  'It holds no Twine story, and no <room> or <question>. If Inky exported it, open the .js file beside it that is named after the story. Otherwise download the raw file, or copy the story into a text editor and save it as plain text.',
];
export const TWINE_1_PAGE: ForeignFile = [
  'a page that Twine 1 published',
  'Import it into Twine 1, choose File > Export > Twee Source Code, and open the file that this makes.',
];
export const TWINE_JSON: ForeignFile = [
  'a Twine story that was exported as JSON',
  'In Twine, set its story format to Harlowe, choose Build > Publish to File or Export As Twee, and open the file that this makes.',
];

/** Twine's JSON formats all keep a list of named passages, where a Wayfork story has no lists. */
export function isTwineJson(root: unknown): boolean {
  const story: unknown = Array.isArray(root) ? root[0] : root;
  return v.is(v.object({ passages: v.tuple([v.object({ name: v.string() })]) }), story);
}

const ZIP = 'PK\x03\x04';
const RTF_REMEDY = `${SAVE_AS_TEXT} In TextEdit, choose Format > Make Plain Text.`;
const SIGNATURES: readonly (readonly [string, ForeignFile])[] = [
  ['\xd0\xcf\x11\xe0', WORD],
  ['{\\rtf', ['a Rich Text (RTF) document', RTF_REMEDY]],
  ['%PDF-', ['a PDF', 'Copy its text into a text editor and save it as plain text (.txt).']],
  ['\x89PNG', BINARY],
  ['\xff\xd8\xff', BINARY],
  ['\x7fELF', BINARY],
  ['\x1f\x8b', BINARY],
];

const EDGE_BYTES = 4096;

function asLatin1(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes);
}

/** Word and OpenDocument files are zip archives, which list their parts at both ends. */
function identifyZip(edges: string): ForeignFile {
  if (edges.includes('word/')) return WORD;
  if (edges.includes('opendocument')) return ['an OpenDocument file', SAVE_AS_TEXT];
  return [
    'a binary zip archive, such as a Word document',
    'Unzip it and open the story inside, or save the document as Plain Text (.txt).',
  ];
}

/** Names the kinds of file that people open by mistake. */
export function identifyForeignFile(bytes: Uint8Array): ForeignFile | null {
  const head = asLatin1(bytes.subarray(0, EDGE_BYTES)).replace(/^\xef\xbb\xbf/, '');
  if (head.startsWith(ZIP)) return identifyZip(head + asLatin1(bytes.subarray(-EDGE_BYTES)));
  return SIGNATURES.find(([signature]) => head.startsWith(signature))?.[1] ?? null;
}
