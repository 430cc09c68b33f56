import { extended } from '../../../util/extended';
import { countOf } from '../../../util/text/prose';
import { HARLOWE_LIMITS } from '../limits';
import {
  hasOwnLabel,
  macroNamed,
  mayRoll,
  argumentErrorIn,
  staticArgumentErrorIn,
} from '../macros/macros';
import type { MacroContext } from '../macros/macro-context';
import { OPERATORS } from '../values/operators';
import {
  requireType,
  store,
  valueAt,
  type Assignable,
  type Variables,
} from '../values/assignables';
import { isSequence, propertyOf } from '../values/properties';
import {
  everyPartOf,
  isComparison,
  variableUnder,
  type Assign,
  type Call,
  type HarloweExpression,
} from '../syntax/tree';
import {
  asBoolean,
  asNumber,
  asText,
  Fault,
  inOrder,
  is,
  itemsOf,
  OverLimit,
  refuse,
  sizeOf,
  Unsupported,
  type Value,
} from '../values/values';

/** Comparing or copying this much of a value counts as one piece of work. */
const SIZE_PER_WORK = 50;

/** The evaluator's view of the game. */
export interface Memory extends Variables, Omit<MacroContext, 'apply' | 'spend'> {
  /** Whether the story is written for a Harlowe before 3.3. */
  readonly isOlder: boolean;
  readonly checksValues: boolean;
  /** How long the page has been on show, in milliseconds. */
  now(): number;
  /** Records an error that does not stop its macro. */
  note(fault: Fault): void;
}

/** Evaluates expressions for one turn. */
export class Evaluator {
  /** The subject of the last comparison or assignment. It outlasts its macro. */
  private it: Value = 0;
  work = 0;
  /** The variables of the lambdas under way, and `pos`. */
  private given: Record<string, Value> = {};
  private lambdas = 0;
  readonly context: MacroContext;

  constructor(private readonly memory: Memory) {
    this.context = extended(memory, { apply: this.apply, spend: this.spend.bind(this) });
  }

  spend(work: number): void {
    this.work += work;
    if (this.work <= HARLOWE_LIMITS.work) return;
    throw new OverLimit(`one turn takes more than ${countOf(HARLOWE_LIMITS.work, 'step')}`);
  }

  evaluate(expression: HarloweExpression): Value {
    const value = this.workOut(expression);
    this.spend(1 + Math.floor(sizeOf(value) / SIZE_PER_WORK));
    return value;
  }

  assign(target: HarloweExpression, value: Value): void {
    store(this.memory, this.placeOf(target), value);
  }

  private placeOf(target: HarloweExpression): Assignable {
    if (target.type === 'variable' && /^[$_]/.test(target.name))
      return { name: target.name, keys: [] };
    if (target.type !== 'property')
      throw new Fault('only a variable can be set, and its name starts with $ or _');
    const place = this.placeOf(target.owner);
    const owner = valueAt(this.memory, place);
    if (typeof owner === 'number') refuse('an array, a datamap or text', owner);
    this.spend(1 + sizeOf(owner) / SIZE_PER_WORK);
    return { ...place, keys: [...place.keys, this.keyOf(target, owner)] };
  }

  /** A typed variable is no value, but it has a name and a datatype. */
  private ownerOf(owner: HarloweExpression): Value {
    if (owner.type !== 'typed') return this.evaluate(owner);
    const name = ['name', this.placeOf(owner.operand).name.slice(1)] as const;
    return { type: 'datamap', entries: [name, ['datatype', this.evaluate(owner.datatype)]] };
  }

  private keyOf(property: Extract<HarloweExpression, { type: 'property' }>, owner: Value): Value {
    if (!mayRoll(property) || !isSequence(owner)) return this.evaluate(property.key);
    const { length } = itemsOf(owner);
    return length > 1 ? this.memory.roll(1, length) : 1;
  }

  private workOut(expression: HarloweExpression): Value {
    switch (expression.type) {
      case 'literal':
        return expression.value;
      case 'variable':
        if (expression.name === 'pos' && this.lambdas === 0)
          throw new Fault('"pos" has a value only after "where" or "via"');
        return this.given[expression.name] ?? this.memory.get(expression.name);
      case 'it':
        return this.it;
      case 'not':
        return !asBoolean(this.evaluate(expression.operand));
      case 'negative':
        return 0 - asNumber(this.evaluate(expression.operand));
      case 'property': {
        const owner = this.ownerOf(expression.owner);
        return propertyOf(owner, this.keyOf(expression, owner));
      }
      case 'binary': {
        const [a, b] = [this.evaluate(expression.left), this.evaluate(expression.right)];
        if (expression.isImplied && typeof b === 'boolean') return b;
        if (isComparison(expression)) this.it = a;
        return OPERATORS[expression.operator](a, b);
      }
      case 'call':
        return this.call(expression);
      case 'bind':
        return { type: 'binding', target: expression.operand, isTwoWay: expression.isTwoWay };
      case 'lambda':
        return expression;
      case 'assign':
        throw new Fault('"to" and "=" belong in (set:). To compare, write "is"');
      case 'spread':
      case 'typed':
        throw new Fault(`"${expression.type === 'typed' ? '-type' : '...'}" cannot be used here`);
      case 'unknown':
        throw new Unsupported(expression.name);
      default:
        return { type: expression.type, name: expression.name };
    }
  }

