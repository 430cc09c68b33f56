import { loadStory, type LoadedStory } from '../../formats/load-story';
import { textOf } from '../../engine/game/outcome';
import { Session, type SessionOptions } from '../../play/session/session';
import { formatDiagnostic, isFailure } from '../diagnostics';

/** A story's text, or an object to be written out as JSON. */
export type StorySource = string | object;

export function fileOf(name: string, source: StorySource) {
  const text = typeof source === 'string' ? source : JSON.stringify(source, null, 2);
  return { name, bytes: new TextEncoder().encode(text) };
}

export function load(source: StorySource, name = 'test.story'): LoadedStory {
  const loaded = loadStory({ main: fileOf(name, source) });
  if (isFailure(loaded)) throw new Error(formatDiagnostic(loaded.problem));
  return loaded;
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
