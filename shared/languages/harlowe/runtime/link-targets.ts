import { findPassage } from '../../twine/names';
import { macroNamed } from '../macros/macros';
import { newHook, type HookScope } from '../page/page';
import { parsePrinted } from '../syntax/parse-code';
import type { PageHook, PageLink, Piece } from '../program';
import { codesIn, macroNameOf } from '../syntax/tree';
import { hasChildren } from '../page/select';
import { SecondFault, type RunningTurn } from './turn';
import { Fault } from '../values/values';

/** The part of `Runner` that links use. Importing the class itself would make a cycle. */
export interface LinkPrinter {
  readonly turn: RunningTurn;
  print(text: string, hook?: PageHook): void;
  linkSaying(label: string): PageLink;
}

function wordsIn(piece: Piece): string {
  if (typeof piece === 'string') return piece;
  return hasChildren(piece) ? piece.children.map(wordsIn).join('') : '';
}

/**
 * Harlowe reads the name that a link leads to as markup, so `''Hall''` and `$room` may both lead to
 * Hall. Only a link whose words are exactly a passage's name is taken, and shown, as it is typed.
 */
export function linkTo(runner: LinkPrinter, label: string, given: string): [PageLink, string] {
  const { program, trace, checksLinks } = runner.turn;
  const written = given || label;
  const exists = findPassage(program.names, written) !== undefined;
  if (exists && label === written) return [{ type: 'link', children: [label] }, written];
  if (exists && !checksLinks) return [runner.linkSaying(label), written];
  const acts = codesIn(parsePrinted(program, written)).some((code) =>
    /^(command|changer)$/.test(macroNamed(macroNameOf(code))?.kind ?? ''),
  );
  if (acts) throw new Fault('the name of a passage cannot hold a command or a changer');
  const [name, errors] = [newHook(), trace.runtimeErrors.length];
  runner.print(written, name);
  if (trace.runtimeErrors.length > errors) throw new SecondFault();
  return [runner.linkSaying(label), wordsIn(name)];
}

/** Shows the link of a `link-reveal-goto`, or only its words if it leads nowhere. */
export function offerPassage(runner: LinkPrinter, { hook }: HookScope): void {
  const { deferred } = hook;
  const [first, ...later] = deferred?.changer.links ?? [];
  hook.awaits = undefined;
  if (!deferred || !first) return;
  const [link, passage] = linkTo(runner, first.label, first.passage ?? '');
  const exists = findPassage(runner.turn.program.names, passage) !== undefined;
  const changer = { ...deferred.changer, links: [{ ...first, passage }, ...later] };
  runner.turn.trace.ways.push(deferred.site);
  hook.deferred = { ...deferred, changer };
  [hook.children, hook.awaits] = exists ? [[link], 'link'] : [link.children, undefined];
}