  private call(call: Call): Value {
    const { name, written, args } = call;
    const macro = macroNamed(name);
    if (!macro) throw new Unsupported(`${written})`);
    if (macro.kind === 'assignment') return this.assignAll(name, args);
    if (macro.isCosmetic) {
      this.refuseIf(staticArgumentErrorIn(call, this.memory.isOlder));
      return macro.run(this.styleValues(call), this.context);
    }
    const values = args.flatMap((arg, at): readonly Value[] => {
      if (at === 0 && hasOwnLabel(call)) return [this.label(arg)];
      // `time` is known only in a delay such as `(after: time + 2s)`.
      if (macro.isTimer && arg.type === 'binary' && arg.left.type === 'unknown')
        return [this.memory.now() + asNumber(this.evaluate(arg.right))];
      return this.valuesOf(arg);
    });
    this.spend(Math.floor(values.length / 4));
    this.refuseIf(argumentErrorIn(name, values, this.memory.isOlder));
    return macro.run(values, this.context);
  }

  private refuseIf(error: string | null): void {
    if (error && this.memory.checksValues) throw new Fault(error);
  }

  private valuesOf(arg: HarloweExpression): readonly Value[] {
    if (arg.type !== 'spread') return [this.evaluate(arg)];
    const whole = this.evaluate(arg.operand);
    if (is('dataset', whole)) return [...whole.items].sort(inOrder);
    if (!is('datatype', whole)) return itemsOf(whole);
    return [{ ...whole, name: whole.name.replace(/^\.*/, '...') }];
  }

  /** A link whose label has an error is still a link, so a label never affects where play goes. */
  private label(expression: HarloweExpression): string {
    try {
      return asText(this.evaluate(expression)) || refuse('a label', '');
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.memory.note(error);
      return '…';
    }
  }

  /**
   * The analyses ignore the values of a cosmetic macro. So they are evaluated only if that has no
   * side effect, and an error that depends on a variable is noted but does not stop the macro.
   */
  private styleValues({ name, args }: Call): readonly Value[] {
    const isQuiet = (part: HarloweExpression): boolean =>
      part.type === 'call'
        ? /^(a|array|num|number|str|string|text)$/.test(part.name) ||
          Boolean(macroNamed(part.name)?.isCosmetic)
        : !mayRoll(part) && part.type !== 'it' && !isComparison(part);
    const parts = args.flatMap((arg) => everyPartOf(arg));
    if (!parts.every(isQuiet)) return [];
    try {
      const values = args.flatMap((arg) => this.valuesOf(arg));
      this.refuseIf(argumentErrorIn(name, values, this.memory.isOlder));
      return values;
    } catch (error) {
      if (error instanceof Fault && parts.some(({ type }) => type === 'variable'))
        this.memory.note(error);
      else if (!(error instanceof Unsupported)) throw error;
      return [];
    }
  }

  /** Every value is worked out before any is stored, unless it is just a variable or a part of one. */
  private assignAll(name: string, args: readonly HarloweExpression[]): Value {
    const word = name === 'set' ? 'to' : 'into';
    const usage = (): Fault =>
      new Fault(`it is written as (${name}: ${word === 'to' ? '$gold to 5' : '5 into $gold'})`);
    if (args.length === 0) throw usage();
    const planned = args.map((arg) => {
      if (arg.type !== 'assign' || arg.word !== word) throw usage();
      const { target, value } = arg;
      const datatype = this.memory.checksValues ? arg.datatype : undefined;
      if (word === 'to') this.it = 0;
      const place = this.placeOf(target);
      if (word === 'to') this.it = this.valueSoFar(place, arg);
      const root = variableUnder(value) ?? '';
      const isPlace = /^[$_]/.test(root) || (name === 'move' && value.type !== 'property');
      const source = isPlace ? this.placeOf(value) : null;
      const result = source ? 0 : this.evaluate(value);
      return { place, source, result, datatype: datatype && this.evaluate(datatype) };
    });
    for (const { place, source, result, datatype } of planned) {
      store(this.memory, place, source ? valueAt(this.memory, source) : result, datatype);
      if (source && name === 'move') store(this.memory, source);
    }
    return { type: 'command', name, args: [] };
  }

  /** The value of an assignment's target, for `it`. An unset target is an error only if `it` is used. */
  private valueSoFar(place: Assignable, { target, value }: Assign): Value {
    try {
      const held = valueAt(this.memory, place);
      this.spend(1 + Math.floor(sizeOf(held) / SIZE_PER_WORK));
      return held;
    } catch (error) {
      const isRead = everyPartOf(value).some((part) => part.type === 'it' && part.of === target);
      if (isRead || error instanceof OverLimit) throw error;
      return 0;
    }
  }

  private readonly apply: MacroContext['apply'] = (lambda, clause, value, position, total) => {
    const outer = this.given;
    if (++this.lambdas > HARLOWE_LIMITS.depth)
      throw new OverLimit(`lambdas lie more than ${HARLOWE_LIMITS.depth} deep`);
    const give = (name: string | null, given?: Value, datatype?: HarloweExpression): void => {
      if (name === null || given === undefined) return;
      if (datatype) requireType(name, given, this.evaluate(datatype));
      this.given[name] = given;
    };
    try {
      this.given = { ...outer, pos: position };
      give(lambda.name, value, lambda.nameType);
      give(lambda.total, total, lambda.totalType);
      const body = lambda[clause];
      if (!body) return clause === 'where' ? true : value;
      this.it = value;
      return this.evaluate(body);
    } finally {
      this.given = outer;
      this.lambdas--;
    }
  };
}
