import { macroNamed } from '../macros/macros';
import { isFixedSet } from '../timers/mentions';
import type { CompiledPassage } from '../program';
import { callIn, type HarloweExpression, type Script } from '../syntax/tree';
import { pushTo } from './flows';
import type { PassageGraph } from './passage-graph';
import type { Printing } from './printing';
import type { CodeUse } from './code-uses';

/** What macros such as `click` and `replace` may look for on a page. */
export interface PageSearches {
  /** The passages whose very words may decide what happens. */
  readonly wordy: ReadonlySet<number>;
  /** The names of the hooks that are looked for, or `null` if any may be. */
  readonly hooks: ReadonlySet<string> | null;
  /** The words that could change play if they were printed in these passages, or `null` if any could. */
  readonly wordsSwayedAt: (passages: readonly number[]) => readonly string[] | null;
  /** Whether it can matter which number is printed. */
  readonly canMatchNumbers: boolean;
}

/** Words that could stand in a printed number, or run on into one. */
const PART_OF_A_NUMBER = /\d|-$|^[.e+-]+$/;

const isClick = ({ node }: CodeUse): boolean => /^(click|mouse)/.test(callIn(node)?.name ?? '');

function targetsOf(spot: CodeUse): readonly HarloweExpression[] {
  const call = callIn(spot.node);
  if (!call || !macroNamed(call.name)?.targets) return [];
  return isClick(spot) ? call.args.slice(0, 1) : call.args;
}

/** A macro that looks for words, or for a hook with something in it, depends on all that is printed. */
function looksAtWords(spot: CodeUse): boolean {
  return targetsOf(spot).some(
    (target) =>
      target.type !== 'hooks' ||
      target.name === 'link' ||
      (isClick(spot) && target.name !== 'page'),
  );
}

const wordsOf = (spot: CodeUse): string[] =>
  targetsOf(spot).flatMap((target) => (target.type === 'literal' ? String(target.value) : []));

const revises = ({ node }: CodeUse): boolean =>
  /replace|append|prepend|hide|^rerun/.test(callIn(node)?.name ?? '');

/** The macros whose hooks may do more if they are run twice, as `click-replace` runs its own for each match. */
function countersIn(spots: readonly CodeUse[]): Set<CodeUse> {
  const found = new Set<CodeUse>();
  for (const { node, hook } of spots) {
    const counts = /^(set|put|move|display)$/.test(callIn(node)?.name ?? '');
    if (node.type !== 'code' || !counts || isFixedSet(node)) continue;
    for (let outer = hook; outer; outer = outer.hook)
      for (let [each] = outer.changers; each && !found.has(each); [each] = each.changers)
        found.add(each);
  }
  return found;
}

/**
 * The searches for words that printed text could sway. That is all but those whose words stand in the
 * text around them, where nothing can take them away, so that one more match does nothing new.
 */
function swayable(
  spots: readonly CodeUse[],
  passages: readonly CompiledPassage[],
  outline: PassageGraph,
): CodeUse[] {
  const searches = spots.filter((spot) => wordsOf(spot).length > 0);
  const counters = countersIn(spots);
  const revised = new Set(
    spots
      .filter(revises)
      .flatMap((spot) => targetsOf(spot).map((each) => 'name' in each && each.name)),
  );
  if (revised.has('page') || revised.has('passage')) return searches;
  // Those in headers and displayed passages are kept under -1, as they may be on any page.
  const byPage = new Map<number, CodeUse[]>();
  for (const spot of searches)
    pushTo(byPage, outline.shared.has(spot.passage) ? -1 : spot.passage, spot);
  return searches.filter((spot) => {
    const [words = '', ...more] = wordsOf(spot);
    if (more.length > 0 || outline.shared.has(spot.passage)) return true;
    let around: Script = [];
    for (let inner: CodeUse | null = spot; inner; inner = inner.hook) {
      const outer = inner.hook?.node;
      const script =
        outer && 'children' in outer ? outer.children : (passages[spot.passage]?.script ?? []);
      const isRunAgain = /repeat|rerun|live|for|loop/.test(
        callIn(inner.guard ?? undefined)?.name ?? '',
      );
      if (outer?.type === 'hook' && revised.has(outer.name ?? '')) return true;
      if (isRunAgain && revises(spot)) return true;
      // A click looks at the finished page, and any other macro at the page so far.
      around = around.concat(isClick(spot) ? script : script.slice(0, script.indexOf(inner.node)));
    }
    const isRival = (other: CodeUse): boolean =>
      other !== spot &&
      wordsOf(other).some((each) =>
        each === words ? revises(other) : each.includes(words) || words.includes(each),
      );
    return (
      (revises(spot) && counters.has(spot)) ||
      !around.some((node) => typeof node === 'string' && node.includes(words)) ||
      [spot.passage, -1].some((page) => byPage.get(page)?.some(isRival))
    );
  });
}

export function pageSearchesOf(
  spots: readonly CodeUse[],
  passages: readonly CompiledPassage[],
  outline: PassageGraph,
  { makesSearches }: Printing,
): PageSearches {
  const targets = spots.flatMap(targetsOf);
  const isOpen = makesSearches || targets.some(({ type }) => !/^(hooks|literal)$/.test(type));
  const hooks = targets.flatMap((target) => (target.type === 'hooks' ? target.name : []));
  const looking = spots.filter(looksAtWords).map(({ passage }) => passage);
  let swayed: CodeUse[] | undefined;
  return {
    wordy: makesSearches ? outline.all : outline.shownWith(looking),
    hooks: isOpen ? null : new Set(hooks),
    wordsSwayedAt(places): string[] | null {
      if (isOpen) return null;
      const near = outline.shownWith(places);
      swayed ??= swayable(spots, passages, outline);
      return swayed.filter(({ passage }) => near.has(passage)).flatMap(wordsOf);
    },
    canMatchNumbers: isOpen || spots.flatMap(wordsOf).some((each) => PART_OF_A_NUMBER.test(each)),
  };
}
