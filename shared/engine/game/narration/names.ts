import { isUnique, itemOf, type Monster, type Story, type Vertex } from '../../../story/story';
import { capitalise, isPlural, shownName, spokenName, withThe } from '../../../util/text/prose';
import { weaklyRemembered } from '../../../util/weakly-remembered';

/** Whether the story has a door, a light, a holder, a walker or a thing with a state. */
export const hasWorkingThings = weaklyRemembered(({ items }: Story) =>
  items.some((item) => isUnique(item) || item.isDoor || item.isLight),
);

/** An article and up to three plain words, such as the "an iron " of "an iron door". */
const ADJECTIVES = /^(?:an?|the|some) (?:[\p{L}'’-]+ ){1,3}$/u;

/** What a reply calls an item. Among working things, a `door` described as "an iron door" is "the iron door". */
export function theItem(story: Story, item: number): string {
  const { name, description } = itemOf(story, item);
  const shown = shownName(name);
  // A description that begins with the capitalised name, as in "Bev, the porter", marks a proper name.
  const isProper =
    /^\p{Lu}/u.test(shown) && `${description} `.replace(',', ' ').startsWith(`${shown} `);
  if (isProper) return shown;
  const isFuller =
    hasWorkingThings(story) &&
    description.endsWith(shown) &&
    ADJECTIVES.test(description.slice(0, -shown.length));
  return withThe(isFuller ? description : shown);
}

/** A sentence with the item's name in place of `#`. After a plural, "# is" becomes "# are". */
export function aboutItem(story: Story, item: number, text: string): string {
  const name = theItem(story, item);
  const agreed = isMany(story, item) ? text.replace('# is', '# are') : text;
  return capitalise(agreed.replace('#', () => name));
}

/** Whether the item's name takes "are". A proper name, such as James, never does. */
export function isMany(story: Story, item: number): boolean {
  const name = theItem(story, item);
  return name.startsWith('the ') && isPlural(name);
}

/** A capital letter marks a proper name, which takes no article. */
function isProperName({ name }: Monster): boolean {
  return /^\p{Lu}\p{Ll}/u.test(name) && !/^(the|an?) /i.test(name);
}

export function theMonster(monster: Monster): string {
  return isProperName(monster) ? monster.name : withThe(monster.name);
}

export function monsterIsHere(monster: Monster): string {
  const level = `level ${monster.level}`;
  if (isProperName(monster) || /^the /i.test(monster.name)) {
    return `${capitalise(monster.name)} (${level}) is here.`;
  }
  return `There is a ${level} ${monster.name.replace(/^an? /i, '')} here.`;
}

export function placeName(vertex: Readonly<Vertex>): string {
  return vertex.short ?? capitalise(spokenName(vertex.name));
}

const YOU_ARE_IN = /^you(?: are|['’]re) (?:standing )?(?:(?:in|at|on) )?(?:(?:an?|the) )?(?=\S)/i;

/** Turns "You're in the hall." into the title "Hall". */
export function asTitle(text: string): string {
  return capitalise(text.replace(YOU_ARE_IN, '').replace(/(?<=[^.])\.$/, ''));
}

/** Turns "You are in the hall" into "the hall", to go inside another sentence. */
export function withoutYouAre(text: string): string {
  return text.replace(YOU_ARE_IN, (lead) => /\b(?:an?|the) $/i.exec(lead)?.[0] ?? '');
}

/** The heading over a place's description. It is empty if the place's name is only a number or a code. */
export const placeHeading = weaklyRemembered((vertex: Readonly<Vertex>): string => {
  const isNamed =
    vertex.short !== null || (/\p{L}{3}/u.test(vertex.name) && vertex.name !== 'START');
  return isNamed ? asTitle(placeName(vertex)) : '';
});

/** Each distinct item with how many there are, in order of first appearance. */
export function tally(items: readonly number[]): [item: number, count: number][] {
  const counts = new Map<number, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts];
}
