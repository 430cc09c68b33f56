import { itemOf, vertexOf, type Story } from '../../../story/story';
import { capitalise, countOf, listOf } from '../../../util/text/prose';
import { isDark } from '../conditions';
import type { GameEvent } from '../events';
import { note, textOf, type Paragraph } from '../outcome';
import { contentsInReach, maxHpOf, withContents, type GameState } from '../state';
import type { Step } from '../step';
import { describeHero, describeMonster, describePlace, describeScene, detailsAt } from './describe';
import { theItem, theMonster } from './names';
import { storyText } from './story-text';
import { narrateRun } from './script-text';
import { listedIn, listThings, tellContents, tellWalk } from './things';
import { ENDING_LINES } from '../ending-line';
import { descriptionOf, shownCounters } from './values';

type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

/** For each state of a thing, the verbs for ending it and for bringing it about. */
const TOGGLE_VERBS = {
  open: ['close', 'open'],
  locked: ['unlock', 'lock'],
  on: ['turn off', 'turn on'],
  worn: ['take off', 'put on'],
};

function combat(text: string): Paragraph {
  return { kind: 'combat', text };
}

function heroHealth({ hero }: Story, state: GameState): string {
  return `You have ${state.hp}/${hero ? maxHpOf(hero, state) : 0} hp.`;
}

function narrateRound(
  story: Story,
  { monster, dealt, suffered, state }: EventOf<'fought'>,
): string {
  const foe = capitalise(theMonster(monster));
  const reply = suffered === null ? '' : ` ${foe} hits you for ${suffered} damage.`;
  const health = `${foe} has ${monster.hp - state.wounds}/${monster.hp} hp.`;
  const blow = `You hit ${theMonster(monster)} for ${dealt} damage.`;
  return `${blow}${reply}\n${health} ${heroHealth(story, state)}`;
}

function narrateAffected(story: Story, { before, state }: EventOf<'affected'>): Paragraph[] {
  const change = state.hp - before.hp;
  if (change !== 0) {
    const news = `You ${change < 0 ? 'lose' : 'regain'} ${Math.abs(change)} hp.`;
    return [(change < 0 ? combat : note)(`${news} ${heroHealth(story, state)}`)];
  }
  const isAlike = state.boost === before.boost && state.potions === before.potions;
  return isAlike ? [] : describeHero(story, state);
}

function narrateToggle(story: Story, after: GameState, event: EventOf<'toggled'>): string {
  const { item, state, amount, isImplicit } = event;
  const thing = theItem(story, item);
  // Only two changes are made for the player: opening a door, and taking off what is put down.
  if (isImplicit) return `(first ${state === 'open' ? 'opening' : 'taking off'} ${thing})`;
  const deed = `You ${TOGGLE_VERBS[state][amount]} ${thing}`;
  const isRevealing = state === 'open' && itemOf(story, item).holds === 'in';
  const listed = isRevealing ? listedIn(story, after, item) : [];
  const revealed = listed.length > 0 ? `, revealing ${listThings(story, after, listed)}` : '';
  const inner = isRevealing ? withContents(story, after, contentsInReach(story, after, item)) : [];
  return [`${deed}${revealed}.`, ...tellContents(story, after, inner)].join('\n');
}

/** People move before any rule runs, so `moved`, the game after the player's move, says what is seen. */
function narrateWalk(story: Story, moved: GameState, event: EventOf<'walked'>): Paragraph[] {
  const { item, from, to } = event;
  const isLeaving = from === moved.at;
  if ((!isLeaving && to !== moved.at) || isDark(story, moved)) return [];
  return [note(tellWalk(story, moved, item, isLeaving ? to : from, isLeaving))];
}

