import type { LoadedStory } from '../formats/load-story';
import { Supplies } from '../explorer/analysis/supplies';
import { accessOf } from '../story/rules/meaning';
import { diagnose, type Diagnostic } from '../story/diagnostics';
import type { Action, Vertex } from '../story/story';
import { forEachRule } from './each-rule';
import { hidesPart } from './left-out';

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

export function idleSweeping(loaded: LoadedStory, earlier: readonly Diagnostic[]): Diagnostic[] {
  const idle = sweptInVain(loaded);
  if (idle.length === 0 || !new Supplies(loaded.story).hasBroom) return [];
  // The `clean` test may be in a part of the story, or a condition, that could not be read.
  const spoilsRule = ({ code }: Diagnostic): boolean =>
    code === 'bad-condition' || code === 'missing-vertex' || code === 'unknown-item';
  if (earlier.some(hidesPart) || loaded.diagnostics.some(spoilsRule)) return [];
  return idle.map(({ name }) =>
    diagnose('sweeping-changes-nothing', loaded.draft.locate([name, 'dirty']), name),
  );
}
