import { LIMITS } from '../../../util/limits';
import { TokenGrammar } from '../../../util/parse-tokens';
import { quoted } from '../../../util/text/prose';
import { weaklyRemembered } from '../../../util/weakly-remembered';
import { linkBetween } from '../../twine/links';
import { findPassage, type PassageNames } from '../../twine/names';
import { parseMarkup } from '../../twine/parse-markup';
import rules from './grammar.ne';
import { tokenise, type CodeToken } from './lexer';
import { HARLOWE_LIMITS } from '../limits';
import { macroNamed, mayRoll } from '../macros/macros';
import {
  everyPartOf,
  isComparison,
  MIRRORED,
  partsOf,
  type ComparisonNode,
  type Binary,
  type MacroCode,
  type HarloweExpression,
  type HarloweOperator,
  type Script,
} from './tree';

const grammar = new TokenGrammar<HarloweExpression>(rules);

class Unreadable extends Error {}

/** The comparison that decides how the other side of an `and` or an `or` is read. */
function comparisonIn(
  expression: HarloweExpression,
  joiner: HarloweOperator,
): ComparisonNode | null {
  if (expression.type !== 'binary' || expression.isBracketed) return null;
  if (isComparison(expression)) return expression;
  if (expression.operator !== joiner) return null;
  return comparisonIn(expression.left, joiner) ?? comparisonIn(expression.right, joiner);
}

/** Whether a lambda reads nothing but the values that it is given, and so means the same anywhere. */
function isClosed(lambda: HarloweExpression): boolean {
  const parts = everyPartOf(lambda);
  const own = new Set(
    parts.flatMap((part) => (part.type === 'lambda' ? [part.name, part.total] : [])),
  );
  return parts.every((part) => {
    if (part.type === 'variable') return own.has(part.name) || part.name === 'pos';
    return (
      !mayRoll(part) &&
      (part.type !== 'call' || !/^(history|visited|passage|prompt)$/.test(part.name))
    );
  });
}

const assignsToPattern = (part: HarloweExpression): boolean =>
  part.type === 'assign' && part.target.type === 'call';

/** Spells out what Harlowe infers: the comparison in `$a is 1 or 2`, and what `it` stands for. */
class ImplicitPartFiller {
  private subject: HarloweExpression | undefined;

  constructor(private readonly isOlder: boolean) {}

  complete(
    expression: HarloweExpression,
    depth = 0,
    parent?: HarloweExpression,
  ): HarloweExpression {
    if (depth > HARLOWE_LIMITS.depthOfCode)
      throw new Unreadable(
        `it nests deeper than the limit of ${HARLOWE_LIMITS.depthOfCode} levels`,
      );
    const within = (part: HarloweExpression): HarloweExpression =>
      this.complete(part, depth + 1, expression);
    switch (expression.type) {
      case 'it':
        return { type: 'it', of: this.subject };
      case 'binary': {
        const binary = this.expanded(expression);
        if (binary.type !== 'binary') return binary;
        const [left, right] = [within(binary.left), within(binary.right)];
        if (isComparison(binary)) this.note(left);
        return { ...binary, left, right };
      }
      case 'call':
        if (expression.name === 'move' && expression.args.some(assignsToPattern))
          return { type: 'unknown', name: '(move:) into a pattern' };
        return { ...expression, args: expression.args.map(within) };
      case 'property':
        return { ...expression, owner: within(expression.owner), key: within(expression.key) };
      case 'assign': {
        const target = within(expression.target);
        if (expression.word === 'to') this.note(target);
        return { ...expression, target, value: within(expression.value) };
      }
      case 'lambda': {
        // The analyses assume that a lambda reads its variables where it is written.
        const isApplied =
          parent?.type === 'call' &&
          (macroNamed(parent.name)?.signature.some(({ takesLambda }) => takesLambda) ?? true);
        if (!isApplied && !isClosed(expression))
          return { type: 'unknown', name: 'a stored lambda that reads the game' };
        this.subject = { type: 'variable', name: expression.name ?? '_it' };
        const { where, via } = expression;
        return { ...expression, where: where && within(where), via: via && within(via) };
      }
      case 'spread': {
        const { operand } = expression;
        if (operand.type !== 'binary' || operand.isBracketed || this.isOlder)
          return { ...expression, operand: within(operand) };
        throw new Unreadable(
          '"..." spreads only the value next to it. Put brackets round the rest',
        );
      }
      default:
        return 'operand' in expression
          ? { ...expression, operand: within(expression.operand) }
          : expression;
    }
  }

