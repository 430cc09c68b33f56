import { engineOf } from '../../languages/languages';
import type { ScriptDice, ScriptState, ScriptTurn } from '../../languages/script-engine';
import { choicesOf, type Choice } from '../../story/labels';
import { NONE, vertexOf, type Link, type Story } from '../../story/story';
import { slot, withSlot } from '../../util/slots';
import { fairDice } from './dice';
import type { Ruling, StepContext } from './events';
import { copyOf, type GameState } from './state';

// The rules of play for a scripted story. Its pages make their links as they are run, so the links
// belong to the state of the game and not to the vertex.

function cachedByState<Value>(
  make: (story: Story, script: ScriptState) => Value,
): (story: Story, script: ScriptState) => Value {
  const known = new WeakMap<ScriptState, Value>();
  return (story, script) => {
    const value = known.get(script) ?? make(story, script);
    known.set(script, value);
    return value;
  };
}

const linksOf = cachedByState((story, script): readonly Link[] =>
  script.question ? NONE : engineOf(story).links(script),
);

const choicesIn = cachedByState((story, script): readonly Choice[] => {
  const links = linksOf(story, script);
  const labels = links.length > 0 ? engineOf(story).labels(script) : NONE;
  return links.map((link, index) => ({
    index,
    position: index,
    link,
    label: labels[index] || '…',
  }));
});

/** The links where the player is, whether or not their conditions hold. */
export function linksAt(story: Story, { at, script }: GameState): readonly Link[] {
  return script ? linksOf(story, script) : vertexOf(story, at).adjacent;
}

/** The links where the player is that are choices, with their labels. */
export function choicesAt(story: Story, { at, script }: GameState): readonly Choice[] {
  return script ? choicesIn(story, script) : choicesOf(vertexOf(story, at));
}

/** Plays one turn of the script with the game's dice. The game ends when it offers no move. */
export function runScript(
  { story, dice, events }: StepContext,
  before: GameState,
  playTurn: (dice: ScriptDice) => ScriptTurn,
): GameState {
  const state = copyOf(before);
  const roll = (low: number, high: number): number => {
    const rolled = dice(state.random, [low, high]);
    state.random = rolled.random;
    return rolled.roll;
  };
  const { state: script, trace, limit, tell } = playTurn({ roll, flavour: fairDice });
  [state.script, state.at] = [script, script.at];
  state.isFirstVisit = slot(before.visited, script.at) === null;
  if (state.isFirstVisit) state.visited = withSlot(before.visited, script.at, true);
  if (!script.question && linksOf(story, script).length === 0) state.status = 'ended';
  events.push({ type: 'ran', trace, limit, tell });
  return state;
}

/** Answers the story's own question. */
export function reply(
  context: StepContext,
  state: GameState,
  { text }: { readonly text: string },
): Ruling {
  const { script } = state;
  if (!script?.question) return { reason: 'The story has not asked you anything.' };
  return runScript(context, state, (dice) => engineOf(context.story).step(script, text, dice));
}
