import { engineOf } from '../../languages/languages';
import type { ScriptDice, ScriptState, ScriptTurn } from '../../languages/script-engine';
import { choicesOf, type Choice } from '../../story/labels';
import { NONE, vertexOf, type Link, type Story } from '../../story/story';
import { slot, withSlot } from '../../util/slots';
import { weaklyRemembered } from '../../util/weakly-remembered';
import { fairDice } from './dice';
import type { PlayRule, StepContext } from './events';
import { copyOf, type GameState } from './state';

// The rules of play for a scripted story. Its pages make their links as they are run, so the links
// belong to the state of the game and not to the vertex.

/** For one story, the links and the choices of each state. Both are asked for many times a turn. */
const movesIn = weaklyRemembered((story: Story) => {
  const engine = engineOf(story);
  const links = weaklyRemembered((state: ScriptState) =>
    state.question ? NONE : engine.links(state),
  );
  const choices = weaklyRemembered((state: ScriptState): readonly Choice[] => {
    const labels = state.question ? NONE : engine.labels(state);
    return links(state).map((link, index) => ({
      index,
      position: index,
      link,
      label: labels[index] || '…',
    }));
  });
  return { links, choices };
});

/** The links where the player is, whether or not their conditions hold. */
export function linksAt(story: Story, { at, script }: GameState): readonly Link[] {
  return script ? movesIn(story).links(script) : vertexOf(story, at).adjacent;
}

/** The links where the player is that are choices, with their labels. */
export function choicesAt(story: Story, { at, script }: GameState): readonly Choice[] {
  return script ? movesIn(story).choices(script) : choicesOf(vertexOf(story, at));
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
  if (!script.question && linksAt(story, state).length === 0)
    state.status = script.hasFailed ? 'dead' : 'ended';
  events.push({ type: 'ran', trace, limit, tell });
  return state;
}

/** Answers the story's own question. */
export const reply: PlayRule<{ readonly text: string }> = (context, state, { text }) => {
  const { script } = state;
  if (!script?.question) return { reason: 'The story has not asked you anything.' };
  return runScript(context, state, (dice) => engineOf(context.story).step(script, text, dice));
};
