import { LARGEST, within } from './rules/expression';
import { cleanName } from '../util/text/clean';
import { capitalise, spokenName } from '../util/text/prose';
import type { StoryDraft } from './draft';
import type { Linker } from './linker';
import type { RuleLinker } from './rule-linker';
import type { Counter, Range } from './story';

/** Call this before any rule is linked, so that each counter's index is also its variable number. */
export function buildCounters(draft: StoryDraft, linker: Linker, rules: RuleLinker): Counter[] {
  return (draft.counters ?? []).flatMap(([written, { min = -LARGEST, max = LARGEST, ...rest }]) => {
    const [name, path] = [cleanName(written), ['$counters', written]];
    if (name === '') linker.report('missing-field', path, 'name');
    else if (rules.isOfHero(name)) linker.report('counter-is-heros', path, name);
    else if (!rules.declare(name)) linker.report('duplicate-field', path, name);
    else {
      const bounds: Range = [Math.min(min, max), Math.max(min, max)];
      if (min > max) linker.report('reversed-bounds', [...path, 'min'], name, ...bounds);
      const start = within(rest.start ?? 0, bounds);
      if (start !== (rest.start ?? start)) {
        linker.report('start-out-of-bounds', [...path, 'start'], name, start);
      }
      const label = rest.show === true ? capitalise(spokenName(name)) : rest.show;
      return { name, start, bounds, shownAs: (label && cleanName(label)) || null };
    }
    return [];
  });
}
