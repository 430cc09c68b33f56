import { DIRECTIONS, isCompassPoint } from '../../../story/directions';
import {
  itemOf,
  MISSING,
  vertexOf,
  type Detail,
  type Monster,
  type Story,
} from '../../../story/story';
import {
  capitalise,
  countOf,
  isPlural,
  listOf,
  midSentence,
  withThe,
} from '../../../util/text/prose';
import { holds, isDark, lyingInReach } from '../conditions';
import { openPassage } from '../movement';
import { exitsAt, offersAt } from '../offers';
import { note, type Paragraph } from '../outcome';
import {
  damageOf,
  heldItems,
  isDirty,
  itemsAt,
  maxHpOf,
  monsterAt,
  type GameState,
} from '../state';
import {
  aboutItem,
  hasWorkingThings,
  monsterIsHere,
  placeHeading,
  placeName,
  tally,
  withoutYouAre,
} from './names';
import { storyText } from './story-text';
import { describePassage } from './script-text';
import { BEARINGS, listThings, remarkOn, tellContents } from './things';
import { hidesInventory } from '../../../story/traits';
import { descriptionOf, scriptInventory, shownCounters, withValues } from './values';

const DARKNESS = note('It is too dark to see anything here.');

export function detailsAt(story: Story, state: GameState): Detail[] {
  const { details } = vertexOf(story, state.at);
  return details.filter(
    ({ condition, once }) => (!once || state.isFirstVisit) && holds(story, state, condition),
  );
}

/** The author's words for the vertex. */
export function describePlace(story: Story, state: GameState, isBrief: boolean): Paragraph[] {
  const { short, text } = vertexOf(story, state.at);
  const own = isDark(story, state)
    ? [DARKNESS]
    : (describePassage(story, state) ?? storyText(story, state, isBrief ? (short ?? text) : text));
  const details = detailsAt(story, state);
  return details.length === 0
    ? own
    : own.concat(details.flatMap((each) => storyText(story, state, each.text)));
}

function describeWays(story: Story, state: GameState): Paragraph[] {
  const { adjacent } = vertexOf(story, state.at);
  const ways = DIRECTIONS.filter((way) => adjacent.some(({ verb }) => verb === way)).flatMap(
    (way) => {
      const bearing = isCompassPoint(way) ? `to the ${way}` : (BEARINGS[way] ?? way);
      const passage = openPassage(story, state, way);
      // A locked door on the map is plain to see. A trapdoor may be a secret.
      if (!passage && !isCompassPoint(way)) return [];
      if (!passage || passage.to === MISSING) return `${bearing} the way is shut`;
      const beyond = story.byId[passage.to];
      if (!beyond) return `${bearing} is a way out`;
      const title = beyond.short ?? withThe(placeName(beyond).toLowerCase());
      const name = midSentence(withValues(story, state, withoutYouAre(title)));
      return `${bearing} ${isPlural(name) ? 'are' : 'is'} ${name}`;
    },
  );
  return ways.length === 0 ? [] : [note(`${capitalise(ways.join(', '))}.`)];
}

function describeItems(story: Story, state: GameState): string[] {
  if (isDark(story, state)) return [];
  const inView = lyingInReach(story, state);
  const loose = itemsAt(story, state).filter((item) => !itemOf(story, item).isFixed);
  const lines = tally(loose).map(([item, count]) => {
    const description = descriptionOf(story, state, item);
    const isSeveral = hasWorkingThings(story)
      ? isPlural(description)
      : /^some \S*[^sui]s$/.test(description);
    const verb = isSeveral ? 'are' : 'is';
    const remark = count > 1 ? ` (${count} of them)` : remarkOn(story, state, item);
    return `There ${verb} ${description} here${remark}.`;
  });
  const walkers = inView.filter((item) => itemOf(story, item).walk);
  const people = walkers.map((item) => aboutItem(story, item, '# is here.'));
  return [...lines, ...people, ...tellContents(story, state, inView)];
}

