import { itemOf, vertexOf, type Story } from '../../../story/story';
import { capitalise, countOf, listOf } from '../../../util/text/prose';
import { isDark } from '../conditions';
import type { GameEvent } from '../events';
import { note, type Paragraph } from '../outcome';
import { maxHpOf, type GameState } from '../state';
import type { Step } from '../step';
import { describeHero, describeMonster, describePlace, describeScene, detailsAt } from './describe';
import { theItem, theMonster } from './names';
import { storyText } from './story-text';
import { narrateRun } from './script-text';
import { descriptionOf } from './values';

type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

/** For each state of a thing, the words for ending it and for bringing it about. */
const TOGGLE_WORDS = {
  open: [
    ['close', 'closing'],
    ['open', 'opening'],
  ],
  locked: [
    ['unlock', 'unlocking'],
    ['lock', 'locking'],
  ],
  on: [
    ['turn off', 'turning off'],
    ['turn on', 'turning on'],
  ],
  worn: [
    ['take off', 'taking off'],
    ['put on', 'putting on'],
  ],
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

/** `after` is the game once the whole step is over. */
function narrateEvent(
  story: Story,
  after: GameState,
  event: Exclude<GameEvent, { type: 'entered' | 'ran' }>,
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
    case 'toggled': {
      const [verb, doing] = TOGGLE_WORDS[event.state][event.amount] ?? [];
      const thing = theItem(story, event.item);
      return [note(event.isImplicit ? `(first ${doing} ${thing})` : `You ${verb} ${thing}.`)];
    }
    case 'walked': {
      const who = capitalise(theItem(story, event.item));
      if (event.from === after.at) return [note(`${who} leaves.`)];
      return event.to === after.at ? [note(`${who} arrives.`)] : [];
    }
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

/** Turns a step into words. `before` is `null` for the opening. */
export function narrate(
  story: Story,
  before: GameState | null,
  { state, events }: Step,
  isVerbose = false,
): Paragraph[] {
  const arrival = events.findLast((event) => event.type === 'entered');
  const isPlaying = state.status === 'playing';
  const paragraphs: Paragraph[] = [];
  for (const event of events) {
    let told: Paragraph[];
    if (event.type === 'ran') told = narrateRun(before, state, event);
    else if (event.type !== 'entered') told = narrateEvent(story, state, event);
    else if (event !== arrival || !isPlaying) told = describePlace(story, event.state, false);
    else told = describeScene(story, state, !isVerbose && isFamiliar(story, state), event.state);
    for (const paragraph of told) paragraphs.push(paragraph);
  }
  const showsChanges = before && !arrival && (isPlaying || state.status === 'ended');
  return showsChanges ? [...paragraphs, ...changesSeen(story, before, state)] : paragraphs;
}
