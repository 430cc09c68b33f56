import { NONE } from '../../story/story';

/** The turn for facts that no undo takes back. */
export const BEFORE_PLAY = -1;

/** Lists of facts by key. Each fact has the turn that added it, so an undo costs only what it removes. */
export class TurnLog<Key, Fact> {
  private readonly facts = new Map<Key, Fact[]>();
  private readonly log: { readonly turn: number; readonly key: Key }[] = [];

  /** How many facts there are in all. */
  get size(): number {
    return this.log.length;
  }

  all(key: Key): readonly Fact[] {
    return this.facts.get(key) ?? NONE;
  }

  first(key: Key): Fact | undefined {
    return this.facts.get(key)?.[0];
  }

  last(key: Key): Fact | undefined {
    return this.facts.get(key)?.at(-1);
  }

  add(turn: number, key: Key, fact: Fact): void {
    const facts = this.facts.get(key);
    if (facts) facts.push(fact);
    else this.facts.set(key, [fact]);
    this.log.push({ turn, key });
  }

  addOnce(turn: number, key: Key, fact: Fact): void {
    if (!this.all(key).includes(fact)) this.add(turn, key, fact);
  }

  forgetFrom(turn: number): void {
    for (let last = this.log.at(-1); last && last.turn >= turn; last = this.log.at(-1)) {
      this.facts.get(last.key)?.pop();
      this.log.pop();
    }
  }
}
