import { loadStory, type LoadedStory } from '../../formats/load-story';
import { textOf } from '../../engine/game/outcome';
import { Session, type SessionOptions } from '../../play/session/session';
import { formatDiagnostic, isFailure } from '../diagnostics';
import type { Vertex } from '../story';

/** A story's text, or an object to be written out as JSON. */
export type StorySource = string | object;

export function fileOf(name: string, source: StorySource) {
  const text = typeof source === 'string' ? source : JSON.stringify(source, null, 2);
  return { name, bytes: new TextEncoder().encode(text) };
}

/** Test stories leave out prose that does not matter to them. This has their empty pages count as written. */
export function asIfWritten(loaded: LoadedStory): LoadedStory {
  for (const vertex of loaded.story.byId) delete (vertex as Vertex).isUnwritten;
  return loaded;
}

export function load(source: StorySource, name = 'test.story'): LoadedStory {
  const loaded = loadStory({ main: fileOf(name, source) });
  if (isFailure(loaded)) throw new Error(formatDiagnostic(loaded.problem));
  return asIfWritten(loaded);
}

export function sessionOf(source: StorySource, options?: SessionOptions): Session {
  return new Session(load(source).story, options);
}

/** Sends lines, and gives the result and the text of the last. */
export function say(session: Session, ...lines: string[]) {
  const replies = lines.map((line) => session.send(line));
  const { result, turns } = replies[replies.length - 1];
  return { result, text: textOf(turns.flatMap(({ paragraphs }) => paragraphs)) };
}
