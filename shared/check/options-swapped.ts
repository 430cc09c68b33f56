import { choicesOf, type Choice } from '../story/labels';
import type { Link, Story, Vertex } from '../story/story';
import { letterAt, spokenName } from '../util/text/prose';
import { wordsOf } from '../util/text/words';
import type { CheckContext } from './check-context';

/** Only lettered choices can be swapped by their order, which also bounds the pairs to compare. */
const MOST_CHOICES = 26;
/** Words that say nothing of where a choice leads, in a name such as AT_THE_MALL. */
const FILLER = new Set('a an the to at in into on of go goto and or your my you'.split(' '));
/** With one of these, as in "stay away from the pond", an option may name where it does not lead. */
const DENIAL =
  /\b(?:not?|never|avoid|ignore|leave|refuse|reject|skip|flee|escape|exit|abandon|betray|sacrifice|drop|sell|give up|away|from|past|instead|without)\b|n't\b/;

const keyWords = (text: string): string[] => wordsOf(text).filter((word) => !FILLER.has(word));

/** Two lettered options of which each names the other's page and not its own, if there are such. */
function swappedAt({ byId }: Story, vertex: Readonly<Vertex>): [Choice, Choice] | null {
  if (vertex.adjacent.length < 2) return null;
  const wordsFor = ({ to }: Link): string[] => keyWords(spokenName(byId[to]?.name ?? ''));
  // Finding the labels is slow, and most texts do not even name two of their pages.
  const text = vertex.text.toLowerCase();
  const links = vertex.adjacent.slice(0, MOST_CHOICES);
  if (links.filter((link) => wordsFor(link).every((word) => text.includes(word))).length < 2)
    return null;
  const options = choicesOf(vertex)
    .slice(0, MOST_CHOICES)
    .filter(({ link }) => link.label === null)
    .map((choice) => ({
      choice,
      said: new Set(keyWords(choice.label)),
      page: wordsFor(choice.link),
    }));
  type Worded = (typeof options)[number];
  const pointsAt = (one: Worded, other: Worded): boolean =>
    other.page.length > 0 &&
    other.page.every((word) => one.said.has(word)) &&
    !one.page.some((word) => one.said.has(word) && !other.page.includes(word)) &&
    !one.page.every((word) => one.said.has(word)) &&
    !DENIAL.test(wordsOf(one.choice.label).join(' '));
  for (const one of options) {
    const other = options.find((each) => pointsAt(one, each) && pointsAt(each, one));
    if (other) return [one.choice, other.choice];
  }
  return null;
}

export function optionsSwapped({ story, verticesWith, report }: CheckContext): void {
  if (story.hasMacros || !story.usesMarkers) return;
  const mismatched = verticesWith('option-mismatch');
  for (const vertex of story.byId) {
    const pair = mismatched.has(vertex.name) ? null : swappedAt(story, vertex);
    const options = pair?.map(({ position, label, link }) => ({
      option: `${letterAt(position) ?? ''}) ${label}`,
      target: link.target ?? '',
    }));
    if (options) report('options-swapped', [vertex.name], vertex.name, options);
  }
}