/** `after` is the game once the move, or the rules that follow it, are over. */
function narrateEvent(
  story: Story,
  after: GameState,
  event: Exclude<GameEvent, { type: 'entered' | 'ran' | 'walked' }>,
): Paragraph[] {
  switch (event.type) {
    case 'said':
      return event.text === ''
        ? [note('Done.')]
        : storyText(story, event.state ?? after, event.text);
    case 'affected':
      return narrateAffected(story, event);
    case 'looted': {
      const things = event.monster.drops.map((item) => descriptionOf(story, after, item));
      return [note(`${capitalise(theMonster(event.monster))} leaves ${listOf(things, 'and')}.`)];
    }
    case 'taken':
      return [note('Taken.')];
    case 'dropped':
      return [note('Dropped.')];
    case 'put': {
      const where = `${itemOf(story, event.target).holds} ${theItem(story, event.target)}`;
      return [note(`You put ${theItem(story, event.item)} ${where}.`)];
    }
    case 'toggled':
      return [note(narrateToggle(story, after, event))];
    case 'turn-over':
      return [];
    case 'waited':
      return [note('Time passes.')];
    case 'gained':
      return [note(`You now have ${descriptionOf(story, after, event.item)}.`)];
    case 'lost':
      return [note(`You part with ${theItem(story, event.item)}.`)];
    case 'found-potions':
      return [note(`You pick up ${countOf(event.count, 'potion')}.`)];
    case 'swept':
      return [note('You sweep the floor clean.')];
    case 'drank': {
      const healed = `You drink a potion and regain ${event.healed} hp.`;
      return [note(`${healed} ${heroHealth(story, event.state)}`)];
    }
    case 'fought':
      return [combat(narrateRound(story, event))];
    case 'won':
      return [
        combat(`You defeat ${theMonster(event.monster)}, and go up a level!`),
        ...describeHero(story, event.state),
      ];
    case 'met':
      return describeMonster(story, event.state, event.monster);
    case 'fled':
      if (!event.monster) return [note('You go back.')];
      return [note(`You run back, and ${theMonster(event.monster)} recovers.`)];
    case 'died':
      return [combat('You have died.')];
    case 'quit':
      return [note('Goodbye.')];
  }
}

/** Describes what a move revealed, such as a trapdoor under the dust, or a dark place that is now lit. */
function changesSeen(story: Story, before: GameState, after: GameState): Paragraph[] {
  if (isDark(story, before) !== isDark(story, after)) return describeScene(story, after);
  const known = detailsAt(story, before);
  const added = detailsAt(story, after).filter((detail) => !known.includes(detail));
  return added.flatMap(({ text }) => storyText(story, after, text));
}

/** Whether a short description will do. A place that can be dark may have been entered but never seen. */
function isFamiliar(story: Story, { at, isFirstVisit }: GameState): boolean {
  return story.controls === 'words' && !isFirstVisit && vertexOf(story, at).dark === null;
}

/** Tells the move, or else what the story's `everyTurn` rules then did. */
function narratePart(
  story: Story,
  before: GameState | null,
  { state, events }: Step,
  isVerbose: boolean,
): Paragraph[] {
  const arrival = events.findLast((event) => event.type === 'entered');
  const isPlaying = state.status === 'playing';
  const paragraphs: Paragraph[] = [];
  for (const event of events) {
    let told: Paragraph[];
    if (event.type === 'ran') told = narrateRun(before, state, event);
    else if (event.type === 'walked') told = narrateWalk(story, before ?? state, event);
    else if (event.type !== 'entered') told = narrateEvent(story, state, event);
    else if (event !== arrival || !isPlaying) told = describePlace(story, event.state, false);
    else told = describeScene(story, state, !isVerbose && isFamiliar(story, state), event.state);
    for (const paragraph of told) paragraphs.push(paragraph);
  }
  const showsChanges = before && !arrival && (isPlaying || state.status === 'ended');
  return showsChanges ? [...paragraphs, ...changesSeen(story, before, state)] : paragraphs;
}

/** The last words of a game that has a Score with a `max`, unless the author has just said as much. */
function finalScore(story: Story, state: GameState, told: readonly Paragraph[]): Paragraph[] {
  if (state.status !== 'ended' && state.status !== 'dead') return [];
  const score = shownCounters(story, state).find(({ outOf }) => outOf);
  const words = score && `${score.value} out of ${score.outOf}`;
  return words && !textOf(told).includes(words) ? [note(`You scored ${words}.`)] : [];
}

/** Announces a marked ending from which play goes on, since no last screen will. */
function verdict(story: Story, before: GameState | null, { at, status }: GameState): Paragraph[] {
  const { ending, playsAgain } = vertexOf(story, at);
  const hasArrived = status === 'playing' && at !== before?.at;
  return ending && hasArrived && playsAgain ? [note(`${ENDING_LINES[ending]}.`)] : [];
}

/** Turns a step into words. `before` is `null` for the opening. */
export function narrate(
  story: Story,
  before: GameState | null,
  step: Step,
  isVerbose = false,
): Paragraph[] {
  const { state, events } = step;
  const at = events.findIndex(({ type }) => type === 'turn-over');
  const over = events[at];
  // The move is told as it left the game, so that a room is described as it was on arrival.
  const told =
    over?.type === 'turn-over'
      ? [
          ...narratePart(story, before, { ...over, events: events.slice(0, at) }, isVerbose),
          ...narratePart(story, over.state, { state, events: events.slice(at) }, isVerbose),
        ]
      : narratePart(story, before, step, isVerbose);
  return told.concat(finalScore(story, state, told), verdict(story, before, state));
}
