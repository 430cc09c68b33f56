import { exitsAt, offersAt } from '../game/offers';
import type { GameState } from '../game/state';
import { DIRECTIONS, isDirection, type Direction } from '../story/directions';
import { choicesOf, type Choice } from '../story/labels';
import { vertexOf, type Story, type Vertex } from '../story/story';
import { Notebook } from './notebook';

export interface Offered {
  readonly directions: readonly Direction[];
  readonly choices: readonly Choice[];
}

interface Certainties extends Offered {
  /** Whether more is on offer at some times than at others. */
  readonly isGated: boolean;
}

function certaintiesOf(story: Story, vertex: Readonly<Vertex>): Certainties {
  if (vertex.ending !== null) return { directions: [], choices: [], isGated: false };
  const actions = [...vertex.actions, ...story.actions];
  const open = [...vertex.adjacent, ...actions.filter(({ item }) => item === null)]
    .filter(({ condition }) => condition === null)
    .map(({ verb }) => verb);
  const choices = choicesOf(vertex).filter(({ link }) => link.condition === null);
  return {
    directions: DIRECTIONS.filter((direction) => open.includes(direction)),
    choices,
    isGated:
      choices.length < choicesOf(vertex).length ||
      [...vertex.adjacent, ...actions].some(
        ({ verb }) => isDirection(verb) && !open.includes(verb),
      ),
  };
}

/**
 * The exits and choices that the player has been shown. A door that opened after they left is
 * still a secret, so a condition counts only as it stood while they were there.
 */
export class Sightings {
  private readonly certainties = new Map<number, Certainties>();
  /** Directions, and choices by their index in the adjacency list. */
  private readonly glimpses = new Notebook<number, Direction | number>();

  constructor(private readonly story: Story) {}

  isGated(vertex: number): boolean {
    return this.certaintiesAt(vertex).isGated;
  }

  note(turn: number, state: GameState): void {
    const { story, glimpses } = this;
    for (const direction of exitsAt(story, state)) glimpses.addOnce(turn, state.at, direction);
    for (const { index } of offersAt(story, state)) glimpses.addOnce(turn, state.at, index);
  }

  forgetFrom(turn: number): void {
    this.glimpses.forgetFrom(turn);
  }

  offeredAt(vertex: number): Offered {
    const certain = this.certaintiesAt(vertex);
    const glimpses = this.glimpses.all(vertex);
    if (glimpses.length === 0) return certain;
    return {
      directions: DIRECTIONS.filter((direction) => glimpses.includes(direction)),
      choices: choicesOf(vertexOf(this.story, vertex)).filter((c) => glimpses.includes(c.index)),
    };
  }

  private certaintiesAt(vertex: number): Certainties {
    let known = this.certainties.get(vertex);
    if (!known) {
      known = certaintiesOf(this.story, vertexOf(this.story, vertex));
      this.certainties.set(vertex, known);
    }
    return known;
  }
}
