export interface ForeignFile {
  readonly kind: string;
  readonly remedy: string;
}

const SAVE_AS_TEXT = 'Open it in your word processor, choose Save As and pick Plain Text (.txt).';
const WORD: ForeignFile = { kind: 'a Word document', remedy: SAVE_AS_TEXT };

export const BINARY: ForeignFile = {
  kind: 'a binary file',
  remedy: 'Write the story in a text editor and save it as plain text (.txt).',
};

const ZIP = 'PK\x03\x04';
const SIGNATURES: readonly (readonly [string, ForeignFile])[] = [
  ['\xd0\xcf\x11\xe0', WORD],
  [
    '{\\rtf',
    {
      kind: 'a Rich Text (RTF) document',
      remedy: `${SAVE_AS_TEXT} In TextEdit, choose Format > Make Plain Text.`,
    },
  ],
  [
    '%PDF-',
    { kind: 'a PDF', remedy: 'Copy its text into a text editor and save it as plain text (.txt).' },
  ],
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
  if (edges.includes('opendocument')) return { kind: 'an OpenDocument file', remedy: SAVE_AS_TEXT };
  return {
    kind: 'a binary zip archive, such as a Word document',
    remedy: 'Unzip it and open the story inside, or save the document as Plain Text (.txt).',
  };
}

/** Names the kinds of file that people open by mistake. */
export function identifyForeignFile(bytes: Uint8Array): ForeignFile | null {
  const head = asLatin1(bytes.subarray(0, EDGE_BYTES)).replace(/^\xef\xbb\xbf/, '');
  if (head.startsWith(ZIP)) return identifyZip(head + asLatin1(bytes.subarray(-EDGE_BYTES)));
  return SIGNATURES.find(([signature]) => head.startsWith(signature))?.[1] ?? null;
}
