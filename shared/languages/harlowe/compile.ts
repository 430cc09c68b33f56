import type { CodePosition } from '../../story/script';
import { linesOf, plainTextOf } from '../twine/page';
import { parseMarkup } from '../twine/parse-markup';
import { findAnswers } from './analysis/answers';
import { livenessOf } from './analysis/liveness';
import { staticErrorsIn, type StaticError } from './analysis/static-errors';
import { Flows, partsRun, textsIn } from './analysis/flows';
import { PassageGraph, type PassageLinks } from './analysis/passage-graph';
import { resolveIt } from './analysis/it';
import { pageSearchesOf } from './analysis/page-searches';
import { holdsMacro, Printing, readsSource, writesInTexts } from './analysis/printing';
import { pastNamedIn, Slice } from './analysis/slice';
import { codeAt, StatementLister, type Statement } from './analysis/statements';
import { unsupportedUsesIn } from './analysis/unsupported';
import { StaticLinkFinder } from './analysis/static-links';
import { mayRoll } from './macros/macros';
import { ScriptParser } from './syntax/parse-code';
import type { CompiledPassage, Program } from './program';
import { codesIn, everyNodeIn, type Script } from './syntax/tree';

// Parses a story and runs the analyses in `analysis/`, each of which builds on those before it: `it`
// names what each `it` stands for, `flows` finds how values pass between variables, `statements`
// what decides whether each macro runs, and `static-links` and `passage-graph` where passages lead.
// `printing` and `page-searches` find when mere text can change play. From these, `slice` picks the
// code that can affect where play goes, and `liveness` the values that a state key must hold. Every
// analysis errs towards keeping too much, which costs the explorer time but never hides an ending.

export interface HarloweSource extends Pick<Program, 'names' | 'isOlder' | 'doubt'> {
  readonly passages: readonly (Pick<CompiledPassage, 'name' | 'tags'> & { body: string })[];
  readonly start: number;
}

interface StaticPassage extends PassageLinks {
  /** The text that the passage shows whatever its conditions are. */
  readonly text: string;
  readonly pictures: readonly string[];
}

export interface Compiled {
  readonly program: Program;
  readonly staticLinks: readonly StaticPassage[];
  readonly staticErrors: readonly StaticError[];
  readonly badLinks: readonly CodePosition[];
  /** Whether a passage may be reached by a name that stands nowhere in the story. */
  readonly isOpen: boolean;
}

/** The addresses of the pictures in a script, including those in strings that it may print. */
function picturesIn(script: Script): string[] {
  const printed = codesIn(script)
    .flatMap(({ expression }) => textsIn(expression).filter((text) => /<img/i.test(text)))
    .flatMap((text) => parseMarkup(text, { dialect: 'harlowe' }));
  return everyNodeIn([...script, ...printed]).flatMap((node) =>
    typeof node === 'object' && node.type === 'picture' ? node.address : [],
  );
}

function tagged(passages: readonly CompiledPassage[], tag: string): number[] {
  const ids = passages.flatMap(({ tags }, id) => (tags.includes(tag) ? id : []));
  const nameOf = (id: number): string => passages[id]?.name ?? '';
  return ids.sort((a, b) => Number(nameOf(a) > nameOf(b)) - Number(nameOf(a) < nameOf(b)));
}

export function compile(source: HarloweSource): Compiled {
  const { passages: written, names, start, isOlder, doubt } = source;
  const parser = new ScriptParser({ names, isOlder });
  const badLinks: CodePosition[] = [];
  const passages = written.map(({ name, tags, body }, passage): CompiledPassage => {
    return { name, tags, script: parser.parse(body, (from) => badLinks.push({ passage, from })) };
  });
  const codes = passages.flatMap(({ script }) => codesIn(script));
  if (codes.some(readsSource)) passages.forEach((each, at) => (each.source = written[at]?.body));
  const isItQuoted = codes.some(({ expression }) =>
    textsIn(expression).some((text) => holdsMacro(text) && /\bits?\b/.test(text)),
  );
  const scripts = passages.map(({ script }) => script);
  const flows = new Flows(codes, [
    ...resolveIt(scripts, isItQuoted),
    ...codes.flatMap(writesInTexts),
  ]);
  const finder = new StatementLister(flows);
  const texts = passages.map(({ script }, id) =>
    plainTextOf(linesOf(finder.read(script, id), 'harlowe')),
  );
  const { statements } = finder;
  const linkFinder = new StaticLinkFinder(flows, names, passages[start]?.name ?? '', parser);
  const ways = statements.flatMap((statement) => linkFinder.linksAt(statement));

  const [headers, footers] = [tagged(passages, 'header'), tagged(passages, 'footer')];
  const story = { passages, names, startup: tagged(passages, 'startup'), headers, footers };
  const printing = new Printing(codes, flows, passages);
  const graph = new PassageGraph({ ...story, start, statements, ways }, printing.makesCode);
  const searches = pageSearchesOf(graph, printing);
  const unsupported = unsupportedUsesIn(codes);
  const slice = new Slice(statements, flows, printing, searches, unsupported);
  findAnswers(flows, slice, printing, searches);

  const rolls = (statement: Statement): boolean =>
    partsRun(codeAt(statement)?.expression ?? '').some(mayRoll);
  return {
    program: {
      ...story,
      liveness: livenessOf(graph, slice, printing, searches),
      pastNamed: pastNamedIn(codes.map((code) => code.source).join(' ')),
      undoers: graph.undoers(),
      unsupported,
      hasRolls: slice.printers.size > 0 || [...slice.uses.keys()].some(rolls),
      isOlder,
      doubt,
    },
    staticLinks: graph.staticLinks(slice.printers).map((links, id) => ({
      ...links,
      text: texts[id] ?? '',
      pictures: picturesIn(scripts[id] ?? []),
    })),
    staticErrors: staticErrorsIn(statements, flows, doubt !== null, isOlder, unsupported),
    badLinks,
    isOpen: linkFinder.isOpen || printing.makesCode,
  };
}
