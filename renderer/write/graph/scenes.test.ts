import { expect, it, vi } from 'vitest';
import { Scenes } from './scenes.svelte';
import { chain, graphFrom, plainState } from './testing/scenes';

vi.stubGlobal('$state', plainState);

const layouts = { of: async (plan) => plan };
const long = async (focus) => graphFrom(chain(300), focus);

it('moves a neighbourhood only for a vertex outside it', async () => {
  const scenes = new Scenes(long, layouts);
  const focusAfter = async (wanted) => {
    await scenes.refresh(wanted);
    return scenes.scene.graph.focus;
  };
  expect(await focusAfter('P100')).toBe('P100');
  expect(await focusAfter('P105')).toBe('P100');
  expect(await focusAfter('HALF_TYPED')).toBe('P100');
  expect(await focusAfter('P200')).toBe('P200');
  await scenes.refocus('P205');
  expect(scenes.scene.graph.focus).toBe('P205');
});

it('drops an answer that a later one has overtaken', async () => {
  const answers = [];
  const scenes = new Scenes(() => new Promise((resolve) => answers.push(resolve)), layouts);
  const [first, second] = [scenes.refresh(null), scenes.refresh(null)];
  answers[1](graphFrom(chain(2)));
  await second;
  answers[0](graphFrom(chain(1)));
  await first;
  expect(scenes.scene.graph.vertexCount).toBe(2);
});

it('is empty with no story, fails when the layout does, and recovers', async () => {
  const fetchGraph = vi.fn(long).mockResolvedValueOnce(undefined);
  const of = vi.fn(layouts.of).mockRejectedValueOnce(new Error('Too deep'));
  const scenes = new Scenes(fetchGraph, { of });
  for (const status of ['empty', 'failed', 'ready']) {
    const done = scenes.refresh(null);
    expect(scenes.status).toBe('busy');
    await done;
    expect(scenes.status).toBe(status);
  }
});
