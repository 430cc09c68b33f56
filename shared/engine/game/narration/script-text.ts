import { engineOf } from '../../../languages/languages';
import type { ScriptTurn } from '../../../languages/script-engine';
import { markupOf } from '../../../languages/static-markup';
import { vertexOf, type Story } from '../../../story/story';
import { quoted } from '../../../util/text/prose';
import { note, type Paragraph } from '../outcome';
import type { GameState } from '../state';
import { paragraphsOf } from './story-text';

function howToAnswer({ script }: GameState): Paragraph[] {
  if (!script?.question) return [];
  const { usual } = script.question;
  return [note(`Type your answer${usual === '' ? '' : `, such as ${quoted(usual)}`}.`)];
}

/** The page that a script or Twine's markup makes. `null` where the vertex's own text is the page. */
export function describePassage(story: Story, state: GameState): Paragraph[] | null {
  const { at, script } = state;
  const blocks = script ? engineOf(story).show(script) : markupOf(story, vertexOf(story, at));
  return blocks && [...paragraphsOf(blocks), ...howToAnswer(state)];
}

/** Tells one turn of a scripted story. `before` is `null` for the opening. */
export function narrateRun(
  before: GameState | null,
  after: GameState,
  { tell, limit }: Omit<ScriptTurn, 'state'>,
): Paragraph[] {
  const stopped = limit === null ? null : `Wayfork stops the story here, because ${limit}.`;
  if (stopped && before) return [note(`${stopped} You stay where you are.`)];
  return [...paragraphsOf(tell()), ...howToAnswer(after), ...(stopped ? [note(stopped)] : [])];
}
