import { expect, it, vi } from 'vitest';
import { Camera } from '../../common/viewport/camera.svelte';
import { Framing, positionOf } from './framing';
import { NODE } from './layout/plan';
import { chain, plainState, sceneOf } from './testing/scenes';

vi.stubGlobal('$state', plainState);

function watch(scene, current, isCloseUp = true) {
  let view = { scene, current, width: 500, height: 400 };
  const camera = new Camera(() => {
    const { width, height } = view.scene.layout;
    return { left: 0, top: 0, right: width, bottom: height };
  });
  const framing = new Framing(camera);
  const change = (changes) => {
    view = { ...view, ...changes };
    Object.assign(camera, { width: view.width, height: view.height });
    framing.follow(view);
  };
  change({});
  if (isCloseUp) framing.goTo(current);
  const shows = (name) => camera.shows(positionOf(view.scene, name), NODE.height / 2);
  const onScreen = (name) => {
    const { x, y } = positionOf(view.scene, name);
    return [
      (x - camera.x) * camera.scale + view.width / 2,
      (y - camera.y) * camera.scale + view.height / 2,
    ].map(Math.round);
  };
  return { camera, change, shows, onScreen };
}

it('opens fitted, and stays so while the graph and its pane change', () => {
  const { change, shows } = watch(sceneOf(chain(40)), 'P20', false);
  expect(['P0', 'P39'].map(shows)).toEqual([true, true]);
  change({ scene: sceneOf(chain(60)), height: 300 });
  expect(['P0', 'P59'].map(shows)).toEqual([true, true]);
});

it('follows the cursor only when it leaves the view', () => {
  const { change, shows, onScreen } = watch(sceneOf(chain(40)), 'P20');
  const before = onScreen('P20');
  change({ current: 'P21' });
  expect(onScreen('P20')).toEqual(before);
  change({ current: 'P35' });
  expect(shows('P35')).toBe(true);
});

it("holds the cursor's node still when the layout changes", () => {
  const { change, onScreen } = watch(sceneOf(chain(40)), 'P20');
  const before = onScreen('P20');
  change({ scene: sceneOf(`START| P0, A, B, C| New.\n${chain(40)}`) });
  expect(onScreen('P20')).toEqual(before);
});

it('stays where the author has panned to while they type', () => {
  const { camera, change, shows, onScreen } = watch(sceneOf(chain(40)), 'P0');
  camera.pan(0, 1000);
  const before = onScreen('P12');
  change({ scene: sceneOf(`START| P0| New.\n${chain(40)}`) });
  expect(onScreen('P12')).toEqual(before);
  expect(shows('P0')).toBe(false);
});

it('keeps a clicked node in view when its text opens under the graph', () => {
  const { change, shows } = watch(sceneOf(chain(40)), 'P20');
  change({ current: 'P21' });
  change({ height: 200 });
  expect(shows('P21')).toBe(true);
});
