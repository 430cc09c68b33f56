import type { GameState } from '../engine/game/state';
import { addCarried, fetchItem } from '../engine/game/whereabouts';
import { engineOf } from '../languages/languages';
import type { Reply, Session } from '../play/session/session';
import type { Intervention } from '../play/session/turn';
import { within } from '../story/rules/expression';
import type { Story } from '../story/story';
import { withSlot } from '../util/slots';
import { quoted } from '../util/text/prose';

const YOUR_DOING = 'You changed this as the author. No player could.';
const ALREADY_RUN = 'This page has already been run, so the change shows from the next move on.';

/** Reads what was typed for a script's variable. Quotation marks make text of a number or of `true`. */
function valueOf(typed: string): string | number | boolean {
  if (typed === 'true' || typed === 'false') return typed === 'true';
  return /^-?\d{1,15}(\.\d+)?$/.test(typed) ? Number(typed) : typed.replace(/^"(.*)"$/s, '$1');
}

/** The state after the change, or a sentence that says why it cannot be made. */
function changed(
  story: Story,
  state: GameState,
  { name, value }: Intervention,
): GameState | string {
  const missing = `The story has nothing named ${quoted(name)}.`;
  if (state.status !== 'playing') return 'The game is over. Undo a move first.';
  if (value === null) {
    const item = story.items.findIndex((each) => each.name === name);
    return item < 0
      ? missing
      : (item === story.potion ? addCarried : fetchItem)(story, state, item);
  }
  if (state.script) {
    if (state.script.question) return 'Answer the story’s question first.';
    const script = engineOf(story).withVariable?.(state.script, name, valueOf(value));
    return script ? { ...state, script } : 'Only a number, a text, true or false can be changed.';
  }
  const variable = story.variables.indexOf(name);
  if (variable < 0) return missing;
  const number = Number(valueOf(value));
  if (value === '' || !Number.isInteger(number)) return `${name} must be a whole number.`;
  const bounded = within(number, story.counters[variable]?.bounds);
  if (bounded !== number)
    return `${name} cannot be ${bounded < number ? 'over' : 'under'} ${bounded}.`;
  return { ...state, variables: withSlot(state.variables, variable, number) };
}

export function wordsOfIntervention({ name, value }: Intervention): string {
  return value === null ? `Give the player: ${name}` : `Set ${name} to ${value}`;
}

/** Makes an author's change as a turn of its own, which `undo` takes back. Gives a sentence if it cannot. */
export function intervene(session: Session, intervention: Intervention): Reply | string {
  const state = changed(session.story, session.game.state, intervention);
  if (typeof state === 'string') return state;
  session.game.state = state;
  const reply = session.remark(state.script ? `${YOUR_DOING} ${ALREADY_RUN}` : YOUR_DOING);
  const input = wordsOfIntervention(intervention);
  const turns = reply.turns.slice(-1).map((turn) => ({ ...turn, input, intervention }));
  for (const turn of turns) session.history.put(turn, state);
  return { ...reply, turns };
}
