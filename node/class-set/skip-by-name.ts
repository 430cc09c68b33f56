import path from 'node:path';
import { STORY_EXTENSIONS } from '../../shared/formats/formats';

// What a name alone says about a file or folder in a class set.

const KINDS: Readonly<Record<string, string>> = {
  'it is source code':
    'py pyw pyi pyc ipynb lark ne js mjs cjs jsx ts tsx java class jar c h cc cpp hpp cs go rs rb php pl ' +
    'r swift kt scala hs ml rkt lua sql sh bash zsh bat cmd ps1 css scss svelte vue tex',
  'it is Markdown or other documentation': 'md markdown mdown rst adoc',
  'it is an image': 'png jpg jpeg gif bmp webp tif tiff heic svg ico psd',
  'it is sound or video': 'mp3 wav ogg m4a flac mp4 mov avi mkv webm',
  'it is an archive: unpack it to check what is inside': 'zip tar gz tgz bz2 xz 7z rar',
  'it is a PDF': 'pdf',
  'it is a web page': 'html htm',
  'it is a spreadsheet or slides': 'csv tsv xls xlsx ods numbers ppt pptx odp key',
  'it holds settings or data for another program':
    'xml iml yml yaml toml ini cfg conf lock log db sqlite exe dll so lnk wayfork-save',
  "it is an editor's backup": 'bak orig swp tmp',
};
const KIND_BY_EXTENSION = new Map(
  Object.entries(KINDS).flatMap(([kind, list]) => list.split(' ').map((ext) => [ext, kind])),
);

const WORD_PROCESSOR_EXTENSIONS = ['doc', 'docx', 'rtf', 'odt', 'pages'];
const TOOL_FOLDERS = new Set(['__macosx', 'node_modules', '__pycache__', 'site-packages']);
const NOTES = /^(read[-_ ]?me|licen[cs]e|copying|changelog|requirements([-_]\w+)?)(\.\w+)?$/i;
const SETTINGS =
  /^((package(-lock)?|[tj]sconfig(\.\w+)?)\.json|makefile|dockerfile|cmakelists\.txt)$/i;
const NAMED_AS_STORY =
  /(^|[^a-z])(my)?(story|adventure)([-_ ]?(bonus|\d+))?(\.\w+)?$|\.(story|twee|tw)$/i;

export function extensionOf(name: string): string {
  return path.extname(name).slice(1).toLowerCase();
}

export function reasonToSkipFolder(name: string): string | null {
  if (name.startsWith('.')) return 'it is a hidden folder';
  return TOOL_FOLDERS.has(name.toLowerCase()) ? 'it is a folder that a program made' : null;
}

export function reasonToSkipName(name: string): string | null {
  if (name.startsWith('.')) return 'it is a hidden file';
  if (name.startsWith('~$') || name.endsWith('~')) return "it is an editor's temporary file";
  const kind = KIND_BY_EXTENSION.get(extensionOf(name));
  if (kind) return kind;
  if (NOTES.test(name)) return 'it holds notes about a project';
  return SETTINGS.test(name) ? 'it holds settings or data for another program' : null;
}

export function hasStoryExtension(name: string): boolean {
  return STORY_EXTENSIONS.includes(extensionOf(name));
}

/** Whether the file is meant as a story whatever it holds, so that its faults get a row. */
export function isNamedAsStory(name: string): boolean {
  if (WORD_PROCESSOR_EXTENSIONS.includes(extensionOf(name))) return true;
  return NAMED_AS_STORY.test(name) && (hasStoryExtension(name) || extensionOf(name) === '');
}
