import path from 'node:path';
import { decodeFile } from '../../shared/formats/decode';
import { FORMATS, isCompanion, partNamed } from '../../shared/formats/formats';
import { isFailure, type Diagnostic } from '../../shared/story/diagnostics';
import { optionsIn } from '../../shared/story/labels';
import { cleanText } from '../../shared/text/clean';
import { readOpening } from '../files/peek';
import { readStory, type StoryOnDisk } from '../files/read-story';
import { extensionOf, hasStoryExtension, isNamedAsStory } from './skip-by-name';

// Tells a story, however broken, from a file that only shares its extension.

const OPENING_BYTES = 8192;
const SURE_SIGN = /^[ \t]*START[ \t]*\||"adjacent"\s*:\s*\[/im;
const JSON_SIGN = /["'“](START|adjacent|text|\$story)["'”]\s*:/;
const WORD_PROCESSOR_MARK = /^(\{\\rtf|\xd0\xcf\x11\xe0|PK\x03\x04[^]*word\/)/; // eslint-disable-line no-control-regex
const NO_STORY = 'it holds no story';

/** A table with bars in it reads as pipe text too, and underlined notes as a room. */
function holdsTogether({ story, format, file }: StoryOnDisk): boolean {
  if (FORMATS[format].isUnmistakable || story.vertices.has('START')) return true;
  if (partNamed(file)?.part === 'main') return true;
  return story.byId.some(
    ({ adjacent, text, ending }) =>
      ending !== null || adjacent.some(({ to }) => to >= 0) || optionsIn(text).length > 1,
  );
}

function reasonToSkipFailure(name: string, { code }: Diagnostic, text: string): string | null {
  if (code === 'no-story') return NO_STORY;
  if (code === 'broken-json') {
    return extensionOf(name) === 'json' || JSON_SIGN.test(text) ? null : NO_STORY;
  }
  if (hasStoryExtension(name) || code === 'too-many-vertices') return null;
  if (code === 'empty-file') return 'it is empty';
  if (code === 'not-plain-text') return 'it is not a text file';
  return code === 'file-too-large' ? 'it is too large, and not named like a story' : null;
}

/** The name of the main file that this companion belongs to. */
function mainFileOf(name: string, loaded: ReturnType<typeof readStory>): string | null {
  const opened = isFailure(loaded) ? loaded.problem.file : loaded.file;
  return opened === cleanText(name) ? null : opened;
}

export function reasonToSkipContents(file: string): string | null {
  const name = path.basename(file);
  const mayBePart = isCompanion(name);
  if (!mayBePart && isNamedAsStory(name)) return null;

  const bytes = readOpening(file, OPENING_BYTES);
  if (WORD_PROCESSOR_MARK.test(bytes.toString('latin1'))) return mayBePart ? NO_STORY : null;
  const opening = decodeFile({ name, bytes });
  const text = isFailure(opening) ? '' : opening.text;
  if (text.startsWith('#!')) return 'it is source code';
  // Most stories show what they are at once, which saves loading them twice.
  if (SURE_SIGN.test(text) && hasStoryExtension(name)) return null;

  const loaded = readStory(file);
  const main = mainFileOf(name, loaded);
  if (main !== null) return `it is part of ${main}`;
  if (!isFailure(loaded)) return holdsTogether(loaded) ? null : NO_STORY;
  const named = partNamed(name);
  if (named?.part === 'main' && FORMATS[named.format].extensions.includes(extensionOf(name)))
    return null;
  return reasonToSkipFailure(name, loaded.problem, text);
}
