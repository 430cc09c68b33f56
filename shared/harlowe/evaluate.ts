import { HARLOWE_LIMITS } from './limits';
import { hasOwnLabel, macroNamed, misfitIn, writtenMisfitIn } from './macros/macros';
import type { Scene } from './macros/scene';
import { OPERATORS, propertyOf, withProperty } from './operators';
import { isComparison } from './parse-code';
import type { Binary, Call, Expression } from './syntax';
import {
  asBoolean,
  asNumber,
  asText,
  Fault,
  is,
  itemsOf,
  OverLimit,
  refuse,
  sizeOf,
  Unrun,
  type Lambda,
  type Value,
} from './values';

/** Comparing or copying this much of a value counts as one piece of work. */
const SIZE_PER_WORK = 50;

/** Where variables are kept. */
export interface Memory extends Omit<Scene, 'apply' | 'spend'> {
  /** Whether the story is written for a Harlowe before 3.3. */
  readonly isOlder: boolean;
  get(name: string): Value;
  set(name: string, value: Value): void;
  /** How long the page has been on show, in milliseconds. */
  now(): number;
  /** Hears of an error that does not stop its macro. */
  note(fault: Fault): void;
}

/** Works out expressions for one turn. */
export class Evaluator {
  /** The subject of the last comparison or assignment. It outlasts its macro. */
  private it: Value = 0;
  work = 0;
  /** What the lambdas under way call their values. */
  private readonly given = new Map<string, Value>();
  readonly scene: Scene;

  constructor(private readonly memory: Memory) {
    this.scene = {
      ...memory,
      apply: (lambda, clause, value): Value => this.apply(lambda, clause, value),
      spend: (work): void => this.spend(work),
    };
  }

  spend(work: number): void {
    this.work += work;
    if (this.work <= HARLOWE_LIMITS.work) return;
    throw new OverLimit(
      `one turn takes more than ${HARLOWE_LIMITS.work.toLocaleString('en')} steps`,
    );
  }

  evaluate(expression: Expression): Value {
    const value = this.workOut(expression);
    this.spend(1 + Math.floor(sizeOf(value) / SIZE_PER_WORK));
    return value;
  }

  /** With no value, a part of an array or a datamap is taken out, and a variable is 0 again. */
  assign(target: Expression, value?: Value): void {
    if (target.type === 'property') {
      const changed = withProperty(this.evaluate(target.owner), this.evaluate(target.key), value);
      sizeOf(changed);
      this.assign(target.owner, changed);
    } else if (target.type === 'variable' && /^[$_]/.test(target.name))
      this.memory.set(target.name, value ?? 0);
    else throw new Fault('only a variable can be set, and its name starts with $ or _');
  }

  private workOut(expression: Expression): Value {
    switch (expression.type) {
      case 'literal':
        return expression.value;
      case 'variable':
        return this.given.get(expression.name) ?? this.memory.get(expression.name);
      case 'it':
        return this.it;
      case 'not':
        return !asBoolean(this.evaluate(expression.operand));
      case 'negative':
        return 0 - asNumber(this.evaluate(expression.operand));
      case 'property':
        return propertyOf(this.evaluate(expression.owner), this.evaluate(expression.key));
      case 'binary':
        return this.operate(expression);
      case 'call':
        return this.call(expression);
      case 'bind':
        return { type: 'binding', target: expression.operand };
      case 'lambda':
        return expression;
      case 'assign':
      case 'spread':
        throw new Fault('"to" and "=" belong in (set:). To compare, write "is"');
      case 'unknown':
        throw new Unrun(expression.name);
      default:
        return { type: expression.type, name: expression.name };
    }
  }

  private operate({ operator, left, right, isImplied }: Binary): Value {
    const [a, b] = [this.evaluate(left), this.evaluate(right)];
    if (isImplied && typeof b === 'boolean') return b;
    if (isComparison(operator)) this.it = a;
    return OPERATORS[operator](a, b);
  }

  private call(call: Call): Value {
    const { name, written, args } = call;
    const macro = macroNamed(name);
    if (!macro) throw new Unrun(`${written})`);
    if (macro.kind === 'assignment') return this.assignAll(name, args);
    if (macro.isCosmetic) {
      const misfit = writtenMisfitIn(call, this.memory.isOlder);
      if (misfit) throw new Fault(misfit);
      return macro.run([], this.scene);
    }
    const values = args.flatMap((arg, at): readonly Value[] => {
      if (at === 0 && hasOwnLabel(macro, args)) return [this.label(arg)];
      // `time` is known only in a delay such as `(after: time + 2s)`.
      if (macro.isTimer && arg.type === 'binary' && arg.left.type === 'unknown')
        return [this.memory.now() + asNumber(this.evaluate(arg.right))];
      return arg.type === 'spread' ? itemsOf(this.evaluate(arg.operand)) : [this.evaluate(arg)];
    });
    this.spend(Math.floor(values.length / 4));
    const misfit = misfitIn(name, values, this.memory.isOlder);
    if (misfit) throw new Fault(misfit);
    return macro.kind === 'command'
      ? { type: 'command', name, args: values }
      : macro.run(values, this.scene);
  }

  /** A link whose words go wrong is still a link, so its words never bear on where play goes. */
  private label(expression: Expression): string {
    try {
      return asText(this.evaluate(expression)) || refuse('a label', '');
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.memory.note(error);
      return '…';
    }
  }

  /** Every value is worked out before any is stored, unless it is just a variable. */
  private assignAll(name: string, args: readonly Expression[]): Value {
    const word = name === 'set' ? 'to' : 'into';
    const usage = (): Fault =>
      new Fault(`it is written as (${name}: ${word === 'to' ? '$gold to 5' : '5 into $gold'})`);
    if (args.length === 0) throw usage();
    const planned = args.map((arg) => {
      if (arg.type !== 'assign' || arg.word !== word) throw usage();
      if (word === 'to') this.it = this.valueSoFar(arg.target);
      return { ...arg, result: this.evaluate(arg.value) };
    });
    for (const { target, value, result } of planned) {
      this.assign(target, value.type === 'variable' ? this.evaluate(value) : result);
      if (name === 'move') this.assign(value);
    }
    return { type: 'command', name, args: [] };
  }

  private valueSoFar(target: Expression): Value {
    try {
      return target.type === 'property' && target.key.type === 'call' ? 0 : this.evaluate(target);
    } catch (error) {
      if (error instanceof Fault) return 0;
      throw error;
    }
  }

  private apply(lambda: Lambda, clause: 'where' | 'via', value: Value): Value {
    const body = lambda[clause];
    if (!body) return clause === 'where' ? true : value;
    const name = lambda.name ?? '_it';
    const outer = this.given.get(name);
    if (is('lambda', value) || this.given.size > HARLOWE_LIMITS.depth)
      throw new Fault('a lambda cannot be given a lambda');
    this.given.set(name, (this.it = value));
    try {
      return this.evaluate(body);
    } finally {
      if (outer === undefined) this.given.delete(name);
      else this.given.set(name, outer);
    }
  }
}
