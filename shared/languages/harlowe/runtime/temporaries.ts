import type { HookScope } from '../page/page';
import type { PageHook } from '../program';
import type { Value } from '../values/values';

// A temporary variable, such as `_count`, belongs to a hook and is visible in the hooks inside it.

/** The leading space keeps a name such as `__proto__` from meeting a property of every object. */
const keyOf = (name: string): string => ` ${name}`;

export const tempIn = (hook: PageHook | undefined, name: string): Value | undefined =>
  hook?.temps?.[keyOf(name)];

export function setTemp(hook: PageHook, name: string, value: Value): void {
  hook.temps = { ...hook.temps, [keyOf(name)]: value };
}

/** The innermost hook of a scope that has the variable. */
export function ownerOfTemp(scope: HookScope | null, name: string): PageHook | undefined {
  while (scope && tempIn(scope.hook, name) === undefined) scope = scope.outer;
  return scope?.hook;
}

export function visibleTemps(scope: HookScope | null): Record<string, Value> {
  const temps = {};
  for (; scope; scope = scope.outer) Object.assign(temps, { ...scope.hook.temps, ...temps });
  return temps;
}
