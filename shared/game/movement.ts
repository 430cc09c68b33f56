import { isDirection } from '../story/directions';
import { ANY_VERB, endsPlay, EXIT, FORCED, MISSING, vertexOf } from '../story/story';
import type { Link, Story } from '../story/story';
import { holds } from './conditions';
import { applyEffects } from './effects';
import { collectPotions } from './items';
import { isRefusal, type GameEvent, type Ruling } from './moves';
import { slot, withSlot } from './slots';
import { copyOf, monsterAt, type GameState } from './state';

/** Forced passages may count something down, so a chain is a loop only after this many returns. */
const MOST_FORCED_RETURNS = 1000;

export function openPassage(story: Story, state: GameState, verb: string): Link | undefined {
  const { adjacent } = vertexOf(story, state.at);
  return adjacent.find((link) => link.verb === verb && holds(story, state, link.condition));
}

export function isMotionVerb(story: Story, verb: string): boolean {
  return isDirection(verb) || story.uses.passageVerbs.has(verb);
}

function cross(story: Story, before: GameState, link: Link, events: GameEvent[]): Ruling {
  if (link.to === MISSING) return { reason: 'broken-link', target: link.target ?? '' };
  const state = applyEffects(story, before, link.effects, events);
  if (link.to === EXIT) return { ...state, status: 'ended' };
  return enter(state, link.to, events);
}

export function enter(before: GameState, at: number, events: GameEvent[]): GameState {
  const isFirstVisit = slot(before.visited, at) === null;
  const state = copyOf(before);
  state.at = at;
  state.wounds = 0;
  if (isFirstVisit) state.visited = withSlot(before.visited, at, true);
  events.push({ type: 'entered', state, isFirstVisit });
  return state;
}

/** Whether a round of forced passages changed nothing, so that every later round would be alike. */
function isUntouched(earlier: GameState, now: GameState): boolean {
  const parts = ['carried', 'floors', 'visited', 'variables', 'potions'] as const;
  return parts.every((part) => earlier[part] === now[part]);
}

/** Lets a place have its way with the player: potions, endings and forced passages. */
export function settle(story: Story, arrived: GameState, events: GameEvent[]): Ruling {
  let state = arrived;
  let passed: Map<number, GameState> | undefined;
  for (let returns = 0; state.status === 'playing' && !monsterAt(story, state);) {
    state = collectPotions(story, state, events);
    if (endsPlay(vertexOf(story, state.at))) return { ...state, status: 'ended' };
    const forced = openPassage(story, state, FORCED);
    if (!forced) break;
    passed ??= new Map();
    const earlier = passed.get(state.at);
    if (earlier && (isUntouched(earlier, state) || ++returns > MOST_FORCED_RETURNS)) {
      return { reason: 'forced-loop' };
    }
    passed.set(state.at, state);
    const next = cross(story, state, forced, events);
    if (isRefusal(next)) return next;
    state = next;
  }
  return state;
}

export function withPrevious(before: GameState, after: GameState): GameState {
  if (after.at === before.at) return after;
  const state = copyOf(after);
  state.previous = before.at;
  return state;
}

function follow(story: Story, state: GameState, link: Link, events: GameEvent[]): Ruling {
  const monster = monsterAt(story, state);
  if (monster && link.to !== state.previous) return { reason: 'barred', monster };
  if (monster) events.push({ type: 'fled', monster });
  const crossed = cross(story, state, link, events);
  const settled = isRefusal(crossed) ? crossed : settle(story, crossed, events);
  return isRefusal(settled) ? settled : withPrevious(state, settled);
}

export function choose(story: Story, state: GameState, index: number, events: GameEvent[]): Ruling {
  const link = vertexOf(story, state.at).adjacent[index];
  if (link?.verb !== null || !holds(story, state, link.condition))
    return { reason: 'not-on-offer' };
  return follow(story, state, link, events);
}

export function go(story: Story, state: GameState, verb: string, events: GameEvent[]): Ruling {
  const link =
    openPassage(story, state, verb) ??
    (isMotionVerb(story, verb) ? openPassage(story, state, ANY_VERB) : undefined);
  if (link) return follow(story, state, link, events);
  const isDeclared = vertexOf(story, state.at).adjacent.some((other) => other.verb === verb);
  return { reason: isDeclared ? 'shut' : 'no-way', verb };
}

/** A link that the player could take now and that leads straight to the previous vertex. */
export function wayBack(story: Story, state: GameState): Link | undefined {
  return vertexOf(story, state.at).adjacent.find((link) => {
    if (link.to !== state.previous || link.verb === FORCED) return false;
    if (link.verb === null) return holds(story, state, link.condition);
    return openPassage(story, state, link.verb) === link;
  });
}

export function run(story: Story, state: GameState, events: GameEvent[]): Ruling {
  if (state.previous === null) return { reason: 'nowhere-to-run' };
  const link = wayBack(story, state);
  if (!link) return { reason: 'no-way-back' };
  if (!monsterAt(story, state)) events.push({ type: 'fled', monster: null });
  return follow(story, state, link, events);
}
