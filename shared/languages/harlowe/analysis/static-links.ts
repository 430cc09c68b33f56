import type { StaticLinks } from '../../../story/script';
import { clip } from '../../../util/text/prose';
import { findPassage, type PassageNames } from '../../twine/names';
import { linesOf, linesOfSource } from '../../twine/page';
import type { Node, Shown } from '../../twine/syntax';
import { fixedTextOf } from '../../twine/parse-markup';
import { macroNamed } from '../macros/macros';
import type { ScriptParser } from '../syntax/parse-code';
import {
  callIn,
  literalIn,
  type Call,
  type MacroCode,
  type HarloweExpression,
} from '../syntax/tree';
import { ANY_VALUE, partsRun, textsIn, type Flows } from './flows';
import { joinsTexts } from './printing';
import type { Statement } from './statements';

// Finds where each link, jump and `display` may lead, without running the story. A computed target
// gives a guess for each passage name that may flow into it, for the map. It also gives a link to
// `null`, meaning anywhere, so that liveness never depends on the guesses.

export interface StaticLink extends Pick<StaticLinks['ways'][number], 'how' | 'isGuess'> {
  readonly statement: Statement;
  /** The passage's name as written, or `null` for one that is computed in play. */
  readonly to: string | null;
  readonly label: string;
}

const LONGEST_LABEL = 200;
const MOST_SOURCES = 200;
/** Each computed target may add hundreds of guesses. After this many in all, no more are made. */
const MOST_GUESSES = 50_000;
/** The start of a link or of a macro, which another text may finish. */
const LEFT_OPEN = /\[\[|\[$|\([\w-]*$|\((go-?to|redirect|display|link|click|mouse)[\w-]*:/i;

/** A passage name that need not be in any string, since a number or one letter of a text may give it. */
const SHORT_NAME = /^(.|-?[\d.]+)$/u;

/** Whether an expression may cut several letters out of a text, as `$word's 1stto3rd` does. */
const maySlice = (part: HarloweExpression): boolean =>
  part.type === 'property' && /\wto(\d|last)/i.test(String(literalIn(part.key) ?? '1stto2nd'));

function asWritten(nodes: readonly Node<MacroCode>[]): Shown[] {
  return nodes.map((node): Shown => {
    if (typeof node === 'string' || !('from' in node)) return node;
    if (node.type !== 'code') return { ...node, children: asWritten(node.children) };
    return node.source.startsWith('(') ? '' : node.source;
  });
}

/** The label of the link whose hook a statement is in. */
function labelAbove({ guard }: Statement): string | null {
  const call = callIn(guard);
  const label = call && macroNamed(call.name)?.isLabelled ? literalIn(call.args[0]) : undefined;
  return typeof label === 'string' ? label : null;
}

export class StaticLinkFinder {
  /** Whether some name may be put together in play, so that any passage may be reached. */
  isOpen = false;
  private guesses = 0;
  private hasShortName: boolean | undefined;

  constructor(
    private readonly flows: Flows,
    private readonly names: PassageNames,
    private readonly start: string,
    private readonly parser: ScriptParser,
  ) {}

  /** `node` is the statement's own, or one in a string that the statement may print. */
  linksAt(statement: Statement, node = statement.node): StaticLink[] {
    if (node.type === 'hook') return [];
    if (node.type === 'code')
      return partsRun(node.expression).flatMap((part) => this.linksIn(statement, part));
    const [label = node.target] = linesOf(asWritten([node]), 'harlowe').labels;
    return [{ statement, to: node.target, label, how: 'link', isGuess: false }];
  }

  private linksIn(statement: Statement, part: HarloweExpression): StaticLink[] {
    if (part.type === 'call') return this.linksOfCall(statement, part);
    const text = literalIn(part);
    if (typeof text !== 'string' || !/[[(]/.test(text)) return [];
    const script = this.parser.parse(text);
    const prose = script.map((node) => (typeof node === 'string' ? node : ' ')).join('');
    this.isOpen ||= LEFT_OPEN.test(prose);
    const linksOf = (node: Node<MacroCode>): StaticLink[] => {
      if (typeof node === 'string' || !('from' in node)) return [];
      return node.type === 'hook' ? node.children.flatMap(linksOf) : this.linksAt(statement, node);
    };
    return script
      .flatMap(linksOf)
      .flatMap((way) => (way.to !== null && this.exists(way.to) ? { ...way, isGuess: true } : []));
  }

  private exists(name: string): boolean {
    return findPassage(this.names, name) !== undefined;
  }

  private linksOfCall(statement: Statement, { name, args }: Call): StaticLink[] {
    const macro = macroNamed(name);
    const isRestart = name === 'restart' || name === 'reload';
    const how = isRestart ? 'jump' : macro?.leads;
    const isStyle = (arg: HarloweExpression): boolean =>
      arg.type === 'call'
        ? macroNamed(arg.name)?.kind === 'changer'
        : arg.type === 'binary' && isStyle(arg.left);
    const given = args
      .slice(0, 2)
      .filter((arg, at) => !isStyle(arg) && !(at && literalIn(arg) === ''));
    const target = isRestart
      ? ({ type: 'literal', value: this.start } as const)
      : given.at(how === 'link' ? -1 : 0);
    if (!how || !target) return [];
    const words =
      how === 'link' ? literalIn(args[0]) : how === 'jump' ? labelAbove(statement) : null;
    const linkTo = (to: string | null, isGuess: boolean): StaticLink => {
      const label =
        typeof words === 'string' ? linesOfSource(`[[${words}->?]]`, 'harlowe').labels[0] : null;
      const shown = label ?? (how === 'link' ? (to ?? '') : `(${name}:)`);
      return { statement, to, label: clip(shown, LONGEST_LABEL), how, isGuess };
    };
    /** The name that a text gives, or `null` if a variable or a macro in it decides that. */
    const nameIn = (text: string): string | null =>
      !macro?.isLabelled || this.parser.isTakenAsTyped(text, given.length === 1 || text === words)
        ? text
        : fixedTextOf(this.parser.parse(text));
    const fixed = target.type === 'literal' ? nameIn(String(target.value)) : null;
    if (fixed !== null) return [linkTo(fixed, false)];
    if (this.guesses > MOST_GUESSES) {
      this.isOpen = true;
      return [linkTo(null, true)];
    }
    const sources = this.flows.upstreamOf(target, MOST_SOURCES);
    const texts = [...new Set(sources.flatMap(textsIn))];
    const isMade = (part: HarloweExpression): boolean =>
      part === ANY_VALUE ||
      joinsTexts(part) ||
      maySlice(part) ||
      (part.type === 'call' && Boolean(macroNamed(part.name)?.asks));
    this.isOpen ||=
      (this.hasShortName ??= [...this.names.exact.keys()].some((each) => SHORT_NAME.test(each))) ||
      sources.length === MOST_SOURCES ||
      sources.some((each) => partsRun(each).some(isMade)) ||
      texts.some((text) => nameIn(text) === null);
    // `[[Go->my_room]]` is an error, but the author's map should still show what it was meant for.
    const meant = target.type === 'literal' ? texts : texts.flatMap((text) => nameIn(text) ?? []);
    const named = meant.filter((name) => this.exists(name));
    this.guesses += named.length;
    return [...named.map((to) => linkTo(to, true)), linkTo(null, true)];
  }
}
