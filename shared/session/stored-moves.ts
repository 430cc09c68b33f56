import { fairDice } from '../game/dice';
import { isRefusal, type Move } from '../game/moves';
import { itemsAt, type GameState } from '../game/state';
import { step } from '../game/step';
import { choicesOf, type Choice } from '../story/labels';
import { itemOf, vertexOf, type Story, type Vertex } from '../story/story';
import type { Deed, StoredMove } from './turn';
import { twinMarks } from './twins';

type ChoiceDeed = Extract<Deed, { type: 'choose' }>;

function targetOf(story: Story, { link }: Choice): string | null {
  return story.byId[link.to]?.name ?? link.target;
}

function choicesLike(story: Story, vertex: Readonly<Vertex>, deed: ChoiceDeed): Choice[] {
  return choicesOf(vertex).filter(
    (choice) => choice.label === deed.label && targetOf(story, choice) === deed.target,
  );
}

/** The choice that a stored one stands for in the story as it is now. */
export function findChoice(
  story: Story,
  vertex: Readonly<Vertex>,
  deed: ChoiceDeed,
): Choice | undefined {
  const alike = choicesLike(story, vertex, deed);
  if (deed.twin !== undefined) return alike[twinMarks(story, alike).indexOf(deed.twin)];
  // A choice that has gained a twin can no longer be told from it.
  return alike.length === 1 ? alike[0] : undefined;
}

function nameChoice(story: Story, vertex: Readonly<Vertex>, link: number): ChoiceDeed | null {
  const choice = choicesOf(vertex).find(({ index }) => index === link);
  if (!choice) return null;
  const deed = { type: 'choose', label: choice.label, target: targetOf(story, choice) } as const;
  const alike = choicesLike(story, vertex, deed);
  if (alike.length === 1) return deed;
  return { ...deed, twin: twinMarks(story, alike)[alike.indexOf(choice)] };
}

function nameDeed(story: Story, before: GameState, move: Move): Deed | null {
  switch (move.type) {
    case 'choose':
      return nameChoice(story, vertexOf(story, before.at), move.link);
    case 'go':
      return { type: 'go', verb: move.verb };
    case 'act':
      return { ...move, item: move.item === null ? null : itemOf(story, move.item).name };
    case 'take':
    case 'drop':
      return { type: move.type, item: itemOf(story, move.item).name };
    case 'quit':
      return null;
    default:
      return { type: move.type };
  }
}

/** `null` for quitting, which is no part of the game that is kept. */
export function storeMove(
  story: Story,
  move: Move,
  before: GameState,
  after: GameState,
): StoredMove | null {
  const deed = nameDeed(story, before, move);
  if (!deed) return null;
  const places = { from: vertexOf(story, before.at).name, to: vertexOf(story, after.at).name };
  const stored = Object.assign(deed, places);
  return after.status === 'playing' ? stored : { ...stored, ends: after.status };
}

function itemAtHand(story: Story, state: GameState, name: string): number | undefined {
  const potions = story.potion === null ? [] : [story.potion];
  const atHand = [...itemsAt(story, state), ...state.carried, ...potions];
  return atHand.find((item) => itemOf(story, item).name === name);
}

function numberDeed(story: Story, state: GameState, deed: Deed): Move | undefined {
  switch (deed.type) {
    case 'choose': {
      const choice = findChoice(story, vertexOf(story, state.at), deed);
      return choice && { type: 'choose', link: choice.index };
    }
    case 'go':
      return deed;
    case 'act': {
      const item = deed.item === null ? null : itemAtHand(story, state, deed.item);
      return item === undefined ? undefined : { type: 'act', verb: deed.verb, item };
    }
    case 'take':
    case 'drop': {
      const item = itemAtHand(story, state, deed.item);
      return item === undefined ? undefined : { type: deed.type, item };
    }
    default:
      return { type: deed.type };
  }
}

/** The state after a stored move, or `null` if it can no longer be made or now leads elsewhere. */
export function replayMove(story: Story, state: GameState, stored: StoredMove): GameState | null {
  if (vertexOf(story, state.at).name !== stored.from) return null;
  const move = numberDeed(story, state, stored);
  const stepped = move && step(story, state, move, fairDice);
  if (!stepped || isRefusal(stepped)) return null;
  const { at, status } = stepped.state;
  // An ending may gain links, or a page lose them, and the way there still holds. A death does not.
  const sameFate = (status === 'dead') === (stored.ends === 'dead');
  return sameFate && vertexOf(story, at).name === stored.to ? stepped.state : null;
}
