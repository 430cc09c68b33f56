import type { Move } from '../../engine/game/commands';
import { plainLabel } from '../../languages/static-markup';
import { unmarkedLabel, type Choice } from '../../story/labels';
import type { Story, Vertex } from '../../story/story';
import { phraseOf } from '../../util/text/words';

// Earlier releases read some labels and answers differently. A save does not say which release wrote
// it, and a page's choices may exist only in play, so these cannot be upgraded as the file is read.
// The replay asks here when a move does not fit as it is stored.

type StoredLink = Readonly<{ label: string; target: string | null }>;

const MAY_BE_MARKUP = /[$_*/<&(`~^{]|''/;

/** The choices that once had the stored label. `leading` have its target, of `count` on the page. */
export function choicesOnceLabelled(
  { label: stored, target }: StoredLink,
  story: Story,
  leading: Choice[],
  count: number,
): Choice[] {
  if (story.usesMarkers) {
    // A label from the prose may still have its "o" or "还是" ("or"), or be from before its marker was known.
    const wasRead = ({ link, label }: Choice): boolean =>
      stored === unmarkedLabel(link, count) || stored.includes(label) || label.startsWith(stored);
    return leading.filter((choice) => choice.link.label === null && wasRead(choice));
  }
  if (!story.twine) return [];
  const { dialect } = story.twine;
  // A bare link such as [[*Hall*]] is now shown as typed, but was stored as "Hall".
  if (!MAY_BE_MARKUP.test(stored))
    return leading.filter(({ label }) => plainLabel(label, dialect) === stored);
  // Other labels were stored with their markup and variables unread, as in "Greet $name".
  if (leading.length === 1 && target !== null) return leading;
  return leading.filter(({ label }) => label === plainLabel(stored, dialect));
}

/** Any copy of a Harlowe link will do: earlier releases also counted the copies that a macro hides. */
export function linkOnceTaken(stored: StoredLink, choices: readonly Choice[]): Move | null {
  const copy = choices.find(
    ({ label, link }) => label === stored.label && link.target && link.target === stored.target,
  );
  return copy ? { type: 'choose', link: copy.index } : null;
}

/** The answer to a quiz's question that was once stored without its signs, as `1 5` for `1.5`. */
export function answerOnceWritten(stored: string, { adjacent }: Readonly<Vertex>): Move | null {
  const verb = adjacent.find((link) => phraseOf(link.verb ?? '') === stored)?.verb;
  return verb ? { type: 'go', verb } : null;
}
