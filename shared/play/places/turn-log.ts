import { NONE } from '../../story/story';

/** The lists that one turn has appended to. Popping each of them undoes the turn. */
export type UndoLog = unknown[][] | null;

/** The undo log for facts that are never taken back, such as those known before play. */
export const NO_UNDO = null;

export function append<Fact>(undo: UndoLog, list: Fact[], fact: Fact): void {
  list.push(fact);
  undo?.push(list);
}

/** Lists of facts by key. Each fact is noted in its turn's undo log, so an undo costs only what it removes. */
export class TurnLog<Key, Fact> {
  private readonly facts = new Map<Key, Fact[]>();

  all(key: Key): readonly Fact[] {
    return this.facts.get(key) ?? NONE;
  }

  first(key: Key): Fact | undefined {
    return this.facts.get(key)?.[0];
  }

  last(key: Key): Fact | undefined {
    return this.facts.get(key)?.at(-1);
  }

  add(undo: UndoLog, key: Key, fact: Fact): void {
    const facts = this.facts.get(key) ?? [];
    this.facts.set(key, facts);
    append(undo, facts, fact);
  }

  addOnce(undo: UndoLog, key: Key, fact: Fact): void {
    if (!this.all(key).includes(fact)) this.add(undo, key, fact);
  }
}
