import { ANY_VERB, FORCED, itemOf, vertexOf, type Story } from '../../story/story';
import { withFloor } from './items';
import { itemsAt, type GameState } from './state';

/**
 * The state after taking or dropping each of some items, in one pass where one move at a time would
 * copy the whole heap for each. `null` if the story may have a say in any of those moves.
 */
export function withHeapMoved(
  story: Story,
  state: GameState,
  verb: 'take' | 'drop',
  items: readonly number[],
): GameState | null {
  const { adjacent, dark } = vertexOf(story, state.at);
  const mayInterfere =
    state.status !== 'playing' ||
    dark !== null ||
    adjacent.some((link) => link.verb === FORCED) ||
    [verb, ANY_VERB].some((each) => story.uses.actionVerbs.has(each));
  if (mayInterfere || (verb === 'drop' && items.some((item) => !itemOf(story, item).isDroppable))) {
    return null;
  }
  const moved = new Set(items);
  const less = (list: readonly number[]): number[] => list.filter((item) => !moved.has(item));
  const lying = itemsAt(story, state);
  return verb === 'take'
    ? withFloor({ ...state, carried: [...state.carried, ...items] }, less(lying))
    : withFloor({ ...state, carried: less(state.carried) }, [...lying, ...items]);
}
