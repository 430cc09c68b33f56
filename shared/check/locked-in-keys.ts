import { mayRise } from '../story/rules/access';
import { accessOf } from '../story/rules/meaning';
import { itemOf, type Item } from '../story/story';
import { addTo } from '../util/add-to';
import type { CheckContext } from './check-context';
import { forEachRule } from './each-rule';

/** The items that some effect brings or moves, and the variables that some effect changes. */
function changedByEffects(context: CheckContext): Record<'items' | 'variables', Set<number>> {
  const changed = { items: new Set<number>(), variables: new Set<number>() };
  forEachRule(context, ({ effects }) => {
    for (const write of accessOf({ effects }).writes) {
      const { part, key } = write;
      // Locking a thing, which sets its variable to 1, frees nothing.
      if (part === 'variable' && write.to?.[0] === 0) changed.variables.add(key);
      if (part === 'lying' || (part === 'carried' && mayRise(write))) changed.items.add(key);
    }
  });
  return changed;
}

/** Finds containers whose key starts locked inside them, or inside another such container. */
export function lockedInKeys(context: CheckContext): void {
  const { story, incomplete, report } = context;
  const isLockedBox = ({ holds, key, flags }: Item): boolean =>
    holds === 'in' && key !== null && story.counters[flags.locked ?? -1]?.start === 1;
  // The effect that frees the key may be in a part of the story that could not be read.
  if (!story.items.some(isLockedBox) || incomplete.size > 0) return;
  const changed = changedByEffects(context);
  const stowed = new Set(story.items.flatMap(({ contents }) => contents));
  const free = new Set([
    ...[...story.items.keys()].filter((item) => !stowed.has(item)),
    ...story.carried,
    ...story.byId
      .flatMap(({ items, monsters }) => [items, monsters.map(({ drops }) => drops)])
      .flat(2),
    ...changed.items,
  ]);

  // Free things free their contents. A locked container waits until its key is free.
  const waitingFor = new Map<number, Item[]>();
  const empty = ({ contents }: Item): void => contents.forEach((item) => free.add(item));
  for (const item of free) {
    const thing = itemOf(story, item);
    const needsKey = isLockedBox(thing) && !changed.variables.has(thing.flags.locked ?? -1);
    if (needsKey && thing.key !== null && !free.has(thing.key)) addTo(waitingFor, thing.key, thing);
    else empty(thing);
    waitingFor.get(item)?.forEach(empty);
    waitingFor.delete(item);
  }

  // For each thing that is never free, the outermost container that it is locked in.
  const lockedIn = new Map<number, Item>();
  for (const box of [...waitingFor.values()].flat())
    for (const item of box.contents) lockedIn.set(item, box);
  for (const [item, box] of lockedIn)
    for (const inner of itemOf(story, item).contents) lockedIn.set(inner, box);
  for (const [key, boxes] of waitingFor) {
    const around = lockedIn.get(key)?.name ?? '';
    for (const { name } of boxes)
      report('key-locked-in', ['$items', name, 'key'], name, itemOf(story, key).name, around);
  }
}
