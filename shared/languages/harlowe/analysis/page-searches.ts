import { macroNamed } from '../macros/macros';
import type { HarloweLiveness } from '../program';
import { isConstantSet } from './assignments';
import { callIn, macroNameOf, type HarloweExpression, type Script } from '../syntax/tree';
import { pushTo } from './flows';
import type { PassageGraph } from './passage-graph';
import type { Printing } from './printing';
import type { Statement } from './statements';

// Finds what macros such as `click` and `replace` may look for on a page. Text is normally left out
// of the state key, but `(click: "door")` makes a link wherever "door" is printed, so the text of
// such a page is kept. A target that is computed in play is taken to match anything.

export type PageSearches = Pick<HarloweLiveness, 'textSearched' | 'hooks' | 'canMatchNumbers'> & {
  /** The words that would change play if they were printed in these passages, or `null` if any might. */
  readonly wordsSoughtAt: (passages: readonly number[]) => readonly string[] | null;
};

/** Words that could stand in a printed number, or run on into one. */
const PART_OF_A_NUMBER = /\d|-$|^[.e+-]+$/;

const isClick = ({ node }: Statement): boolean => /^(click|mouse)/.test(macroNameOf(node));

function targetsOf(statement: Statement): readonly HarloweExpression[] {
  const call = callIn(statement.node);
  if (!call || !macroNamed(call.name)?.targets) return [];
  return isClick(statement) ? call.args.slice(0, 1) : call.args;
}

/** A macro that looks for words, or for a hook with something in it, depends on all that is printed. */
function looksAtWords(statement: Statement): boolean {
  return targetsOf(statement).some((target) => {
    if (target.type !== 'hooks' || target.name === 'link') return true;
    return isClick(statement) && target.name !== 'page';
  });
}

const wordsOf = (statement: Statement): string[] =>
  targetsOf(statement).flatMap((target) => (target.type === 'literal' ? String(target.value) : []));

const revises = ({ node }: Statement): boolean =>
  /replace|append|prepend|hide|^rerun/.test(macroNameOf(node));

/** The macros whose hooks may do more if they are run twice, as `click-replace` runs its own for each match. */
function countersIn(statements: readonly Statement[]): Set<Statement> {
  const found = new Set<Statement>();
  for (const { node, hook } of statements) {
    const counts = /^(set|put|move|display)$/.test(macroNameOf(node));
    if (node.type !== 'code' || !counts || isConstantSet(node)) continue;
    for (let outer = hook; outer; outer = outer.hook)
      for (let [each] = outer.changers; each && !found.has(each); [each] = each.changers)
        found.add(each);
  }
  return found;
}

/**
 * The searches for words whose outcome could depend on a printed value. A search is left out if its
 * words are in the fixed text round it and nothing can remove them, since one more match then
 * changes nothing.
 */
function affectedByPrinting({ story, shared }: PassageGraph): Statement[] {
  const { statements, passages } = story;
  const searches = statements.filter((statement) => wordsOf(statement).length > 0);
  const counters = countersIn(statements);
  const revisedTargets = statements.filter(revises).flatMap(targetsOf);
  const revised = new Set(revisedTargets.map((each) => 'name' in each && each.name));
  if (revised.has('page') || revised.has('passage')) return searches;
  // Searches in headers and displayed passages are filed under -1, as they may be on any page.
  const byPage = new Map<number, Statement[]>();
  for (const statement of searches)
    pushTo(byPage, shared.has(statement.passage) ? -1 : statement.passage, statement);
  return searches.filter((statement) => {
    const [words = '', ...more] = wordsOf(statement);
    if (more.length > 0 || shared.has(statement.passage)) return true;
    let around: Script = [];
    for (let inner: Statement | null = statement; inner; inner = inner.hook) {
      const outer = inner.hook?.node;
      const script =
        outer && 'children' in outer ? outer.children : (passages[statement.passage]?.script ?? []);
      const isRunAgain = /repeat|rerun|live|for|loop/.test(macroNameOf(inner.guard));
      if (outer?.type === 'hook' && revised.has(outer.name ?? '')) return true;
      if (isRunAgain && revises(statement)) return true;
      // A click looks at the finished page, and any other macro at the page so far.
      around = around.concat(
        isClick(statement) ? script : script.slice(0, script.indexOf(inner.node)),
      );
    }
    const isRival = (other: Statement): boolean =>
      other !== statement &&
      wordsOf(other).some((each) =>
        each === words ? revises(other) : each.includes(words) || words.includes(each),
      );
    return (
      (revises(statement) && counters.has(statement)) ||
      !around.some((node) => typeof node === 'string' && node.includes(words)) ||
      [statement.passage, -1].some((page) => byPage.get(page)?.some(isRival))
    );
  });
}

export function pageSearchesOf(graph: PassageGraph, { makesSearches }: Printing): PageSearches {
  const { statements } = graph.story;
  const targets = statements.flatMap(targetsOf);
  const isOpen = makesSearches || targets.some(({ type }) => !/^(hooks|literal)$/.test(type));
  const hooks = targets.flatMap((target) => (target.type === 'hooks' ? target.name : []));
  const looking = statements.filter(looksAtWords).map(({ passage }) => passage);
  let affected: Statement[] | undefined;
  return {
    textSearched: makesSearches ? graph.all : graph.shownWith(looking),
    hooks: isOpen ? null : new Set(hooks),
    wordsSoughtAt(places): string[] | null {
      if (isOpen) return null;
      const near = graph.shownWith(places);
      affected ??= affectedByPrinting(graph);
      return affected.filter(({ passage }) => near.has(passage)).flatMap(wordsOf);
    },
    canMatchNumbers:
      isOpen || statements.flatMap(wordsOf).some((each) => PART_OF_A_NUMBER.test(each)),
  };
}
