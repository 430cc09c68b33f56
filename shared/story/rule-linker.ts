import { remembered } from '../text/remembered';
import { present, UNREADABLE_CONDITION, type DraftPath } from './draft';
import type { Linker } from './linker';
import { NameTable } from './name-table';
import { parseCondition, parseEffect, type ParsedRule } from './parse-rules';
import { HERO_HP, HERO_LEVEL, NEVER, type Condition, type Effect } from './rules';
import { MISSING, NONE } from './story';

const HERO_VARIABLES = new Map([
  ['level', HERO_LEVEL],
  ['hp', HERO_HP],
]);

/** Parses a story's conditions and effects, and numbers the names in them. */
export class RuleLinker {
  private readonly variableIds = new Map<string, number>();
  private readonly firstReads = new Map<string, DraftPath>();
  private readonly written = new Map<string, number>();
  private readonly parseCondition = remembered(parseCondition);
  private readonly parseEffect = remembered<ParsedRule<Effect<string>>>(parseEffect);

  constructor(
    private readonly linker: Linker,
    private readonly hasHero: boolean,
  ) {}

  get variables(): string[] {
    return [...this.variableIds.keys()];
  }

  /** An item that is only ever given must exist before a condition can name it. */
  defineGifts(sources: readonly string[] | undefined): void {
    for (const [source] of present(sources)) {
      const parsed = this.parseEffect(source);
      if ('rule' in parsed && parsed.rule.type === 'give') this.linker.defineItem(parsed.rule.item);
    }
  }

  condition(source: string | undefined, path: DraftPath): Condition | null {
    if (!source?.trim()) return null;
    if (source === UNREADABLE_CONDITION) return NEVER;
    const parsed = this.parseCondition(source);
    if ('rule' in parsed) return this.linkCondition(parsed.rule, path);
    this.linker.report('bad-condition', path, source, parsed.fault);
    return NEVER;
  }

  effects(sources: readonly string[] | undefined, path: DraftPath): readonly Effect[] {
    if (!sources) return NONE;
    return present(sources).flatMap(([source, index]) => this.effect(source, [...path, index]));
  }

  /** Call once every rule is linked. */
  reportUnsetFlags(): void {
    const setNames = new NameTable(this.written);
    for (const [name, path] of this.firstReads) {
      if (this.written.has(name)) continue;
      this.linker.report('flag-never-set', path, name, setNames.suggest(name));
    }
  }

  private linkCondition(parsed: Condition<string>, path: DraftPath): Condition {
    switch (parsed.type) {
      case 'and':
      case 'or':
        return { ...parsed, parts: parsed.parts.map((part) => this.linkCondition(part, path)) };
      case 'not':
        return { ...parsed, part: this.linkCondition(parsed.part, path) };
      case 'has': {
        const item = this.linker.requireItem(parsed.item, path);
        return item === null ? NEVER : { ...parsed, item };
      }
      case 'compare': {
        const name = parsed.variable.toLowerCase();
        const variable = this.variable(name);
        if (variable >= 0 && !this.firstReads.has(name)) this.firstReads.set(name, path);
        return { ...parsed, variable };
      }
      default: {
        const vertex = this.linker.requireVertex(parsed.vertex, path);
        return vertex === MISSING ? NEVER : { ...parsed, vertex };
      }
    }
  }

  private effect(source: string, path: DraftPath): Effect[] {
    const parsed = this.parseEffect(source);
    if ('fault' in parsed) {
      this.linker.report('bad-effect', path, source, parsed.fault);
      return [];
    }
    const { rule } = parsed;
    if ('item' in rule) {
      const item = this.linker.requireItem(rule.item, path);
      return item === null ? [] : [{ ...rule, item }];
    }
    const name = rule.variable.toLowerCase();
    const variable = this.variable(name);
    if (variable < 0) {
      const fault = `The hero's ${name} can be read but not changed. Use a counter of your own.`;
      this.linker.report('bad-effect', path, source, fault);
      return [];
    }
    this.written.set(name, variable);
    return [{ ...rule, variable }];
  }

  private variable(name: string): number {
    const builtIn = this.hasHero ? HERO_VARIABLES.get(name) : undefined;
    if (builtIn !== undefined) return builtIn;
    const id = this.variableIds.get(name) ?? this.variableIds.size;
    this.variableIds.set(name, id);
    return id;
  }
}
