import assert from 'node:assert/strict';
import { checkStory } from '../../shared/check/check-story';
import { loadStory, type StoryFiles } from '../../shared/formats/load-story';
import type { Session } from '../../shared/play/session/session';
import { isFailure, reasonsIn } from '../../shared/story/diagnostics';
import { choicesOf } from '../../shared/story/labels';
import type { Story } from '../../shared/story/story';

/** Matches the signs of a missing value, and the control characters that a terminal would act on. */
const UNFIT_TO_SHOW = /undefined|\[object [A-Z]\w*\]|[^\P{Cc}\n\t]/u;

/** Asserts that loading gives a story or a clean message, and that each problem names a line. */
export function expectAnAnswer(files: StoryFiles): Story | null {
  const loaded = loadStory(files);
  const diagnostics = isFailure(loaded) ? reasonsIn(loaded) : checkStory(loaded);
  for (const { message } of diagnostics) assert.doesNotMatch(message, UNFIT_TO_SHOW);
  if (isFailure(loaded)) return null;
  for (const { line, code } of diagnostics) {
    assert.ok(
      line ?? (code === 'not-plain-text' || loaded.draft.isCompiled),
      `${code} has no line.`,
    );
  }
  for (const { label } of loaded.story.byId.flatMap(choicesOf)) {
    assert.doesNotMatch(label, UNFIT_TO_SHOW);
  }
  return loaded.story;
}

/** Asserts that each command is answered, and leaves the player somewhere in the story. */
export function expectToPlay(session: Session, commands: readonly string[]): void {
  for (const command of commands) {
    const { turns } = session.send(command);
    assert.ok(turns.length > 0, 'A command had no answer.');
    for (const { text } of turns.flatMap(({ paragraphs }) => paragraphs)) {
      assert.doesNotMatch(text, UNFIT_TO_SHOW);
    }
    assert.ok(session.story.vertices.has(session.view().at), 'The player is nowhere.');
  }
}
