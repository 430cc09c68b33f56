import { macroNamed } from '../macros/macros';
import { callIn, literalIn, type Expression } from '../syntax';
import type { Outline } from './outline';
import type { Printing } from './printing';
import type { Spot } from './spots';

/** What macros such as `click` and `replace` may look for on a page. */
export interface PageSearches {
  /** The passages whose very words may decide what happens. */
  readonly wordy: ReadonlySet<number>;
  /** The names of the hooks that are looked for, or `null` if any may be. */
  readonly hooks: ReadonlySet<string> | null;
  /** The words that are looked for, or `null` if any may be. */
  readonly words: readonly string[] | null;
  /** Whether it can matter which number is printed. */
  readonly canMatchNumbers: boolean;
}

/** Words that could stand in a printed number, or run on into one. */
const PART_OF_A_NUMBER = /\d|-$|^[.e+-]+$/;

const isClick = ({ node }: Spot): boolean => /^(click|mouse)/.test(callIn(node)?.name ?? '');

function targetsOf(spot: Spot): readonly Expression[] {
  const call = callIn(spot.node);
  if (!call || !macroNamed(call.name)?.targets) return [];
  return isClick(spot) ? call.args.slice(0, 1) : call.args;
}

/** A macro that looks for words, or for a hook with something in it, depends on all that is printed. */
function looksAtWords(spot: Spot): boolean {
  return targetsOf(spot).some(
    (target) => target.type !== 'hooks' || (isClick(spot) && target.name !== 'page'),
  );
}

export function pageSearchesOf(
  spots: readonly Spot[],
  outline: Outline,
  { makesSearches }: Printing,
): PageSearches {
  const targets = spots.flatMap(targetsOf);
  const isOpen = makesSearches || targets.some(({ type }) => !/^(hooks|literal)$/.test(type));
  const words = targets.flatMap((target) => literalIn(target) ?? []).map(String);
  const hooks = targets.flatMap((target) => (target.type === 'hooks' ? target.name : []));
  const looking = spots.filter(looksAtWords).map(({ passage }) => passage);
  return {
    wordy: makesSearches ? outline.all : outline.shownWith(looking),
    hooks: isOpen ? null : new Set(hooks),
    words: isOpen ? null : [...new Set(words)],
    canMatchNumbers: isOpen || words.some((each) => PART_OF_A_NUMBER.test(each)),
  };
}
