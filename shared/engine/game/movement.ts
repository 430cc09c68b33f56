import { hides } from '../../story/hidden-tools';
import { engineOf } from '../../languages/languages';
import { isCompassPoint, isDirection } from '../../story/directions';
import { ANY_VERB, endsPlay, EXIT, FORCED, itemOf, MISSING, vertexOf } from '../../story/story';
import { stateOf } from '../../story/thing-rules';
import { isQuiz } from '../../story/traits';
import type { Link, Story } from '../../story/story';
import { capitalise, quoted } from '../../util/text/prose';
import { holds } from './conditions';
import { applyEffects, sayAndApply } from './effects';
import { collectPotions } from './items';
import { isRefusal, type PlayRule, type Refusal, type Ruling, type StepContext } from './events';
import { aboutItem, theMonster } from './narration/names';
import { linksAt, runScript } from './script';
import { slot, withSlot } from '../../util/slots';
import { copyOf, isClosed, isInState, monsterAt, type GameState } from './state';

/** Forced passages may count something down, so a chain is a loop only after this many returns. */
export const MOST_FORCED_RETURNS = 1000;

const FORCED_LOOP: Refusal = {
  reason: 'That way leads round a loop of forced passages, so you stay where you are.',
};

export const TOO_MANY_RETURNS: Refusal = {
  reason: `That way leads round a loop of forced passages more than ${MOST_FORCED_RETURNS} times, which is the limit, so you stay where you are.`,
};

export const isForcedLoop = (ruling: Ruling): boolean =>
  ruling === FORCED_LOOP || ruling === TOO_MANY_RETURNS;

export function openPassage(story: Story, state: GameState, verb: string): Link | undefined {
  const { adjacent } = vertexOf(story, state.at);
  return adjacent.find((link) => link.verb === verb && holds(story, state, link.condition));
}

export function isMotionVerb(story: Story, verb: string): boolean {
  return isDirection(verb) || story.uses.passageVerbs.has(verb) || isQuiz(story);
}

/** The passage that the verb takes now: its own, or else the vertex's `*`. */
export function passageFor(story: Story, state: GameState, verb: string): Link | undefined {
  return (
    openPassage(story, state, verb) ??
    (isMotionVerb(story, verb) ? openPassage(story, state, ANY_VERB) : undefined)
  );
}

function cross(context: StepContext, before: GameState, link: Link): Ruling {
  if (link.to === MISSING) {
    const target = quoted(link.target ?? '');
    return { reason: `That leads to ${target}, which is missing from the story. Try another way.` };
  }
  const { script } = before;
  if (script) {
    const index = linksAt(context.story, before).indexOf(link);
    return runScript(context, before, (dice) => engineOf(context.story).step(script, index, dice));
  }
  if (link.isIntended) context.isIntended = true;
  const { story, events } = context;
  if (link.through !== undefined && isClosed(story, before, link.through)) {
    const opening = stateOf(link.through, itemOf(story, link.through), 'open', 1);
    events.push({ type: 'toggled', isImplicit: true, ...opening });
  }
  const state = sayAndApply(context, before, link.say, link.effects);
  if (state.status === 'dead') return state;
  if (link.to === EXIT) return { ...state, status: 'ended' };
  return enter(context, state, link.to);
}

export function enter(context: StepContext, before: GameState, at: number): GameState {
  const isFirstVisit = slot(before.visited, at) === null;
  const state = copyOf(before);
  state.at = at;
  state.wounds = 0;
  state.isFirstVisit = isFirstVisit;
  if (isFirstVisit) state.visited = withSlot(before.visited, at, true);
  const { events, story } = context;
  const { length } = events;
  const entered = applyEffects(context, state, vertexOf(story, at).effects);
  // The arrival goes before the events of its effects, so that the place is described first.
  if (events.length === length) events.push({ type: 'entered', state: entered });
  else events.splice(length, 0, { type: 'entered', state: entered });
  return entered;
}

/** Whether a round of forced passages changed nothing, so that every later round would be alike. */
function isUntouched(earlier: GameState, now: GameState): boolean {
  const ofWorld = ['carried', 'floors', 'contents', 'visited', 'variables', 'random'] as const;
  const ofHero = ['hp', 'potions', 'boost'] as const;
  return [...ofWorld, ...ofHero].every((part) => earlier[part] === now[part]);
}

/** Applies what happens by itself on arrival: picking up potions, endings and forced passages. */
function settle(context: StepContext, arrived: GameState): Ruling {
  if (arrived.script) return arrived;
  const { story } = context;
  let state = arrived;
  let passed: Map<number, GameState> | undefined;
  for (let returns = 0; state.status === 'playing' && !monsterAt(story, state);) {
    state = collectPotions(context, state);
    if (endsPlay(vertexOf(story, state.at))) return { ...state, status: 'ended' };
    const forced = openPassage(story, state, FORCED);
    if (!forced) break;
    passed ??= new Map();
    const earlier = passed.get(state.at);
    if (earlier && isUntouched(earlier, state)) return FORCED_LOOP;
    if (earlier && ++returns > MOST_FORCED_RETURNS) return TOO_MANY_RETURNS;
    passed.set(state.at, state);
    const next = cross(context, state, forced);
    if (isRefusal(next)) return next;
    state = next;
  }
  return state;
}

