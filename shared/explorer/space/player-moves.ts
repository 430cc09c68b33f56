import { linksAt } from '../../engine/game/script';
import type { ScriptState } from '../../languages/script-engine';
import { LIMITS } from '../../util/limits';
import { cleanName } from '../../util/text/clean';
import { actionsFor, isPossible, mayStandIn } from '../../engine/game/actions';
import { movesOfSort } from '../../engine/game/move-access';
import { openPassage, wayBack } from '../../engine/game/movement';
import { keyOfMove, rowOf, thingsIn, type Move } from '../../engine/game/commands';
import type { GameState } from '../../engine/game/state';
import { resolveVerb } from '../../engine/game/story-verbs';
import { HERE, type Write } from '../../story/rules/access';
import { DIRECTIONS } from '../../story/directions';
import { ANY_VERB, FORCED, itemOf, vertexOf, type Action } from '../../story/story';
import { isQuiz } from '../../story/traits';
import { sentencesFor, type VerbMove } from '../analysis/sentences';
import { WAIT } from '../analysis/waiting';
import { COST } from '../budget';
import { commandFor } from '../replay/typing';
import type { Model } from './model';
import { answersToTry } from './script-observations';

/** Whether typing the verb can come to this move, rather than to an action that goes before it. */
function isMeant({ story, relevance, budget }: Model, state: GameState, move: VerbMove): boolean {
  if (relevance.verbs.isUntypable(move.verb)) return false;
  if (!story.uses.actionVerbs.has(move.verb)) return true;
  budget.spend(COST.step * 2 + COST.glance * vertexOf(story, state.at).actions.length);
  const topicOf = (each: Move): string | null => ('topic' in each ? each.topic : null);
  for (const said of sentencesFor(move, (item) => [itemOf(story, item).name])) {
    const resolved = resolveVerb(story, state, said);
    if (!resolved) continue;
    if ('result' in resolved) {
      // A question about which item is meant can be answered.
      if (resolved.asksFor?.length && 'topic' in move) return true;
    } else if (keyOfMove(resolved) === keyOfMove(move)) return true;
    // A thing's name has been taken for a topic, which another of its names may not be.
    else if (said.noun !== null && topicOf(resolved) !== null && topicOf(move) === null)
      return true;
  }
  return false;
}

/** Whether a built-in command such as `open chest` may run the action, though a bare one goes before it. */
function isStandIn({ story }: Model, action: Action): boolean {
  const { verb, item, target } = action;
  if (verb === ANY_VERB || (item ?? target) === null) return false;
  const hasHolder = target === null ? story.holders.length > 0 : !!itemOf(story, target).holds;
  return (
    (hasHolder && mayStandIn(action, 'put', item, target)) ||
    movesOfSort(story, 'plain').some(
      (move) => 'item' in move && mayStandIn(action, move.type, ...thingsIn(story, move)),
    )
  );
}

/** Any verb that falls through to the vertex's `*` passage. */
function wildcardMove(model: Model, state: GameState): Move | null {
  const { story } = model;
  const quizAnswers = isQuiz(story) ? ['something else'] : [];
  for (const verbs of [quizAnswers, DIRECTIONS, story.uses.passageVerbs]) {
    for (const verb of verbs) {
      const move = { type: 'go', verb } as const;
      if (verb === ANY_VERB || openPassage(story, state, verb)) continue;
      if (isMeant(model, state, move)) return move;
    }
  }
  return null;
}

/** The action's topics, or `null` for none, less those on which an earlier one like it would run. */
function topicsLeftTo({ story }: Model, state: GameState, action: Action): (string | null)[] {
  const topicsOf = ({ topics }: Action): readonly (string | null)[] =>
    topics.length > 0 ? topics : [null];
  const left = new Set(topicsOf(action));
  for (const each of actionsFor(story, state, action.verb)) {
    if (each === action) break;
    const isAlike = each.item === action.item && each.target === action.target;
    if (isAlike && isPossible(story, state, each)) for (const t of topicsOf(each)) left.delete(t);
  }
  return [...left];
}

