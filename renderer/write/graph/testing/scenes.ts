import { checkStory } from '../../../../shared/check/check-story';
import { load } from '../../../../shared/story/testing/stories';
import { graphOf } from '../../../../shared/edit/graph/graph';
import { layOut } from '../layout/lay-out';
import { planOf } from '../layout/plan';

export function graphFrom(source, focus = null) {
  const loaded = typeof source === 'object' && 'draft' in source ? source : load(source);
  return graphOf(loaded, checkStory(loaded), focus);
}

export function sceneOf(source, focus = null) {
  const { graph, plan } = planOf(graphFrom(source, focus));
  return { graph, layout: layOut(plan) };
}

/** Pages P0, P1, … in a line. */
export function chain(length) {
  const line = (_, n) => `P${n}| ${n + 1 < length ? `P${n + 1}` : ''}| A page.`;
  return Array.from({ length }, line).join('\n');
}

/** Outside Svelte, a rune's field is an ordinary one. */
export const plainState = Object.assign((value) => value, { raw: (value) => value });