  private note(subject: HarloweExpression): void {
    if (subject.type === 'it') this.subject = subject.of;
    else
      this.subject = everyPartOf(subject).some(({ type }) => type === 'it') ? undefined : subject;
  }

  private expanded(binary: Binary): HarloweExpression {
    const { operator: joiner, left, right } = binary;
    if (joiner !== 'and' && joiner !== 'or') return binary;
    const [before, after] = [comparisonIn(left, joiner), comparisonIn(right, joiner)];
    const given = before ?? after;
    if (!given || (before && after)) return binary;
    const operator = before ? given.operator : MIRRORED[given.operator];
    if (!operator || operator === 'is not' || operator === 'is not a') {
      if (this.isOlder) return { type: 'unknown', name: `"${given.operator}" beside "${joiner}"` };
      throw new Unreadable(
        `Harlowe wants a whole comparison on each side of "${joiner}" when one has "${given.operator}"`,
      );
    }
    const implied = (operand: HarloweExpression): HarloweExpression =>
      operand.type === 'binary' && operand.operator === joiner && !operand.isBracketed
        ? { ...operand, left: implied(operand.left), right: implied(operand.right) }
        : { type: 'binary', operator, left: { type: 'it' }, right: operand, isImplied: true };
    if (before) return { ...binary, right: implied(right) };
    // `$a or $b is 1` is read as `1 is $b or $a`.
    return {
      ...binary,
      left: { ...given, operator, left: given.right, right: given.left },
      right: implied(left),
    };
  }
}

function nestsTooDeeply(tokens: readonly CodeToken[]): boolean {
  let depth = 0;
  return tokens.some(({ type }) => {
    depth += type === 'close' ? -1 : Number(type === 'call' || type === 'open');
    return depth > LIMITS.nesting;
  });
}

function faultIn(tokens: readonly CodeToken[]): string {
  const stray = tokens.find(({ type }) => type === 'stray');
  if (stray)
    return `${quoted(stray.text)} means nothing here. Text needs quotes, and a variable a $`;
  const signs = tokens.map(({ text }) => text).join(' ');
  if (signs.includes('= =')) return 'Harlowe writes "is" for ==';
  if (/[-+*/] =/.test(signs)) return 'Harlowe writes "to it + 1" for += 1';
  if (tokens.some(({ type }) => type === 'clause' || type === 'each'))
    return 'its values do not fit together. A test is written as in (find: _n where _n > 2, ...$list)';
  return 'its values do not fit together. Look for a missing comma, operator or value';
}

