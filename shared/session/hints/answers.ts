import { placeName } from '../../game/narration/names';
import { refused, type Outcome } from '../../game/outcome';
import { proseAt } from '../../story/labels';
import { endingsOf, type Story, type Vertex } from '../../story/story';
import { countOf, quoted } from '../../text/prose';
import { phraseOf } from '../../text/words';

const MOST_LISTED = 20;

/** A room that has only a number is known by its first words. */
function titleOf(ending: Readonly<Vertex>): string {
  const isNumbered = ending.short === null && /^\d+$/.test(ending.name);
  return (isNumbered ? quoted(proseAt(ending)) : placeName(ending)).replace(/\s+/g, ' ');
}

export function endingAnswers(story: Story): Answer[] {
  const listed = endingsOf(story).slice(0, MOST_LISTED);
  return listed.map((ending, at) => ({ key: String(at + 1), label: titleOf(ending) }));
}

export function askForGoal(story: Story): Outcome {
  const count = countOf(endingsOf(story).length, 'ending');
  const question = refused(
    `This story has ${count}. Which will you aim for? Type its number or name.`,
  );
  const rows = endingAnswers(story).map(({ key, label }) => `${key}: ${label}`);
  return {
    ...question,
    paragraphs: [...question.paragraphs, { kind: 'commands', text: rows.join('\n') }],
  };
}

/** The ending that a reply names, by its place in the list, its name or its title. */
export function chosenEnding(story: Story, reply: string): number | null {
  const endings = endingsOf(story);
  const phrase = phraseOf(reply);
  const isNamed = (ending: Readonly<Vertex>): boolean =>
    [ending.name, placeName(ending)].some((name) => phraseOf(name) === phrase);
  return (endings.slice(0, MOST_LISTED)[Number(phrase) - 1] ?? endings.find(isNamed))?.id ?? null;
}

/** A reply to a question, with the words that send it. */
export interface Answer {
  readonly key: string;
  readonly label: string;
}

export const YES_OR_NO: readonly Answer[] = [
  { key: 'yes', label: 'Yes' },
  { key: 'no', label: 'No' },
];
