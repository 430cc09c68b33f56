import { checkStory } from '../../check/check-story';
import { loadStory, type LoadedStory, type StoryFiles } from '../load-story';
import { formatDiagnostic, isFailure, type Diagnostic } from '../../story/diagnostics';
import { vertexOf, type Story } from '../../story/story';
import { asIfWritten, fileOf, type StorySource } from '../../story/testing/stories';

export function filesOf(source: StorySource, name = 'test.story'): StoryFiles {
  return { main: source instanceof Uint8Array ? { name, bytes: source } : fileOf(name, source) };
}

export function worldOf(rooms: string, objects?: string, synonyms?: string): StoryFiles {
  return {
    main: fileOf('MillRooms.txt', rooms),
    objects: objects === undefined ? undefined : fileOf('MillObjects.txt', objects),
    synonyms: synonyms === undefined ? undefined : fileOf('MillSynonyms.txt', synonyms),
  };
}

export function open(files: StoryFiles): LoadedStory {
  const loaded = loadStory(files);
  if (isFailure(loaded)) throw new Error(formatDiagnostic(loaded.problem));
  return asIfWritten(loaded);
}

/** All that a user would be told about the files, whether or not they open. */
export function diagnosticsOf(files: StoryFiles): Diagnostic[] {
  const loaded = loadStory(files);
  return isFailure(loaded) ? [loaded.problem] : checkStory(asIfWritten(loaded));
}

/** Each diagnostic as `line code`, with the file in front if it is not the one opened. */
export function problemsIn(files: StoryFiles): string[] {
  return diagnosticsOf(files).map(
    ({ file, line, code }) => `${file === files.main.name ? '' : `${file}:`}${line ?? '-'} ${code}`,
  );
}

export function vertexNamed(story: Story, name: string) {
  const vertex = story.vertices.get(name);
  if (!vertex) throw new Error(`The story has no vertex ${name}.`);
  return vertex;
}

/** A vertex's links as `verb>TARGET/key`, by the names that they were resolved to. */
export function linksOf(story: Story, name: string): string[] {
  return vertexNamed(story, name).adjacent.map(({ verb, to, target, condition }) => {
    const place = to >= 0 ? vertexOf(story, to).name : target === null ? 'end' : `${target}?`;
    const key = condition?.type === 'has' ? `/${story.items[condition.item].name}` : '';
    return `${verb === null ? '' : `${verb}>`}${place}${key}`;
  });
}