/** Before Harlowe 3.3, a macro's values were run as JavaScript. */
const JAVASCRIPT = /^(?:[.&|!?{=]|null|undefined)$/;

function parse(source: string, isOlder: boolean): HarloweExpression {
  if (source.startsWith('<<'))
    throw new Unreadable('it is written for SugarCube, and this story is in Harlowe');
  if (source.startsWith('<')) return { type: 'unknown', name: '<script>' };
  if (!source.startsWith('(')) return { type: 'variable', name: source };
  const tokens = tokenise(source);
  if (tokens.some(({ type }) => type === 'unsupported'))
    return { type: 'unknown', name: `${tokens[0]?.text ?? ''}) with a hook inside it` };
  if (tokens.length > HARLOWE_LIMITS.tokens || nestsTooDeeply(tokens)) {
    throw new Unreadable(
      `it is over the limit of ${HARLOWE_LIMITS.tokens} words and signs, or of ${LIMITS.nesting} nested brackets`,
    );
  }
  const [expression] = grammar.parse(tokens);
  // Harlowe 1 could read and set a hook as it does a variable.
  const usesHook = (part: HarloweExpression): boolean =>
    part.type === 'assign' && partsOf(part).some(({ type }) => type === 'hooks');
  if (isOlder && everyPartOf(expression ?? '').some(usesHook))
    return { type: 'unknown', name: 'a hook as a variable' };
  if (expression)
    return partsOf(expression).length === 0
      ? expression
      : new ImplicitPartFiller(isOlder).complete(expression);
  if (isOlder && tokens.some(({ text }) => JAVASCRIPT.test(text)))
    return { type: 'unknown', name: 'JavaScript inside a macro' };
  // Harlowe shows no error for `(1, 2)`, though it is most likely a macro that lacks its colon.
  const types = tokens.map(({ type }) => type).join(' ');
  if (/^(?!.*stray).*open( close|( (?!open|call|close)\w+)* comma)/.test(types))
    return { type: 'unknown', name: 'a list in brackets with no macro’s name and colon' };
  throw new Unreadable(faultIn(tokens));
}

interface Linkable {
  readonly names: PassageNames;
  readonly isOlder: boolean;
}

/** Parses the passages of one story. Macros that are spelt alike are parsed once, and share a tree. */
export class ScriptParser {
  private readonly known = new Map<string, HarloweExpression | string>();

  /** `matters` is set for printed text, since no analysis has seen its macros. */
  constructor(
    private readonly story?: Linkable,
    private readonly matters?: true,
  ) {}

  /** Whether a link's target is a plain name, not markup. Before 3.3, any passage's name was. */
  readonly isTakenAsTyped = (target: string, isBare: boolean): boolean =>
    this.story !== undefined &&
    (isBare || this.story.isOlder) &&
    findPassage(this.story.names, target) !== undefined;

  parse(text: string, onBadLink?: (from: number) => void): Script {
    const readCode = (source: string, from: number): MacroCode => ({
      type: 'code',
      source,
      from,
      expression: this.expressionOf(source),
      matters: this.matters,
    });
    const { isTakenAsTyped } = this;
    return parseMarkup(text, { dialect: 'harlowe', readCode, isTakenAsTyped, onBadLink });
  }

  private expressionOf(source: string): HarloweExpression | string {
    let expression = this.known.get(source);
    try {
      expression ??= source.startsWith('[[')
        ? this.linkAsCall(source)
        : parse(source, this.story?.isOlder ?? false);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      expression = error.message;
    }
    this.known.set(source, expression);
    return expression;
  }

  /** The macro that a link stands for, if its target has a variable or a macro in it. */
  private linkAsCall(source: string): HarloweExpression | string {
    const { label, target } = linkBetween(source, 0, source.length - 2);
    const [only, ...more] = this.parse(target);
    const isLone = typeof only === 'object' && only.type === 'code' && more.length === 0;
    const name = isLone ? only.expression : ({ type: 'literal', value: target } as const);
    const words = { type: 'literal', value: label } as const;
    if (typeof name === 'string') return name;
    return { type: 'call', name: '[[', written: '[[', args: [words, name] };
  }
}

const MOST_REMEMBERED = 2000;
const printed = weaklyRemembered((_story: Linkable) => new Map<string, Script>());

/** Parses text that a story prints while it runs. */
export function parsePrinted(story: Linkable, text: string): Script {
  if (/^[\p{L} .,!?]*$/u.test(text)) return [text];
  const known = printed(story);
  if (known.size > MOST_REMEMBERED) known.clear();
  const script = known.get(text) ?? new ScriptParser(story, true).parse(text);
  known.set(text, script);
  return script;
}
