import { clip } from '../../text/prose';
import { findPassage, type PassageNames } from '../../twine/names';
import { linesOf, linesOfSource } from '../../twine/page';
import type { Node, Shown } from '../../twine/syntax';
import { macroNamed } from '../macros/macros';
import { literalIn, type Call, type Code, type Expression } from '../syntax';
import { partsRun, textsIn, type Flows } from './flows';
import { joinsTexts } from './printing';
import type { Spot } from './spots';

/** A way from one passage to another, as far as can be told without running either. */
export interface Way {
  readonly spot: Spot;
  /** The name as it is written. `null` is one that is worked out in play, and may be any. */
  readonly to: string | null;
  readonly label: string;
  /** A `link` is taken by the player and a `jump` by the story. A `part` is shown in another passage. */
  readonly how: 'link' | 'jump' | 'part';
  /** Whether it is only one of the places that a macro may lead to. */
  readonly isGuess: boolean;
}

const LONGEST_LABEL = 200;
const MOST_SOURCES = 200;

function asWritten(nodes: readonly Node<Code>[]): Shown[] {
  return nodes.map((node): Shown => {
    if (typeof node === 'string' || !('from' in node)) return node;
    if (node.type !== 'code') return { ...node, children: asWritten(node.children) };
    return node.source.startsWith('(') ? '' : node.source;
  });
}

/** The words of the link whose hook a spot is in. */
function labelAbove({ guard }: Spot): string | null {
  const call =
    typeof guard?.expression === 'object' && guard.expression.type === 'call'
      ? guard.expression
      : null;
  const label = call && macroNamed(call.name)?.isLabelled ? literalIn(call.args[0]) : undefined;
  return typeof label === 'string' ? label : null;
}

export class WayFinder {
  /** Whether some name may be put together in play, so that any passage may be reached. */
  isOpen = false;

  constructor(
    private readonly flows: Flows,
    private readonly names: PassageNames,
    private readonly start: string,
  ) {}

  waysAt(spot: Spot): Way[] {
    const { node } = spot;
    if (node.type === 'hook') return [];
    if (node.type === 'code')
      return partsRun(node.expression).flatMap((part) => this.waysIn(spot, part));
    const [label = node.target] = linesOf(asWritten([node]), 'harlowe').labels;
    return [{ spot, to: node.target, label, how: 'link', isGuess: false }];
  }

  private waysIn(spot: Spot, part: Expression): Way[] {
    if (part.type === 'call') return this.waysOfCall(spot, part);
    if (part.type !== 'literal' || !String(part.value).includes('[[')) return [];
    const { links, labels } = linesOfSource(String(part.value), 'harlowe');
    this.isOpen ||= links.length === 0;
    return links.flatMap(({ target: to }, at) =>
      findPassage(this.names, to) === undefined
        ? []
        : { spot, to, label: labels[at] ?? to, how: 'link' as const, isGuess: true },
    );
  }

  private waysOfCall(spot: Spot, { name, args }: Call): Way[] {
    const macro = macroNamed(name);
    const isRestart = name === 'restart' || name === 'reload';
    const [how, at] = isRestart ? ['jump' as const] : (macro?.leads ?? []);
    const target = isRestart
      ? ({ type: 'literal', value: this.start } as const)
      : args.at(at === 'last' ? -1 : 0);
    if (!how || !target) return [];
    const words = how === 'link' ? literalIn(args[0]) : how === 'jump' ? labelAbove(spot) : null;
    const wayTo = (to: string | null, isGuess: boolean): Way => {
      const label =
        typeof words === 'string' ? linesOfSource(`[[${words}->?]]`, 'harlowe').labels[0] : null;
      return {
        spot,
        to,
        label: clip(label ?? (how === 'link' ? (to ?? '') : `(${name}:)`), LONGEST_LABEL),
        how,
        isGuess,
      };
    };
    if (target.type === 'literal') return [wayTo(String(target.value), false)];
    const sources = this.flows.upstreamOf(target, MOST_SOURCES);
    const isMade = (part: Expression): boolean =>
      joinsTexts(part) || (part.type === 'call' && Boolean(macroNamed(part.name)?.asks));
    this.isOpen ||=
      sources.length === MOST_SOURCES || sources.some((each) => partsRun(each).some(isMade));
    const named = [...new Set(sources.flatMap(textsIn))].filter(
      (text) => findPassage(this.names, text) !== undefined,
    );
    return [...named.map((to) => wayTo(to, true)), wayTo(null, true)];
  }
}
