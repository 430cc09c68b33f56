import { escaped } from '../../engine/game/mentions';
import { lockedOffersAt, offersAt } from '../../engine/game/offers';
import type { Story } from '../../story/story';
import { capitalise, shownName, spokenName } from '../../util/text/prose';
import { evenlySpaced, parseWalkthrough, type WalkthroughLine } from './parse';
import { WalkthroughPlayer } from './player';

export type NameChange = readonly [from: string, to: string];
type Chooser = (versions: readonly string[]) => string | undefined;

/** The ways in which a vertex's name shows in a choice or a heading. */
const SPELLINGS = [String, shownName, spokenName].flatMap((spell) => [
  spell,
  (name: string): string => capitalise(spell(name)),
]);

/**
 * Works out which vertices were renamed, by comparing each version of a story with the one before. So it
 * also sees a name that is retyped by hand, and a rename that is undone.
 */
export class RenameTracker {
  /** For each vertex that was renamed, by its present name, the names that it had before. */
  private readonly formerNames = new Map<string, string[]>();
  /** The names of the vertices that have gone, by their text. A name that is retyped is gone for a while. */
  private readonly gone = new Map<string, string>();

  constructor(private story?: Story) {}

  get renames(): NameChange[] {
    return [...this.formerNames].flatMap(([to, all]) => all.map((from): NameChange => [from, to]));
  }

  follow(story: Story): void {
    const { story: before = story, formerNames, gone } = this;
    this.story = story;
    for (const { name, text } of before.byId)
      if (text !== '' && !story.vertices.has(name)) gone.set(text, name);
    for (const { id, name, text } of story.byId) {
      if (before.vertices.has(name)) continue;
      const inPlace = before.byId.length === story.byId.length ? before.byId[id] : undefined;
      const old = [inPlace?.name, gone.get(text)].find((each) => each && !story.vertices.has(each));
      if (old === undefined) continue;
      const names = new Set([old, ...(formerNames.get(old) ?? [])]);
      formerNames.delete(old);
      formerNames.set(name, [...names]);
    }
  }
}

function patternFor(name: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}])${escaped(name)}(?![\\p{L}\\p{N}])`, 'giu');
}

/** What a line may have become: with every old name replaced, or with just one, as the rest may be prose. */
function variantsOf(text: string, renames: readonly NameChange[]): string[] {
  return SPELLINGS.flatMap((spell) => {
    let all = text;
    const singles = renames.flatMap(([from, to]) => {
      const [pattern, now] = [patternFor(spell(from)), spell(to)];
      all = all.replace(pattern, () => now);
      return [...text.matchAll(pattern)].map(
        ({ 0: old, index }) => text.slice(0, index) + now + text.slice(index + old.length),
      );
    });
    return singles.length > 0 ? [all, ...singles] : [];
  });
}

/**
 * Rewrites a walkthrough for a story in which vertices were renamed. A line changes only if it fits
 * the story better with the new name, so prose that still mentions the old name is kept.
 */
export function carryRenames(story: Story, source: string, renames: readonly NameChange[]): string {
  const held = renames.filter(([from]) =>
    SPELLINGS.some((spell) => patternFor(spell(from)).test(source)),
  );
  const walkthrough = parseWalkthrough(source);
  if (held.length === 0 || 'reason' in walkthrough) return source;
  const player = new WalkthroughPlayer(story, walkthrough.seed);
  const { session } = player;
  const lines = source.split('\n');

  /** Chooses among a line and its variants, and writes the choice down. */
  const mend = ({ line, text }: WalkthroughLine, choose: Chooser): string => {
    const variants = variantsOf(text, held);
    const now = variants.length > 0 && choose([text, ...variants]);
    if (!now || now === text) return text;
    lines[line - 1] = (lines[line - 1] ?? '').replace(/[^\s>](.*\S)?/s, () => now);
    return now;
  };
  const isLabel = (command: string): boolean =>
    [offersAt, lockedOffersAt]
      .flatMap((offers) => offers(story, session.game.state))
      .some(({ label }) => evenlySpaced(label).toLowerCase() === command.toLowerCase());
  const isDone = (command: string): boolean => {
    const last = session.turns.length - 1;
    const { result } = player.send(command);
    session.rewind(last);
    return result === 'done';
  };

  for (const { command, expected } of walkthrough.steps) {
    const typed = mend(command, (versions) => versions.find(isLabel) ?? versions.find(isDone));
    let rest = evenlySpaced(player.send(typed).text);
    // The earliest match wins, so that a heading is not mistaken for the old name in the prose below it.
    const earliest: Chooser = (versions) =>
      versions
        .filter((each) => rest.includes(each))
        .sort((a, b) => rest.indexOf(a) - rest.indexOf(b))[0];
    for (const line of expected) {
      const now = mend(line, earliest);
      if (rest.includes(now)) rest = rest.slice(rest.indexOf(now) + now.length);
    }
  }
  return lines.join('\n');
}
