import type { Move } from '../engine/game/commands';
import { fairDice } from '../engine/game/dice';
import { isRefusal, type Refusal } from '../engine/game/events';
import { linksAt } from '../engine/game/script';
import { begin, step, type Step } from '../engine/game/step';
import { COST } from './budget';
import type { SearchContext } from './search/search-context';

const GAMES = 500;
const LONGEST_GAME = 1000;

/**
 * Plays games of a scripted story at random, as far as the budget goes. A breadth-first search
 * that is cut short never gets far from the start, while these meet the endings and errors that lie deep.
 * A game for each is kept in `ScriptObservations.samples`.
 */
export function playSampleGames({ story, budget, observations }: SearchContext): void {
  const { script } = observations;
  for (let seed = 0; seed < GAMES; seed++) {
    const moves: Move[] = [];
    // Of two links that are drawn, a game prefers the one that it has taken less, so it leaves a hub.
    const taken = new Map<string, number>();
    let random = ~seed >>> 0;
    let stepped: Step | Refusal = begin(story, seed);
    while (!isRefusal(stepped) && script.note(stepped, budget) && moves.length < LONGEST_GAME) {
      const { state }: Step = stepped;
      budget.spend(COST.step);
      script.noteSample(state, { seed, moves });
      // Game after game would wait at the same endless loop.
      if (stepped.events.some((event) => event.type === 'ran' && event.limit !== null)) return;
      const count = state.status === 'playing' ? linksAt(story, state).length : 0;
      if (count === 0) break;
      const timesOf = (link: number): number => taken.get(`${state.at} ${count} ${link}`) ?? 0;
      const draw = (): number => {
        const rolled = fairDice(random, [0, count - 1]);
        random = rolled.random;
        return rolled.roll;
      };
      const [first, second] = [draw(), draw()];
      const link = timesOf(second) < timesOf(first) ? second : first;
      taken.set(`${state.at} ${count} ${link}`, timesOf(link) + 1);
      moves.push({ type: 'choose', link });
      stepped = step(story, state, { type: 'choose', link }, fairDice);
    }
  }
}
