import type { GameState } from '../game/state';
import { vertexOf } from '../story/story';
import { Budget } from './budget';
import type { Advice, Milestone } from './exploration';
import { milestoneOf } from './milestones';
import type { Rehearsal } from './play/rehearse';
import { commandFor } from './play/typing';
import { World, type Study } from './search/world';
import type { Move } from '../game/moves';
import type { Space } from './space/space';

interface Leg {
  readonly move: Move;
  readonly remaining: number;
  readonly milestone: Milestone;
}

/** A winning game, which a player can join at any state that plays like one of its own. */
export class Itinerary {
  private readonly space: Space;
  private readonly legs = new Map<number, Leg>();

  constructor(study: Study, { moves, states, last }: Rehearsal) {
    const { story, relevance } = study;
    const world = new World(study, new Budget(Infinity));
    this.space = world.space(relevance.hasFights ? 'seeded' : world.faithful);

    let milestone: Milestone = { kind: 'reach', vertex: vertexOf(story, last.at).name };
    // From the end, so that a state met twice keeps its later leg and the advice cannot circle.
    for (const [done, move] of [...moves.entries()].reverse()) {
      const before = states[done] ?? last;
      milestone = milestoneOf(story, before, move) ?? milestone;
      const id = this.space.idOf(before);
      if (!this.legs.has(id))
        this.legs.set(id, { move, remaining: moves.length - done, milestone });
    }
  }

  adviceAt(state: GameState): Advice | null {
    const leg = this.legs.get(this.space.idOf(state));
    const command = leg ? commandFor(this.space.model.story, state, leg.move) : null;
    return leg && command !== null ? { kind: 'next', command, ...leg } : null;
  }
}
