import type { Story } from '../../story/story';
import type { Relevance } from '../analysis/relevance';
import type { Budget } from '../budget';
import type { Layout } from './layout';
import type { Steps } from './steps';

/**
 * How fights go. `unharmed`: one move wins, and health is left out. `lucky`: every roll of a
 * fight is the best. `any`: every roll is tried, as any other roll always is, unless the dice are
 * `seeded`: those of one real game.
 */
export type Fights = 'unharmed' | 'lucky' | 'any' | 'seeded';

/** A story, and the simplifications under which it is searched. */
export interface Model {
  readonly story: Story;
  readonly relevance: Relevance;
  readonly layout: Layout;
  readonly steps: Steps;
  readonly budget: Budget;
  readonly fights: Fights;
  /** Whether an item once held may count as carried or not, and counters are cut off. */
  readonly isGenerous: boolean;
}
