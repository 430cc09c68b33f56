import { weaklyRemembered } from '../../../util/weakly-remembered';
import { findPassage } from '../../twine/names';
import { foldedName } from '../../twine/parse-markup';
import { isConstantSet, NAMES } from '../analysis/assignments';
import { macroNamed } from '../macros/macros';
import type { PageHook, Program } from '../program';
import { callIn, literalIn, type MacroCode, type Script } from '../syntax/tree';

// Finds the variables and hooks that some markup names, to tell whether it can matter if a click
// comes before or after a timer. It reads the source text and not the tree, since a name inside a
// string is read when that is printed. Finding too many costs only a needless "Wait", but any change
// here alters how saved games replay.

export interface NamesInCode {
  /** Every name, such as `$gold`, `_count` and `?door`. */
  readonly all: Set<string>;
  /** The variables that the code may change, and every hook that it aims at. */
  readonly changed: Set<string>;
  /** The variables that the code may read before it has set them to a constant. */
  readonly inherited: Set<string>;
  /** The words that the code may look for on the page. */
  readonly words: Set<string>;
  /** Whether the code may make a link, or leave the page. */
  readonly mayLeadOn: boolean;
}

const MAY_LEAD_ON =
  /\((?:go-?to|undo|re(?:direct|start|load|run)|show|link|click|mouse|print)|^[$_]/i;
const CHANGES_A_VARIABLE = /\((?:set|put|move):|bind\s/i;

function findMentions(
  { passages, names }: Program,
  script: Script,
  followsDisplays: boolean,
): NamesInCode {
  const [all, changed, inherited] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const [fixed, words] = [new Set<string>(), new Set<string>()];
  const scripts = new Set([script]);
  let mayLeadOn = false;
  const readCode = (code: MacroCode, isAlwaysRun: boolean): void => {
    const [isFixed, changes] = [isConstantSet(code), CHANGES_A_VARIABLE.test(code.source)];
    mayLeadOn ||= Boolean(code.matters) && MAY_LEAD_ON.test(code.source);
    for (const written of code.source.match(NAMES) ?? []) {
      const name = written.startsWith('?') ? `?${foldedName(written.slice(1))}` : written;
      all.add(name);
      if (changes || name.startsWith('?')) changed.add(name);
      if (isFixed && isAlwaysRun) fixed.add(name);
      if (!isFixed && !fixed.has(name) && name.startsWith('$')) inherited.add(name);
    }
  };
  const read = (nodes: Script, isAlwaysRun: boolean): void => {
    for (const node of nodes) {
      if (typeof node === 'string') continue;
      if (node.type === 'hook' && node.name !== null) all.add(`?${node.name}`);
      mayLeadOn ||= node.type === 'link';
      if ('children' in node) read(node.children, false);
      if (node.type !== 'code') continue;
      readCode(node, isAlwaysRun);
      const call = callIn(node);
      for (const target of call && macroNamed(call.name)?.targets ? call.args : [])
        if (target.type === 'literal') words.add(String(target.value));
      if (call?.name !== 'display' || !followsDisplays) continue;
      const name = literalIn(call.args[0]);
      const shown =
        name === undefined ? passages : [passages[findPassage(names, String(name)) ?? -1]];
      for (const passage of shown) scripts.add(passage?.script ?? []);
    }
  };
  for (const each of scripts) read(each, each === script);
  return { all, changed, inherited, words, mayLeadOn };
}

const known = new WeakMap<Script, NamesInCode>();

/** The names in a hook's body, and in the passages that it displays. */
export function mentionsIn(program: Program, { deferred }: PageHook): NamesInCode {
  const body = deferred?.body ?? [];
  const mentions = known.get(body) ?? findMentions(program, body, true);
  known.set(body, mentions);
  return mentions;
}

/** The variables in which some passage may read a value that another has left. */
export const carriedOverIn = weaklyRemembered((program: Program): ReadonlySet<string> => {
  const scripts = program.passages.map(({ script }) => script);
  return new Set(scripts.flatMap((script) => [...findMentions(program, script, false).inherited]));
});
