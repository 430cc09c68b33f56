import type { CodePosition } from '../../story/script';
import type { PassageNames } from '../twine/names';
import { linesOf, plainTextOf } from '../twine/page';
import { parseMarkup } from '../twine/parse-markup';
import type { StyleMark, Node } from '../twine/syntax';
import { findAnswers } from './analysis/answers';
import { livenessOf } from './analysis/liveness';
import { staticErrorsIn, type StaticError } from './analysis/static-errors';
import { Flows, partsRun, textsIn } from './analysis/flows';
import { PassageGraph, type PassageOutline } from './analysis/passage-graph';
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
import type { MacroCode, Script } from './syntax/tree';

export interface HarloweSource {
  readonly passages: readonly {
    readonly name: string;
    readonly tags: readonly string[];
    readonly body: string;
  }[];
  readonly names: PassageNames;
  readonly start: number;
  readonly isOlder: boolean;
  /** Why no game may go as it would in Harlowe, if that is so. */
  readonly doubt: string | null;
}

interface SketchedPassage extends PassageOutline {
  /** The words that it always shows. */
  readonly text: string;
  readonly pictures: readonly string[];
}

export interface Compiled {
  readonly program: Program;
  readonly sketches: readonly SketchedPassage[];
  readonly flaws: readonly StaticError[];
  readonly badLinks: readonly CodePosition[];
  /** Whether a passage may be reached by a name that stands nowhere in the story. */
  readonly isOpen: boolean;
}

function everyNodeIn(script: Script, all: Node<MacroCode>[] = []): Node<MacroCode>[] {
  for (const node of script) {
    all.push(node);
    if (typeof node === 'object' && 'children' in node) everyNodeIn(node.children, all);
  }
  return all;
}

const isCode = (node: Node<MacroCode>): node is MacroCode =>
  typeof node === 'object' && node.type === 'code';

function picturesIn(nodes: readonly Node<MacroCode>[]): string[] {
  const printed = nodes
    .filter(isCode)
    .flatMap(({ expression }) => textsIn(expression).filter((text) => /<img/i.test(text)));
  const all = [
    ...nodes,
    ...printed.flatMap((text) => everyNodeIn(parseMarkup(text, { dialect: 'harlowe' }))),
  ];
  return all
    .filter(
      (node): node is StyleMark & { type: 'picture' } =>
        typeof node === 'object' && node.type === 'picture',
    )
    .map(({ address }) => address);
}

function tagged(passages: readonly CompiledPassage[], tag: string): number[] {
  const ids = passages.flatMap(({ tags }, id) => (tags.includes(tag) ? id : []));
  const nameOf = (id: number): string => passages[id]?.name ?? '';
  return ids.sort((a, b) => Number(nameOf(a) > nameOf(b)) - Number(nameOf(a) < nameOf(b)));
}

/** Parses a story's passages, and works out all that the checker needs to know of them. */
export function compile({
  passages: written,
  names,
  start,
  isOlder,
  doubt,
}: HarloweSource): Compiled {
  const parser = new ScriptParser({ names, isOlder });
  const badLinks: CodePosition[] = [];
  const passages = written.map(({ name, tags, body }, passage): CompiledPassage => {
    return { name, tags, script: parser.parse(body, (from) => badLinks.push({ passage, from })) };
  });
  const codes = passages.flatMap(({ script }) => everyNodeIn(script).filter(isCode));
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

  const [startup, headers, footers] = ['startup', 'header', 'footer'].map((tag) =>
    tagged(passages, tag),
  ) as [number[], number[], number[]];
  const printing = new Printing(codes, flows, passages);
  const { makesCode, hasActiveValues } = printing;
  const graph = new PassageGraph(
    { passages, names, start, statements, ways, startup, headers, footers },
    makesCode,
  );
  const { framing, shared } = graph;
  const searches = pageSearchesOf(statements, passages, graph, printing);

  const unrun = unsupportedUsesIn(codes);
  const slice = new Slice(statements, flows, printing, searches, unrun);
  findAnswers(flows, slice, printing, searches);
  const essentials = livenessOf(
    {
      count: passages.length,
      names,
      statements,
      ways,
      framing,
      shared,
      searches,
      makesCode,
      hasActiveValues,
    },
    slice,
  );
  const rolls = (statement: Statement): boolean =>
    partsRun(codeAt(statement)?.expression ?? '').some(mayRoll);
  const hasRolls = slice.printers.size > 0 || [...slice.uses.keys()].some(rolls);

  const pastNamed = pastNamedIn(codes.map(({ source }) => source).join(' '));

  const sketches = graph.sketches(slice.printers);
  return {
    program: {
      passages,
      names,
      startup,
      headers,
      footers,
      essentials,
      pastNamed,
      undoers: graph.undoers(),
      unrun,
      hasRolls,
      isOlder,
      doubt,
    },
    sketches: sketches.map(({ ways, ends, isOpen }, id) => ({
      ways,
      ends,
      isOpen,
      text: texts[id] ?? '',
      pictures: picturesIn(everyNodeIn(scripts[id] ?? [])),
    })),
    flaws: staticErrorsIn(statements, flows, doubt !== null, isOlder, unrun),
    badLinks,
    isOpen: linkFinder.isOpen || makesCode,
  };
}