export function describeMonster(story: Story, state: GameState, monster: Monster): Paragraph[] {
  return [
    { kind: 'combat', text: monsterIsHere(monster) },
    ...storyText(story, state, monster.text),
  ];
}

/** What the engine adds to a description: the ways, the floor, the items and the monster. */
function describeContents(story: Story, state: GameState): Paragraph[] {
  const { dirty, details } = vertexOf(story, state.at);
  const lines = describeItems(story, state);
  // A vertex with details is taken to describe its own floor.
  if (dirty && details.length === 0 && !isDark(story, state)) {
    lines.unshift(
      isDirty(story, state) ? 'The floor needs sweeping.' : 'The floor is swept clean.',
    );
  }
  const monster = monsterAt(story, state);
  return [
    ...(story.controls === 'keys' && !isDark(story, state) ? describeWays(story, state) : []),
    ...(lines.length > 0 ? [note(lines.join('\n'))] : []),
    ...(monster ? describeMonster(story, state, monster) : []),
  ];
}

/** Describes a place and all that is in it. `entered` is the state on arrival, which picks its text. */
export function describeScene(
  story: Story,
  state: GameState,
  isBrief = false,
  entered = state,
): Paragraph[] {
  const scene = describePlace(story, entered, isBrief).concat(describeContents(story, state));
  if (story.controls !== 'words') return scene;
  const title = isDark(story, entered) ? 'Darkness' : placeHeading(vertexOf(story, entered.at));
  const [first] = scene;
  if (first && title) {
    const { kind, text, markup } = first;
    const shown = withValues(story, entered, title);
    scene[0] = markup ? { kind, text, markup, title: shown } : { kind, text, title: shown };
  }
  return scene;
}

export function describeInventory(story: Story, state: GameState): Paragraph {
  if (hidesInventory(story)) return note('This story has no list of what you are carrying.');
  const scripted = scriptInventory(story, state);
  const things = scripted ? listOf(scripted, 'and') : listThings(story, state, state.carried);
  const load = (scripted ?? state.carried).length === 0 ? 'empty-handed' : `carrying ${things}`;
  const potions = state.potions > 0 ? ` You have ${countOf(state.potions, 'potion')} left.` : '';
  const packed = tellContents(story, state, heldItems(story, state));
  return note([`You are ${load}.${potions}`, ...packed].join('\n'));
}

export function describeHero(story: Story, state: GameState): Paragraph[] {
  if (!story.hero) return [];
  const health = `${state.hp}/${maxHpOf(story.hero, state)} hp`;
  const damage = [...new Set(damageOf(story.hero, state))].join(' to ');
  const potions = countOf(state.potions, 'potion');
  return [note(`You are level ${state.level}, with ${health}, ${damage} damage and ${potions}.`)];
}

/** The counters that are shown, or only those with this label. */
export function describeCounters(story: Story, state: GameState, only?: string): Paragraph[] {
  const lines = shownCounters(story, state)
    .filter(({ label }) => only === undefined || label.toLowerCase() === only)
    .map(({ label, value, outOf }) => `${label}: ${value}${outOf ? ` out of ${outOf}` : ''}`);
  return lines.length > 0 ? [note(lines.join('\n'))] : [];
}

export function describeExits(story: Story, state: GameState): Paragraph {
  const exits = exitsAt(story, state);
  if (exits.length > 0) return note(`You can try ${listOf(exits, 'or')}.`);
  const hasChoices = offersAt(story, state).length > 0;
  return note(
    hasChoices ? 'The ways on from here are the choices.' : 'No way out is plain to see.',
  );
}

export function describeStory(story: Story, state: GameState): Paragraph[] {
  const { title, author, description } = story;
  return [
    note(author ? `${title}, by ${author}` : title),
    ...storyText(story, state, description ?? ''),
  ];
}
