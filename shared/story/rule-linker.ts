import { HERO_DAMAGE, HERO_HP, HERO_LEVEL, HERO_POTIONS, mayRise } from './rules/access';
import { literalsIn, mapTests } from './rules/conditions';
import { hasRoll, LARGEST, partsOf, rangeOf, type Expression } from './rules/expression';
import { accessOf, type Rule } from './rules/meaning';
import { parseCondition, parseEffect, type ParsedRule } from './rules/parse';
import { expressionsOf, mapNames, NEVER } from './rules/syntax-tree';
import type { Condition, Conditional, Effect, NameKind, Test } from './rules/syntax-tree';
import { remembered } from '../util/text/remembered';
import { present, UNREADABLE_CONDITION, type DraftPath, type EffectDraft } from './draft';
import type { Linker } from './linker';
import { NameTable } from './name-table';
import { MISSING, NONE } from './story';
import { withConsequences } from './thing-rules';

export const HERO_VARIABLES = new Map([
  ['level', HERO_LEVEL],
  ['hp', HERO_HP],
  ['hero.damage', HERO_DAMAGE],
  ['hero.potions', HERO_POTIONS],
]);

/** Parses a story's conditions and effects, and numbers the names in them. */
export class RuleLinker {
  private readonly variableIds = new Map<string, number>();
  readonly variables: string[] = [];
  private readonly firstReads = new Map<number, DraftPath>();
  private readonly hiddenIds = new Set<number>();
  private readonly written = new Set<number>();
  private readonly parseCondition = remembered(parseCondition);
  private readonly parseEffect = remembered<ParsedRule<Effect<string>>>(parseEffect);

  constructor(
    private readonly linker: Linker,
    private readonly hasHero: boolean,
  ) {}

  isOfHero(name: string): boolean {
    return this.hasHero && HERO_VARIABLES.has(name.toLowerCase());
  }

  /** Gives a counter its number, or returns false if it has one. A declared counter counts as set. */
  declare(name: string): boolean {
    if (this.variableIds.has(name.toLowerCase())) return false;
    this.written.add(this.variable(name.toLowerCase()));
    return true;
  }

  /** Numbers a counter that no rule can name. */
  hidden(name: string): number {
    const variable = this.variables.push(name) - 1;
    this.hiddenIds.add(variable);
    return variable;
  }

  /** Makes the hidden flag of a rule marked `once`: a test that it is unset, and an effect to set it. */
  once(): { readonly isUnused: Condition; readonly use: Effect } {
    const variable = this.hidden('');
    return {
      isUnused: { type: 'compare', variable, operator: '==', amount: 0 },
      use: { type: 'assign', variable, amount: 1 },
    };
  }

  /** Creates the items that these effects give, so that a condition linked earlier can name them. */
  defineGivenItems(sources: readonly EffectDraft[] | undefined): void {
    for (const [source] of present(sources)) {
      if (typeof source !== 'string') this.defineGivenItems(source.do);
      const parsed = typeof source === 'string' && this.parseEffect(source);
      if (!parsed || 'fault' in parsed) continue;
      const names: string[] = [];
      const effects = [mapNames(parsed.rule, (name) => names.push(name) - 1)];
      for (const write of accessOf({ condition: null, effects }).writes) {
        if (write.part === 'carried' && mayRise(write))
          this.linker.defineItem(names[write.key] ?? '');
      }
    }
  }

  condition(source: string | undefined, path: DraftPath): Condition | null {
    if (!source?.trim()) return null;
    if (source === UNREADABLE_CONDITION) return NEVER;
    const parsed = this.parseCondition(source);
    if ('fault' in parsed) {
      this.linker.report('bad-condition', path, source, parsed.fault);
      return NEVER;
    }
    const sums = literalsIn(parsed.rule).flatMap(([test]) => expressionsOf(test));
    if (sums.some(hasRoll)) {
      this.linker.report('roll-in-condition', path, source);
      return NEVER;
    }
    this.checkNumbers(sums, source, path);
    return mapTests(parsed.rule, (written) => {
      const test = this.link(written, path);
      if (test) this.note({ condition: test }, path);
      return test ?? NEVER;
    });
  }

  effects(sources: readonly EffectDraft[] | undefined, path: DraftPath): readonly Effect[] {
    if (!sources) return NONE;
    return present(sources).flatMap(([source, index]): Effect[] =>
      typeof source === 'string'
        ? this.effect(source, [...path, index])
        : [{ type: 'when', entry: index, ...this.conditional(source, [...path, index]) }],
    );
  }

