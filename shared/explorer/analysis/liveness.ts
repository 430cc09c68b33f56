import type { Read, Write } from '../../story/rules/access';
import { accessOf, type Rule } from '../../story/rules/meaning';
import type { Story } from '../../story/story';
import { addTo } from '../../util/add-to';

/** What a rule first does with a counter. Adding to it neither reads nor replaces the old value. */
function firstUse({ condition, effects = [] }: Rule, counter: number): 'reads' | 'replaces' | null {
  const isIt = ({ part, key }: Read | Write): boolean => part === 'variable' && key === counter;
  if (condition && accessOf({ condition }).reads.some(isIt)) return 'reads';
  for (const effect of effects) {
    const { reads, writes } = accessOf({ effects: [effect] });
    if (reads.some(isIt)) return 'reads';
    if (writes.some((write) => isIt(write) && write.to && !write.isConditional)) return 'replaces';
  }
  return null;
}

/**
 * Liveness analysis: finds the vertices from which a counter may be read before it is next set, or
 * gives `null` if that is all of them. Anywhere else no rule will see its value, so a state can
 * forget it. A die, for example, can be forgotten once the bet is settled.
 */
export function whereLive(
  { byId, actions, everyTurn }: Story,
  counter: number,
): Set<number> | null {
  /** An extra vertex, which stands for the actions that work anywhere and for the turn rules. */
  const anywhere = byId.length;
  const live = new Set<number>();
  const sources = new Map<number, number[]>();
  const note = (at: number, rule: Rule & { readonly to?: number }): void => {
    const beyond = byId[rule.to ?? -1];
    const use = firstUse(rule, counter) ?? (beyond ? firstUse(beyond, counter) : null);
    if (use === 'reads') live.add(at);
    if (use === null && beyond) addTo(sources, beyond.id, at);
  };
  for (const rule of [...actions, ...everyTurn]) note(anywhere, rule);
  for (const { id, adjacent, actions: own, monsters, dark } of byId) {
    for (const rule of [...adjacent, ...own, ...monsters, { condition: dark }]) note(id, rule);
  }
  // The loop also visits the vertices that it adds.
  for (const at of live) for (const source of sources.get(at) ?? []) live.add(source);
  return live.has(anywhere) ? null : live;
}
