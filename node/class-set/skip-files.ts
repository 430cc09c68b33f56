import type { Stats } from 'node:fs';
import path from 'node:path';
import { decodeFile } from '../../shared/formats/decode';
import {
  FORMATS,
  isCompanion,
  partNamed,
  publishedAs,
  STORY_EXTENSIONS,
} from '../../shared/formats/formats';
import { wrongBarIn } from '../../shared/formats/load-story';
import { isFailure, type Diagnostic } from '../../shared/story/diagnostics';
import { optionsIn } from '../../shared/story/options';
import { attempt } from '../../shared/util/attempt';
import { cleanText } from '../../shared/util/text/clean';
import { readPart } from '../files/disk';
import { mainFileOf, pathFrom } from '../files/projects';
import { readStory, type StoryOnDisk } from '../files/read-story';
import { isCompiledStory, sourceOf, storyBesideSpare } from './compiled-copies';

// Decides which files and folders of a class set are not stories: first by name, then by contents.

export const PROGRAM = 'it is source code';
export const PICTURE = 'it is an image';
export const A_PDF = 'it is a PDF';
export const NO_STORY = 'it holds no story';
export const FEEDBACK = 'it is a feedback sheet';
const SCHEME = 'it is a marking scheme';
const MARKS = 'it is a table of marks';
const WALKTHROUGHS = "it holds a story's walkthroughs";
const KINDS: Readonly<Record<string, string>> = {
  [PROGRAM]:
    'py pyw pyi pyc ipynb lark ne js mjs cjs jsx ts tsx java class jar c h cc cpp hpp cs go rs rb php pl ' +
    'r swift kt scala hs ml rkt lua sql sh bash zsh bat cmd ps1 css scss svelte vue tex',
  'it is Markdown or other documentation': 'md markdown mdown rst adoc',
  [PICTURE]: 'png jpg jpeg gif bmp webp tif tiff heic svg ico psd',
  'it is sound or video': 'mp3 wav ogg m4a flac mp4 mov avi mkv webm',
  'it is an archive, but not a zip: unpack it to check what is inside': 'tar gz tgz bz2 xz 7z rar',
  [A_PDF]: 'pdf',
  'it is a spreadsheet or slides': 'csv tsv xls xlsx ods numbers ppt pptx odp key',
  'it holds settings or data for another program':
    'xml iml yml yaml toml ini cfg conf lock log db sqlite exe dll so lnk wayfork-save',
  "it is an editor's backup": 'bak orig swp tmp',
};
const KIND_BY_EXTENSION = new Map(
  Object.entries(KINDS).flatMap(([kind, list]) => list.split(' ').map((ext) => [ext, kind])),
);

const WORD_PROCESSOR_EXTENSIONS = ['doc', 'docx', 'rtf', 'odt', 'pages'];
const TOOL_FOLDERS = new Set([
  '__macosx',
  'node_modules',
  '__pycache__',
  'site-packages',
  '$recycle.bin',
]);
const NOTES = /^(read[-_ ]?me|licen[cs]e|copying|changelog|requirements([-_]\w+)?)(\.\w+)?$/i;
const SETTINGS =
  /^((package(-lock)?|[tj]sconfig(\.\w+)?)\.json|makefile|dockerfile|cmakelists\.txt)$/i;
const NAMED_AS_STORY =
  /(^|[^a-z])(my)?(story|adventure)([-_ ]?(bonus|\d+))?(\.\w+)?$|\.(story|twee|tw|ink)$|rooms\.txt$|adv\.dat$/i;
const SYSTEM_FILES = /^(thumbs\.db|desktop\.ini|icon[\r_])$/i;

function extensionOf(name: string): string {
  return path.extname(name).slice(1).toLowerCase();
}

export const isZip = (file: string): boolean => /\.zip$/i.test(file);

export function reasonToSkipFolder(name: string): string | null {
  if (name.startsWith('.')) return 'it is a hidden folder';
  if (/\.tests$/i.test(name)) return WALKTHROUGHS;
  return TOOL_FOLDERS.has(name.toLowerCase()) ? 'it is a folder that a program made' : null;
}

export function reasonToSkipName(name: string): string | null {
  if (name.startsWith('.')) return 'it is a hidden file';
  if (name.startsWith('~$') || name.endsWith('~')) return "it is an editor's temporary file";
  if (SYSTEM_FILES.test(name)) return 'it is a file that a program made';
  const kind = KIND_BY_EXTENSION.get(extensionOf(name));
  if (kind) return kind;
  if (NOTES.test(name)) return 'it holds notes about a project';
  return SETTINGS.test(name) ? 'it holds settings or data for another program' : null;
}

/** A `.dat` file counts only if it is named …Adv.dat, because many other programs use that extension. */
function hasStoryExtension(name: string): boolean {
  return STORY_EXTENSIONS.includes(extensionOf(name)) && !/(?<!adv)\.dat$/i.test(name);
}

