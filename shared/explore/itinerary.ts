import { fairDice } from '../game/dice';
import { rowOf, type Move } from '../game/commands';
import { isRefusal } from '../game/events';
import type { GameState } from '../game/state';
import { step } from '../game/step';
import { vertexOf } from '../story/story';
import { Budget } from './budget';
import type { Advice, Milestone } from '../session/hints/advice';
import type { Rehearsal } from './play/rehearse';
import { commandFor } from './play/typing';
import { World, type Study } from './search/world';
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

  constructor(study: Study, { moves, first }: Rehearsal) {
    const { story, relevance } = study;
    const world = new World(study, new Budget(Infinity));
    this.space = world.space(relevance.hasDice ? 'seeded' : world.faithful);

    let state = first;
    const turns = moves.map((move) => {
      const achievement = rowOf(move).achieves?.(story, state, move);
      const achieves = achievement && { ...achievement, vertex: vertexOf(story, state.at).name };
      const turn = { move, id: this.space.idOf(state), achieves };
      const stepped = step(story, state, move, fairDice);
      if (!isRefusal(stepped)) state = stepped.state;
      return turn;
    });

    let milestone: Milestone = { kind: 'reach', vertex: vertexOf(story, state.at).name };
    // From the end, so that a state met twice keeps its later leg and the advice cannot circle.
    for (const [later, { move, id, achieves }] of turns.reverse().entries()) {
      milestone = achieves ?? milestone;
      if (!this.legs.has(id)) this.legs.set(id, { move, remaining: later + 1, milestone });
    }
  }

  adviceAt(state: GameState): Advice | null {
    const leg = this.legs.get(this.space.idOf(state));
    const command = leg ? commandFor(this.space.model.story, state, leg.move) : null;
    return leg && command !== null ? { kind: 'next', command, ...leg } : null;
  }
}