function withPrevious(before: GameState, after: GameState): GameState {
  if (after.at === before.at) return after;
  const state = copyOf(after);
  state.previous = before.at;
  return state;
}

/** Like `settle`, after a move that cannot be refused. If forced passages loop, the player stays put. */
export function settleInPlace(context: StepContext, state: GameState): GameState {
  const { length } = context.events;
  const settled = settle(context, state);
  if (!isRefusal(settled)) return withPrevious(state, settled);
  context.events.length = length;
  if (settled === TOO_MANY_RETURNS) context.isCutShort = true;
  return collectPotions(context, state);
}

function follow(context: StepContext, state: GameState, link: Link): Ruling {
  const { story, events } = context;
  const monster = monsterAt(story, state);
  if (monster && link.to !== state.previous) {
    return { reason: () => `${capitalise(theMonster(monster))} bars the way. Fight, or run back.` };
  }
  if (monster) events.push({ type: 'fled', monster });
  return arrive(context, state, cross(context, state, link));
}

/** Finishes a move to another vertex: settles there, and records where the player came from. */
export function arrive(context: StepContext, before: GameState, entered: Ruling): Ruling {
  const settled = isRefusal(entered) ? entered : settle(context, entered);
  return isRefusal(settled) ? settled : withPrevious(before, settled);
}

/** Why the link is shut now, if there is a reason to give: its `locked` text, or its door. */
export function whyLocked(story: Story, state: GameState, link: Link): string | null {
  const { locked, condition, through, ownCondition = null } = link;
  if ((!locked && through === undefined) || holds(story, state, condition)) return null;
  // A `locked` text explains the link's own `if` where it has one, and otherwise the door.
  if (through !== undefined && (ownCondition || !locked) && holds(story, state, ownCondition)) {
    const isLocked = isInState(story, state, through, 'locked');
    return aboutItem(story, through, isLocked ? '# is locked.' : 'You will have to open # first.');
  }
  return locked && holds(story, state, locked.condition) ? locked.text : null;
}

/** Why the verb has no open passage here, if the author says. */
export function whyShut(story: Story, state: GameState, verb: string): string | null {
  const { adjacent } = vertexOf(story, state.at);
  const locked = adjacent.find((link) => link.verb === verb && whyLocked(story, state, link));
  return locked ? whyLocked(story, state, locked) : null;
}

export const choose: PlayRule<{ readonly link: number }> = (context, state, move) => {
  const { story } = context;
  const link = linksAt(story, state)[move.link];
  if (link?.verb !== null || !holds(story, state, link.condition))
    return { reason: 'That choice is not on offer.' };
  return follow(context, state, link);
};

export const go: PlayRule<{ readonly verb: string }> = (context, state, { verb }) => {
  const { story } = context;
  const link = passageFor(story, state, verb);
  if (link) return follow(context, state, link);
  const why = whyShut(story, state, verb);
  if (why !== null) return { reason: why, isAuthors: true };
  const isDeclared = vertexOf(story, state.at).adjacent.some((other) => other.verb === verb);
  // As in a description, only a compass passage is reported as shut. Any other may be a secret.
  if (isDeclared && isCompassPoint(verb)) return { reason: 'That way is shut.' };
  return { reason: isDirection(verb) ? "You can't go that way." : 'Nothing happens.' };
};

/** A link that the player could take now and that leads straight to the previous vertex. */
export function wayBack(story: Story, state: GameState): Link | undefined {
  return linksAt(story, state).find((link) => {
    if (link.to !== state.previous || link.verb === FORCED) return false;
    if (link.verb === null) return holds(story, state, link.condition);
    return openPassage(story, state, link.verb) === link;
  });
}

export const run: PlayRule = (context, state) => {
  const { story, events } = context;
  // Where such a story's choices lead is known only once they are taken.
  if ((state.script?.turn ?? -1) >= 0)
    return {
      reason: `Pick one of the choices${hides(story, 'undo') ? '' : ', or type undo to go back'}.`,
    };
  if (state.previous === null)
    return { reason: 'You have only just begun, so there is nowhere to go back to.' };
  const link = wayBack(story, state);
  if (!link && story.controls === 'choices' && !hides(story, 'undo'))
    return { reason: 'No choice here leads back. Type undo to take back your last move.' };
  if (!link) return { reason: 'There is no open way back from here.' };
  if (!monsterAt(story, state)) events.push({ type: 'fled', monster: null });
  return follow(context, state, link);
};
