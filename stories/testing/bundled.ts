import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { readStory, type StoryOnDisk } from '../../node/files/read-story';
import { Session } from '../../shared/play/session/session';
import { formatDiagnostic, isFailure } from '../../shared/story/diagnostics';
import { say } from '../../shared/story/testing/stories';

export const STORIES_FOLDER = fileURLToPath(new URL('..', import.meta.url));

export function bundled(name: string): StoryOnDisk {
  const loaded = readStory(STORIES_FOLDER + name);
  if (isFailure(loaded)) throw new Error(formatDiagnostic(loaded.problem));
  return loaded;
}

export function start(name: string, seed = 0): Session {
  return new Session(bundled(name).story, { newSeed: () => seed });
}

/**
 * Plays a transcript, in which every command must be done. A line that starts with `>` holds
 * commands, with commas between them. Any other is part of the answer to the command before it.
 */
export function play(session: Session, transcript: string): Session {
  let answer = '';
  for (const line of transcript.split('\n').map((each) => each.trim())) {
    if (!line.startsWith('>')) {
      expect(answer).toContain(line);
      continue;
    }
    for (const command of line.slice(1).split(',')) {
      const { result, text } = say(session, command);
      expect(result, `${command.trim()}: ${text}`).toBe('done');
      answer = text;
    }
  }
  return session;
}