/** One way to set off each action that is worth it, since all its verbs and topics do the same. */
function addActions(model: Model, state: GameState, actions: readonly Action[], to: Move[]): void {
  const { story, relevance } = model;
  let added: number | undefined;
  for (const action of actions) {
    const { entry, verb, item, target } = action;
    if (entry === added || !relevance.effective.has(action)) continue;
    if (!isPossible(story, state, action)) continue;
    const move = topicsLeftTo(model, state, action)
      .map((topic) => ({ type: 'act', verb, item, target, topic }) as const)
      .find((each) => isMeant(model, state, each) || isStandIn(model, action));
    if (!move) continue;
    to.push(move);
    added = entry;
  }
}

function addCommand(model: Model, state: GameState, move: Move, to: Move[]): void {
  const { verbs, keepsEverything } = model.relevance;
  if (verbs.hidesCommands || (keepsEverything && move === WAIT)) {
    model.budget.spend(COST.command * 4);
    if (commandFor(model.story, state, move) === null) return;
  }
  to.push(move);
}

/** The moves of the command table that may change something that the model keeps, at one vertex. */
export function builtInsAt({ layout, relevance, diceMode }: Model, at: number): Move[] {
  const isKept = ({ part, key }: Write): boolean => {
    if (part === 'health') return diceMode !== 'unharmed';
    if (part === 'dice') return diceMode === 'seeded';
    if (part === 'variable') return key >= 0;
    const isMark = part === 'swept' || part === 'beaten' || part === 'visited';
    return !isMark || layout[part].has(key === HERE ? at : key);
  };
  // Anywhere else, a retreat takes a link that the player could as well have named.
  return relevance.builtIns.filter((move) =>
    rowOf(move).sort === 'retreat'
      ? relevance.contested.has(at)
      : relevance.counted.get(move)?.writes.some(isKept),
  );
}

function replies(model: Model, script: ScriptState): Move[] {
  const { texts, doubt } = answersToTry(model.story, script);
  if (doubt !== null) {
    model.hasUntriedRolls = true;
    model.observations.script.doubt ??= `${doubt}, so not every answer could be tried.`;
  }
  const typable = texts.filter(
    (each) => cleanName(each) === each && each.length < LIMITS.commandLength - 1,
  );
  return typable.map((each) => ({ type: 'reply', text: each }));
}

/** Every move but taking and dropping that a player could type and that may change what matters. */
export function playerMoves(model: Model, state: GameState): Move[] {
  const { story, budget } = model;
  if (state.script?.question) return replies(model, state.script);
  const { actions } = vertexOf(story, state.at);
  const adjacent = linksAt(story, state);
  budget.spend(COST.glance * (actions.length + story.actions.length));
  const moves: Move[] = [];
  // Waiting goes first, so that a route prefers it to any other move that only passes a turn.
  if (model.relevance.isTimed) addCommand(model, state, WAIT, moves);
  adjacent.forEach(({ verb }, link) => {
    if (verb === null) moves.push({ type: 'choose', link });
    else if (verb === ANY_VERB) {
      const move = wildcardMove(model, state);
      if (move) moves.push(move);
    } else if (verb !== FORCED || story.uses.actionVerbs.has(verb)) {
      // Finding a verb's passage takes a pass over the links.
      budget.spend((COST.glance * adjacent.length) / 4);
      if (isMeant(model, state, { type: 'go', verb })) moves.push({ type: 'go', verb });
    }
  });
  addActions(model, state, actions, moves);
  addActions(model, state, story.actions, moves);

  for (const move of builtInsAt(model, state.at)) {
    // Where a choice leads back, a `Session` takes `run` for that choice.
    if (rowOf(move).sort === 'retreat' && !wayBack(story, state)?.verb) continue;
    if (rowOf(move).mayWork?.(story, state, move) ?? true) addCommand(model, state, move, moves);
  }
  return moves;
}
