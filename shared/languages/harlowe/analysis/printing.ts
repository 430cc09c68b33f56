import { NAME } from '../../twine/dialects';
import { macroNamed, macroNames } from '../macros/macros';
import type { CompiledPassage } from '../program';
import {
  callIn,
  literalIn,
  typeKeyOf,
  type Call,
  type MacroCode,
  type HarloweExpression,
} from '../syntax/tree';
import { ANY_VALUE, partsRun, textsIn, type Flows, type Assignment, type TaintTest } from './flows';

// Harlowe parses whatever it prints as markup, so a string can turn into a link or a macro. This
// taint analysis finds where that may happen. A printed value counts as plain text only if none of
// the strings that may flow into it could spell a link or a macro, whole, joined or cut up.

const MACRO_IN_TEXT = /\(([\w-]+):/g;
const VARIABLE_IN_TEXT = new RegExp(String.raw`\$${NAME}|(?<![\w$])_${NAME}`, 'gi');
/** Markup that makes a link or a hook that something else can find. */
const LINK_IN_TEXT = /\[\[|\|[\w-]+[>)]\[|\][<(][\w-]+\|/;
/** The macros that hand their values on whole. Any other may cut texts up or join them. */
const KEEPS_TEXTS =
  /^(a|array|ds|dataset|dm|datamap|either|cond|nth|shuffled|print|prompt|history)$/;
const ONLY_JOINS = /^(str|string|text|joined|lowercase|uppercase|upperfirst|passage|random)$/;

export const variablesInText = (text: string): string[] => text.match(VARIABLE_IN_TEXT) ?? [];

const dashless = (name: string): string => name.toLowerCase().replaceAll('-', '');

/** Whether printing a text would run a script, or a macro that does more than style it. */
export function holdsMacro(text: string): boolean {
  const names = [...text.matchAll(MACRO_IN_TEXT)].map(([, name = '']) => dashless(name));
  return /<script/i.test(text) || names.some((name) => !macroNamed(name)?.isCosmetic);
}

/** Whether a text starts with the end of a macro's name and its colon, as "to: 'Cave')" does. */
function mayEndMacroName(text: string): boolean {
  const end = /^[\w-]*(?=:)/.exec(text)?.map(dashless)[0];
  return end !== undefined && [...macroNames()].some((name) => name.endsWith(end));
}

export const holdsMarkup = (text: string): boolean => LINK_IN_TEXT.test(text) || holdsMacro(text);

/** The assignments that may be made by macros inside the strings of this one. */
export function writesInTexts(code: MacroCode): Assignment[] {
  return textsIn(code.expression)
    .filter((text) => /\((set|put|move|unpack):|bind\s/i.test(text))
    .flatMap((text) =>
      variablesInText(text).flatMap((name) =>
        /-type/i.test(text) ? [name, typeKeyOf(name)] : name,
      ),
    )
    .map((variable) => ({ code, variable, value: ANY_VALUE }));
}

/** Whether a macro may read a passage's source, which is then one more string that may be printed. */
export function readsSource({ source, expression }: MacroCode): boolean {
  if (!/\((passage|history|visited):/i.test(source)) return false;
  if (/s +["(]*source\b|\bsource[")]* +of/.test(source)) return true;
  const parts = partsRun(expression);
  const plain = parts.map((part) => part.type === 'property' && !cutsTexts(part) && part.owner);
  const others = parts.filter((part) => !plain.includes(part));
  return others.some((part) => part.type === 'call' && part.name === 'passage');
}

/** The values that a macro or a variable may put on the page. */
export function printedBy(code: MacroCode): readonly HarloweExpression[] {
  if (typeof code.expression === 'string') return [];
  const call = callIn(code);
  const macro = call && macroNamed(call.name);
  if (!call || macro?.kind === 'value') return [code.expression];
  if (macro?.kind === 'command') return call.args.filter(({ type }) => type !== 'bind');
  return macro?.isLabelled ? call.args.slice(0, 1) : [];
}

const makesValue = ({ name }: Call): boolean =>
  !KEEPS_TEXTS.test(name) && (macroNamed(name)?.kind ?? 'value') === 'value';

export function joinsTexts(part: HarloweExpression): boolean {
  if (part.type === 'binary') return part.operator === '+' || part.operator === '-';
  return part.type === 'call' && makesValue(part);
}

function cutsTexts(part: HarloweExpression): boolean {
  if (part.type === 'call') return makesValue(part) && !ONLY_JOINS.test(part.name);
  if (part.type === 'property') return !/^(name|tags|length)$/.test(String(literalIn(part.key)));
  return part.type === 'spread' || (part.type === 'binary' && part.operator === '-');
}

/** A command or a changer that is kept as a value acts wherever that value is printed. */
function isAction(part: HarloweExpression): boolean {
  const macro = part.type === 'call' ? macroNamed(part.name) : undefined;
  return macro?.steers ?? macro?.kind === 'command';
}

/** Whether a value would read variables or search the page at a place other than where it is written. */
function actsElsewhere(part: HarloweExpression, code: MacroCode): boolean {
  if (part.type !== 'call') return false;
  const { targets, leads, isTimer } = macroNamed(part.name) ?? {};
  const binds = part.args.some(({ type }) => type === 'bind');
  return part !== code.expression && (Boolean(targets ?? isTimer) || binds || leads === 'part');
}

/** What the values that a story prints may turn out to be. */
export class Printing {
  /** The macros and variables that may print a link or a macro. */
  readonly printers = new Set<MacroCode>();
  /** Whether the story may build macros as it runs. The analysis cannot tell what those read. */
  readonly makesCode: boolean;
  /** Whether some variable may hold a link or a macro. */
  readonly hasActiveValues: boolean;
  /** Whether a macro that is built in play may look for words or hooks on the page. */
  readonly makesSearches: boolean;
  /** The strings that such macros may be made from. */
  readonly codeTexts: string;
  /** The variables that are named inside strings. */
  readonly quoted: readonly string[];
  /** Whether an expression may print a variable whose name is put together, as `"$" + $which` does. */
  readonly maySpellVariable: (expression: HarloweExpression) => boolean;

  constructor(codes: readonly MacroCode[], flows: Flows, passages: readonly CompiledPassage[]) {
    const names = passages.flatMap(({ name, tags, source }) => tags.concat(name, source ?? []));
    const mayHold = (test: (text: string) => boolean): TaintTest => {
      const isInAName = names.some(test);
      return flows.tracer((part) =>
        part.type === 'call'
          ? isInAName && /^(history|passage)$/.test(part.name)
          : part.type === 'literal' && typeof part.value === 'string' && test(part.value),
      );
    };
    const matching = (pattern: RegExp): TaintTest => mayHold((text) => pattern.test(text));
    const [mayJoin, mayCut] = [flows.tracer(joinsTexts), flows.tracer(cutsTexts)];
    const [hasSquare, hasRound, hasColon] = [matching(/\[/), matching(/\(/), matching(/:/)];
    const [endsOpen, endsInName] = [matching(/\([\w-]*$/), matching(/(\$|(?<!\w)_)\w*$/)];
    // A link or a named hook takes two such signs, so `"[" + $gold` is only words.
    const hasSign = matching(/[[|]|\]\]/);
    const maySpellLink = flows.tracer(
      (part) =>
        joinsTexts(part) &&
        hasSquare(part) &&
        (part.type !== 'binary' || part.operator !== '+' || [part.left, part.right].every(hasSign)),
    );
    const endsName = mayHold(mayEndMacroName);
    const maySpellMacro = (value: HarloweExpression): boolean =>
      hasColon(value) &&
      mayJoin(value) &&
      ((endsOpen(value) && endsName(value)) || (hasRound(value) && mayCut(value)));
    this.maySpellVariable = (value) => endsInName(value) && mayJoin(value);

    const standing = new Set(codes.map(({ expression }) => expression));
    const isStoredAction = (part: HarloweExpression): boolean =>
      !standing.has(part) && isAction(part);
    const texts = codes.flatMap(({ expression }) => textsIn(expression));
    const values = [...flows.writes.values()].flat().map(({ value }) => value);
    const made = [...values, ...codes.flatMap(printedBy)];
    const spellsMacros = made.some(maySpellMacro);
    // Printing the string "$note" prints that variable, so it is tainted if any variable is.
    this.hasActiveValues =
      spellsMacros ||
      texts.some(holdsMarkup) ||
      values.some((value) => maySpellLink(value) || partsRun(value).some(isStoredAction));
    const mayBeMarkup = mayHold(
      (text) => holdsMarkup(text) || (this.hasActiveValues && /\$|(?<!\w)_/.test(text)),
    );
    const tests = [mayBeMarkup, maySpellLink, maySpellMacro, flows.tracer(isStoredAction)];
    // The name that a link leads to is printed too, so the variables in it are read.
    const mayNameVariable = mayHold((text) => variablesInText(text).length > 0);
    for (const code of codes) {
      const call = callIn(code);
      const { isLabelled, leads } = macroNamed(call?.name ?? '') ?? {};
      const linked =
        call && isLabelled && leads ? call.args.slice(Number(call.args.length > 1), 2) : [];
      const isMadeUp = linked.some(
        (name) => mayNameVariable(name) || mayBeMarkup(name) || this.maySpellVariable(name),
      );
      if (isMadeUp || printedBy(code).some((value) => tests.some((test) => test(value))))
        this.printers.add(code);
    }

    const macroTexts = spellsMacros ? texts : [...texts, ...names].filter(holdsMacro);
    const storesCode = codes.some((code) =>
      partsRun(code.expression).some((part) => actsElsewhere(part, code)),
    );
    this.makesCode = storesCode || (this.printers.size > 0 && macroTexts.length > 0);
    this.codeTexts = this.makesCode ? macroTexts.join(' ') : '';
    const letters = dashless(this.codeTexts);
    this.makesSearches =
      storesCode ||
      spellsMacros ||
      [...macroNames()].some((name) => macroNamed(name)?.targets && letters.includes(`(${name}:`));
    this.quoted = [...new Set([...texts, ...names].flatMap(variablesInText))];
  }
}
