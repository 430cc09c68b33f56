import { expect } from 'vitest';
import { linksAt } from '../../../engine/game/script';
import { begin, step } from '../../../engine/game/step';
import { LoadedDice } from '../../../explorer/space/loaded-dice';
import { chances } from '../../../explorer/testing/chances';
import type { Story } from '../../../story/story';
import { engineOf } from '../../languages';

/** A move whose dice fall in more ways than this is only tried in the first of them. */
const MOST_FALLS = 40;

function everyFall(work) {
  const [dice, results] = [new LoadedDice(false), []];
  do results.push(work(dice.roll));
  while (dice.next() && results.length < MOST_FALLS);
  return results;
}

/**
 * Checks that games with equal keys have equal successors: each move must run the same knots, meet the
 * same errors and lead to the same keys. Games are drawn at random from those met so far, mostly from the
 * latest, so that the ends of a long story are reached too. Gives how many games were compared.
 */
export function checkKeys(story: Story, mostStates: number, seed = 0): number {
  const engine = engineOf(story);
  const { below, chance } = chances(mostStates + seed, 7);
  const outcomeOf = ({ state: { script, status, at }, events: [{ trace, limit }] }) =>
    limit ?? [
      status === 'playing' ? engine.key(script) : `${status} at ${at}`,
      trace.passages.toSorted(),
      trace.runtimeErrors.map(({ from }) => from),
    ];
  const waiting = everyFall((dice) => begin(story, 0, dice).state);
  const [met, firstByKey] = [new Set(), new Map()];
  let compared = 0;
  while (waiting.length > 0 && met.size < mostStates) {
    const at = chance(90)
      ? waiting.length - 1 - below(Math.min(3, waiting.length))
      : below(waiting.length);
    const [state] = waiting.splice(at, 1);
    const { script, status } = state;
    if (status !== 'playing' || script.doubt || met.has(engine.exactKey(script))) continue;
    met.add(engine.exactKey(script));
    // Each game has other dice for the rolls that are said not to matter.
    const rolling = { ...state, script: { ...script, flavour: met.size } };
    const steps = linksAt(story, rolling).map((_, link) =>
      everyFall((dice) => step(story, rolling, { type: 'choose', link }, dice)),
    );
    waiting.push(...steps.flat().map((each) => each.state));
    const outcomes = JSON.stringify(steps.map((falls) => falls.map(outcomeOf)));
    const first = firstByKey.get(engine.key(script));
    if (!first) firstByKey.set(engine.key(script), { outcomes, script });
    else if (outcomes === first.outcomes) compared++;
    else {
      const shown = [first.script, script].map((each) => engine.variables(each).join(' '));
      expect(outcomes, `after ${engine.labels(script).join()} with\n${shown.join('\n')}\n`).toBe(
        first.outcomes,
      );
    }
  }
  return compared;
}