  private conditional(draft: Exclude<EffectDraft, string>, path: DraftPath): Conditional {
    return {
      condition: this.condition(draft.if, [...path, 'if']),
      say: draft.say?.trim() || undefined,
      effects: this.effects(draft.do, [...path, 'do']),
    };
  }

  /** Reports flags that are read but never set. Call it after every rule is linked. */
  reportUnsetFlags(): void {
    const { variables, written } = this;
    const setNames = new NameTable(
      new Map(
        [...written].filter((id) => !this.hiddenIds.has(id)).map((id) => [variables[id] ?? '', id]),
      ),
    );
    for (const [id, path] of this.firstReads) {
      const name = variables[id] ?? '';
      if (written.has(id) || this.hiddenIds.has(id)) continue;
      // `gold-1` is read as one name, so suggest `gold - 1` if its parts make sense.
      const parts = name.split('-');
      const isSum = parts.every((part) => /^\d+$/.test(part) || setNames.find(part) !== undefined);
      const near = isSum && parts.length > 1 ? parts.join(' - ') : setNames.suggest(name);
      this.linker.report('flag-never-set', path, name, near);
    }
  }

  private effect(source: string, path: DraftPath): Effect[] {
    const parsed = this.parseEffect(source);
    if ('fault' in parsed) {
      this.linker.report('bad-effect', path, source, parsed.fault);
      return [];
    }
    const effect = this.link(parsed.rule, path);
    if (!effect) return [];
    const rule = { condition: null, effects: [effect] };
    if (accessOf(rule).writes.some(({ part, key }) => part === 'variable' && key === HERO_LEVEL)) {
      const fault = "The hero's level can be read but not changed. Use a counter of your own.";
      this.linker.report('bad-effect', path, source, fault);
      return [];
    }
    this.checkNumbers(expressionsOf(parsed.rule), source, path);
    this.note(rule, path);
    if (!('item' in effect)) return [effect];
    const item = this.linker.itemOf(effect.item);
    if (!item.isDoor || 'state' in effect) return withConsequences(effect, item);
    const fault = 'A door stays where its links are. Open it, close it or lock it instead.';
    this.linker.report('bad-effect', path, source, fault);
    return [];
  }

  /** Reports reversed rolls and overflows that happen whatever values the counters have. */
  private checkNumbers(sums: readonly Expression<string>[], source: string, path: DraftPath): void {
    for (const part of sums.flatMap(partsOf)) {
      if (typeof part === 'number' || 'variable' in part) continue;
      const [low, high] = rangeOf(part);
      if (part.sign === 'roll' && rangeOf(part.of[0])[0] > rangeOf(part.of[1])[1]) {
        this.linker.report('reversed-roll', path, source);
      } else if (low === LARGEST || high === -LARGEST) {
        this.linker.report('number-overflows', path, source);
        return;
      }
    }
  }

  /** Numbers the names in a test or an effect. Returns `null` if the story has no such thing. */
  private link(written: Test<string>, path: DraftPath): Test | null;
  private link(written: Effect<string>, path: DraftPath): Effect | null;
  private link(written: Test<string> | Effect<string>, path: DraftPath): Test | Effect | null {
    const { linker } = this;
    if ('state' in written) {
      const item = linker.requireItem(written.item, path);
      if (item === null) return null;
      const variable = linker.itemOf(item).flags[written.state];
      if (variable !== undefined) return { ...written, item, variable };
      linker.report('no-such-state', path, written.item, written.state);
      return null;
    }
    const missing: string[] = [];
    const node = mapNames(written as Test<string>, (name, kind: NameKind) => {
      if (kind === 'variable') return this.variable(name.toLowerCase());
      const id =
        kind === 'item' ? linker.requireItem(name, path) : linker.requireVertex(name, path);
      if (id === null || id === MISSING) missing.push(name);
      return id ?? MISSING;
    });
    if (missing.length > 0) return null;
    const holder = 'holder' in node ? linker.itemOf(node.holder) : null;
    if (!holder || holder.holds) return node;
    linker.report('not-a-holder', path, holder.name);
    return null;
  }

  private note(rule: Rule, path: DraftPath): void {
    const { reads, writes } = accessOf(rule);
    for (const { part, key } of reads) {
      if (part === 'variable' && key >= 0 && !this.firstReads.has(key))
        this.firstReads.set(key, path);
    }
    for (const { part, key } of writes) if (part === 'variable') this.written.add(key);
  }

  private variable(name: string): number {
    const builtIn = this.hasHero ? HERO_VARIABLES.get(name) : undefined;
    if (builtIn !== undefined) return builtIn;
    const id = this.variableIds.get(name) ?? this.variables.push(name) - 1;
    this.variableIds.set(name, id);
    return id;
  }
}
