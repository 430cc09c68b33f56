import { itemOf, type Monster, type Story, type Vertex } from '../../../story/story';
import { capitalise, shownName, spokenName, withThe } from '../../../util/text/prose';
import { weaklyRemembered } from '../../../util/weakly-remembered';

export function theItem(story: Story, item: number): string {
  const { name, description } = itemOf(story, item);
  const shown = shownName(name);
  // A description that begins with the capitalised name, as in "Bev, the porter", marks a proper name.
  const isProper =
    /^\p{Lu}/u.test(shown) && `${description} `.replace(',', ' ').startsWith(`${shown} `);
  return isProper ? shown : withThe(shown);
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
