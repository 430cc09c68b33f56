import { mayRise } from '../../story/rules/access';
import { evaluateOver, UNKNOWN } from '../../story/rules/meaning';
import type { Spans } from '../../story/rules/operators';
import type { Condition } from '../../story/rules/syntax-tree';
import { itemOf, vertexOf, withStartingContents, type Story } from '../../story/story';
import { ruleIndexOf } from './rule-index';

/**
 * What a story provides anywhere, reachable or not. It proves "the story has no lamp" for the static
 * checks, since no rule brings one. `RelaxedReachability` asks instead what can come of one state.
 */
export class Supplies {
  /** The items that can be carried, which includes scenery inside a thing that can be. */
  readonly items: Set<number>;
  /** The items that exist: those that can be carried, and scenery that lies or is put somewhere. */
  readonly present: Set<number>;
  /** The items that some effect puts somewhere. */
  readonly moved = new Set<number>();
  readonly hasBroom: boolean;
  /** The flags and counters that some effect changes. */
  private readonly variables = new Set<number>();

  constructor(private readonly story: Story) {
    const { writers, startingItems } = ruleIndexOf(story);
    const held = [...story.carried];
    const doors = story.byId.flatMap((vertex) => vertex.doors ?? []);
    const placed = [...startingItems.keys(), ...doors, ...story.walkers];
    if (story.potion !== null && story.hero?.potions) held.push(story.potion);
    for (const [{ source }, write] of [...writers.values()].flat()) {
      const { part, key } = write;
      if (part === 'variable') this.variables.add(key);
      // A built-in move only shifts what the player already has.
      else if ('type' in source) continue;
      else if (part === 'lying') this.moved.add(key);
      else if (part === 'inside' || (part === 'carried' && mayRise(write))) held.push(key);
      else if (part === 'at-hand' && mayRise(write)) placed.push(key);
    }
    this.present = withStartingContents(story, [...placed, ...held, ...this.moved]);
    const loose = [...this.present].filter((item) => !itemOf(story, item).isFixed);
    this.items = withStartingContents(story, [...held, ...loose]);
    this.hasBroom = story.brooms.some((broom) => this.items.has(broom));
  }

  /** False only if something that the story lacks keeps the condition from ever holding. */
  mayHold(condition: Condition | null): boolean {
    return !condition || evaluateOver(condition, this.spans) !== false;
  }

  private readonly spans: Spans = (fact, key) => {
    const { story } = this;
    if (fact === 'carried') return [0, Number(this.items.has(key))];
    if (fact === 'lying') return [0, Number(this.present.has(key))];
    if (fact === 'swept' && vertexOf(story, key).dirty) return [0, Number(this.hasBroom)];
    if (fact !== 'variable' || key < 0 || this.variables.has(key)) return UNKNOWN;
    const start = story.counters[key]?.start ?? 0;
    return [start, start];
  };
}
