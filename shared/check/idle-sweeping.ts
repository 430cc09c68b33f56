import type { LoadedStory } from '../formats/load-story';
import { Supplies } from '../explorer/analysis/supplies';
import { accessOf } from '../story/rules/meaning';
import type { Action, Vertex } from '../story/story';
import { forEachRule } from './each-rule';
import type { CheckContext } from './check-context';

const sweeps = ({ verb }: Action): boolean => verb === 'sweep';

/** The dirty vertices that no rule asks about, and that have no `sweep` action of the author's. */
export function sweptInVain(loaded: LoadedStory): Readonly<Vertex>[] {
  const { story } = loaded;
  if (!story.uses.dirt || story.actions.some(sweeps)) return [];
  const tested = new Set<number>();
  forEachRule(loaded, ({ condition }) => {
    for (const read of accessOf({ condition, effects: [] }).reads) {
      if (read.part === 'swept') tested.add(read.key);
    }
  });
  return story.byId.filter(
    ({ id, dirty, actions }) => dirty && !tested.has(id) && !actions.some(sweeps),
  );
}

export function idleSweeping(context: CheckContext): void {
  const { story, diagnostics, incomplete, report } = context;
  const idle = sweptInVain(context);
  if (idle.length === 0 || !new Supplies(story).hasBroom) return;
  // The `clean` test may be in a part of the story, or a condition, that could not be read.
  const spoilers = ['bad-condition', 'missing-vertex', 'unknown-item'];
  if (incomplete.size > 0 || diagnostics.some(({ code }) => spoilers.includes(code))) return;
  for (const { name } of idle) report('sweeping-changes-nothing', [name, 'dirty'], name);
}
