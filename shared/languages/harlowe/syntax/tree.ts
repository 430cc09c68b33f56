import type { Node } from '../../twine/syntax';

// The syntax tree of Harlowe's macros. The markup round them is in `twine/syntax.ts`.

/** Each comparison, and the one that Harlowe puts in its place to swap its sides, if there is one. */
export const MIRRORED = {
  is: 'is',
  'is not': null,
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
  contains: 'is in',
  'does not contain': 'is not in',
  'is in': 'contains',
  'is not in': 'does not contain',
  'is a': null,
  'is not a': null,
  matches: 'matches',
  'does not match': 'does not match',
} as const;

export type HarloweOperator = keyof typeof MIRRORED | 'and' | 'or' | '+' | '-' | '*' | '/' | '%';

export interface Call {
  readonly type: 'call';
  /** The macro's name in lower case, without dashes. */
  readonly name: string;
  readonly written: string;
  readonly args: readonly HarloweExpression[];
}

/** `$gold`, `_count`, `visits`, `turns` or `pos`. */
export interface Variable {
  readonly type: 'variable';
  readonly name: string;
}

export interface Binary {
  readonly type: 'binary';
  readonly operator: HarloweOperator;
  readonly left: HarloweExpression;
  readonly right: HarloweExpression;
  /** In `$a is 1 or 2`, the `2` is compared too, unless it is true or false. */
  readonly isImplied?: true;
  readonly isBracketed?: true;
}

type PlainValue = number | string | boolean;
export type ComparisonNode = Binary & { readonly operator: keyof typeof MIRRORED };
export type Assign = Extract<HarloweExpression, { type: 'assign' }>;

export type HarloweExpression =
  | { readonly type: 'literal'; readonly value: PlainValue }
  | { readonly type: 'hooks' | 'datatype' | 'colour' | 'unknown'; readonly name: string }
  /** `of` is what the `it` stands for, where that is known. */
  | { readonly type: 'it'; readonly of?: HarloweExpression }
  | { readonly type: 'not' | 'negative' | 'spread'; readonly operand: HarloweExpression }
  | { readonly type: 'bind'; readonly operand: HarloweExpression; readonly isTwoWay: boolean }
  | {
      readonly type: 'typed';
      readonly datatype: HarloweExpression;
      readonly operand: HarloweExpression;
    }
  | {
      readonly type: 'property';
      readonly owner: HarloweExpression;
      readonly key: HarloweExpression;
    }
  | {
      readonly type: 'assign';
      readonly target: HarloweExpression;
      readonly value: HarloweExpression;
      readonly word: string;
      /** What the variable must match from now on, as in `num-type $gold`. */
      readonly datatype?: HarloweExpression;
    }
  | {
      readonly type: 'lambda';
      readonly name: string | null;
      readonly nameType?: HarloweExpression;
      /** The variable after `making`. */
      readonly total: string | null;
      readonly totalType?: HarloweExpression;
      /** Whether `where` is written as `when`. */
      readonly isWhen?: true;
      readonly where?: HarloweExpression;
      readonly via?: HarloweExpression;
    }
  | Variable
  | Binary
  | Call;

/** The texts that the explorer types at a question, and whether any other could do something new. */
export interface TrialAnswers {
  readonly texts: readonly string[];
  /** The variables whose present values are typed too. */
  readonly variables: readonly string[];
  readonly areEnough: boolean;
  /** Whether the texts are not enough because the answer is shown where a macro looks for words. */
  readonly isSearched?: boolean;
}

/** A macro or a variable in a passage. */
export interface MacroCode {
  readonly type: 'code';
  readonly source: string;
  readonly from: number;
  /** The parsed macro, or a string that says why it cannot be parsed. */
  readonly expression: HarloweExpression | string;
  /** Whether the macro can affect where the player goes. Set by `analysis/slice.ts`. */
  matters?: true;
  answers?: TrialAnswers;
}

export type Script = readonly Node<MacroCode>[];

export const isComparison = (part: HarloweExpression | undefined): part is ComparisonNode =>
  part?.type === 'binary' && part.operator in MIRRORED;

export function partsOf(expression: HarloweExpression): readonly HarloweExpression[] {
  switch (expression.type) {
    case 'call':
      return expression.args;
    case 'binary':
      return [expression.left, expression.right];
    case 'property':
      return [expression.owner, expression.key];
    case 'assign':
      return [expression.target, expression.value].concat(expression.datatype ?? []);
    case 'lambda':
      return [expression.nameType, expression.totalType, expression.where, expression.via].filter(
        (part) => part !== undefined,
      );
    default:
      return 'operand' in expression ? [expression.operand] : [];
  }
}

/** The expression and every one inside it. */
export function everyPartOf(
  expression: HarloweExpression | string,
  all: HarloweExpression[] = [],
): HarloweExpression[] {
  if (typeof expression === 'string') return all;
  all.push(expression);
  for (const part of partsOf(expression)) everyPartOf(part, all);
  return all;
}

/** The macro that a node is, if it is one. */
export function callIn(node: Node<MacroCode> | null | undefined): Call | null {
  if (typeof node !== 'object' || node?.type !== 'code') return null;
  const { expression } = node;
  return typeof expression === 'object' && expression.type === 'call' ? expression : null;
}

/** The name of the macro that a node is, or '' if it is none. */
export const macroNameOf = (node: Node<MacroCode> | null | undefined): string =>
  callIn(node)?.name ?? '';

/** What an `it` stands for, if that is known. Any other expression stands for itself. */
export const subjectOf = (expression: HarloweExpression): HarloweExpression =>
  expression.type === 'it' ? (expression.of ?? expression) : expression;

/** Every node of a script, at any depth, in reading order. */
export function everyNodeIn(script: Script, all: Node<MacroCode>[] = []): Node<MacroCode>[] {
  for (const node of script) {
    all.push(node);
    if (typeof node === 'object' && 'children' in node) everyNodeIn(node.children, all);
  }
  return all;
}

export const codesIn = (script: Script): MacroCode[] =>
  everyNodeIn(script).filter((node) => typeof node === 'object' && node.type === 'code');

/** The next node that is not a space or a `+`, its index, and the skipped text if that has a `+`. */
export function nextAfter(
  script: Script,
  at: number,
): [Node<MacroCode> | undefined, number, string] {
  let [place, between] = [at + 1, ''];
  for (let node; typeof (node = script[place]) === 'string'; place++) {
    if (!/^\+?$/.test((between + node).trim())) break;
    between += node;
  }
  return [script[place], place, between.includes('+') ? between : ''];
}

/** The variable that an assignment or a binding changes. */
export function variableUnder(target: HarloweExpression): string | null {
  if (target.type === 'property') return variableUnder(target.owner);
  return target.type === 'variable' ? target.name : null;
}

/** A variable's type is kept as another variable, with a name that no story can write. */
export const typeKeyOf = (variable: string): string => `${variable}-type`;

export const literalIn = (expression: HarloweExpression | undefined): PlainValue | undefined =>
  expression?.type === 'literal' ? expression.value : undefined;