/** An accessory (a program, a picture) comes with a story. A document may be sent in place of one. */
export function roleOf({ reason = '' }: { reason?: string }): 'no work' | 'accessory' | 'document' {
  if ([WALKTHROUGHS, FEEDBACK, SCHEME, MARKS].includes(reason)) return 'no work';
  if (/^it is (part of|a hidden|an editor's temp|a \w+ that a program made)/.test(reason))
    return 'no work';
  const isAccessory =
    /^it (is|holds) (source|Markdown|an image|sound|settings|notes|a Python|an editor)/;
  return isAccessory.test(reason) ? 'accessory' : 'document';
}

/** Whether the name shows that a file is meant as a story, so that it is reported even if broken. */
function isNamedAsStory(name: string): boolean {
  if (WORD_PROCESSOR_EXTENSIONS.includes(extensionOf(name))) return true;
  return (
    NAMED_AS_STORY.test(name) &&
    !publishedAs(name) &&
    (hasStoryExtension(name) || extensionOf(name) === '')
  );
}

// The rest of this file tells a story, however broken, from a file that only shares its extension.

const OPENING_BYTES = 8192;
const SURE_SIGN = /^[ \t]*START[ \t]*\||"adjacent"\s*:\s*\[/im;
const JSON_SIGN = /["'“](START|adjacent|text|\$story)["'”]\s*:/;
const WORD_PROCESSOR_MARK = /^(\{\\rtf|\xd0\xcf\x11\xe0|PK\x03\x04[^]*word\/)/; // eslint-disable-line no-control-regex

/** Loading proves little: any table with bars loads as pipe text, and underlined notes load as a room. */
function looksLikeStory({ story, format, file }: StoryOnDisk): boolean {
  if (FORMATS[format].isUnmistakable || story.vertices.has('START')) return true;
  if (partNamed(file)?.part === 'main' && FORMATS[format].companions) return true;
  return story.byId.some(
    ({ adjacent, text, ending }) =>
      ending !== null || adjacent.some(({ to }) => to >= 0) || optionsIn(text).length > 1,
  );
}

function reasonToSkipFailure(name: string, { code }: Diagnostic, text: string): string | null {
  if (code === 'no-story') return NO_STORY;
  if (code === 'several-stories' || code === 'links-elsewhere') return null;
  if (code === 'exported-page') return 'it is a web page that Wayfork exported';
  if (publishedAs(name)) return 'it is a web page';
  if (code === 'broken-json') {
    return extensionOf(name) === 'json' || JSON_SIGN.test(text) ? null : NO_STORY;
  }
  if (hasStoryExtension(name) || code === 'too-many-vertices') return null;
  if (code === 'empty-file') return 'it is empty';
  if (code === 'not-plain-text') return 'it is not a text file';
  return code === 'file-too-large' ? 'it is too large, and not named like a story' : null;
}

function reasonToSkipContents(file: string): string | null {
  const name = path.basename(file);
  const project = mainFileOf(file);
  if (project !== file) return `it is part of ${pathFrom(path.dirname(file), project)}`;
  const story = storyBesideSpare(file);
  if (story) return `it is a spare, which ${pathFrom(path.dirname(file), story)} does not include`;
  const mayBePart = isCompanion(name);
  if (!mayBePart && isNamedAsStory(name)) return null;

  const bytes = readPart(file, OPENING_BYTES);
  if (WORD_PROCESSOR_MARK.test(bytes.toString('latin1'))) return mayBePart ? NO_STORY : null;
  const opening = decodeFile({ name, bytes });
  const text = isFailure(opening) ? '' : opening.text;
  if (/^Feedback for .*\nMark: /.test(text)) return FEEDBACK;
  if (/^\s*\{\s*"wayforkScheme"/.test(text)) return SCHEME;
  if (text.startsWith('#!')) return PROGRAM;
  if (!mayBePart && hasStoryExtension(name) && wrongBarIn(text)) return null;
  // Most stories show what they are at once, which saves loading them twice.
  if (SURE_SIGN.test(text) && hasStoryExtension(name) && !publishedAs(name)) return null;

  const loaded = readStory(file);
  // A companion opens the main file that it belongs to.
  const main = isFailure(loaded) ? loaded.problem.file : loaded.file;
  if (main !== cleanText(name)) return `it is part of ${main}`;
  if (!isFailure(loaded)) return looksLikeStory(loaded) ? null : NO_STORY;
  return reasonToSkipFailure(name, loaded.problem, text);
}

/** Whether Wayfork wrote this CSV file. With `> marks.csv`, it is still empty while the check runs. */
function holdsMarks(file: string, { size }: Stats): boolean {
  if (size === 0) return /marks|grades/i.test(path.basename(file));
  const opening = attempt(() => readPart(file, OPENING_BYTES).toString()) ?? '';
  return /^\ufeff?(Student,Mark,Out of|File,Title,Format),/.test(opening);
}

export function reasonToSkipFile(file: string, stats: Stats | undefined): string | null {
  const name = path.basename(file);
  if (stats?.isFile() && extensionOf(name) === 'csv' && holdsMarks(file, stats)) return MARKS;
  const byName = reasonToSkipName(name);
  if ([null, PROGRAM].includes(byName) && stats?.isFile() && isCompiledStory(file)) {
    const source = sourceOf(file);
    return source === undefined ? null : `it is part of ${pathFrom(path.dirname(file), source)}`;
  }
  if (byName !== null) return byName;
  if (!stats) return hasStoryExtension(name) ? null : 'it is a link that leads nowhere';
  if (!stats.isFile()) return 'it is not an ordinary file';
  return isZip(name) ? null : reasonToSkipContents(file);
}
