import { itemOf, type Monster, type Story, type Vertex } from '../../story/story';
import { capitalise, spokenName, withThe } from '../../text/prose';

export function theItem(story: Story, item: number): string {
  return withThe(spokenName(itemOf(story, item).name));
}

/** A capital marks a name of its own, which takes no article. */
function isProperName({ name }: Monster): boolean {
  return /^\p{Lu}\p{Ll}/u.test(name) && !/^(the|an?) /i.test(name);
}

export function theMonster(monster: Monster): string {
  return isProperName(monster) ? monster.name : withThe(monster.name);
}

export function monsterIsHere(monster: Monster): string {
  const level = `level ${String(monster.level)}`;
  if (isProperName(monster) || /^the /i.test(monster.name)) {
    return `${capitalise(monster.name)} (${level}) is here.`;
  }
  return `There is a ${level} ${monster.name.replace(/^an? /i, '')} here.`;
}

export function placeName(vertex: Readonly<Vertex>): string {
  return vertex.short ?? capitalise(spokenName(vertex.name));
}

/** Each distinct item with how many there are, in order of first appearance. */
export function tally(items: readonly number[]): [item: number, count: number][] {
  const counts = new Map<number, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts];
}
