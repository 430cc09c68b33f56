import { exitsAt, offersAt } from '../game/offers';
import type { GameState } from '../game/state';
import { DIRECTIONS, isDirection, type Direction } from '../story/directions';
import { choicesOf, type Choice } from '../story/labels';
import { vertexOf, type Action, type Link, type Story, type Vertex } from '../story/story';
import { Notebook } from './notebook';

export interface Offered {
  readonly directions: readonly Direction[];
  readonly choices: readonly Choice[];
}

function certainVerbs(story: Story, vertex: Readonly<Vertex>): (string | null)[] {
  const actions = [...vertex.actions, ...story.actions].filter(({ item }) => item === null);
  return [...vertex.adjacent, ...actions].filter(isCertain).map(({ verb }) => verb);
}

function isCertain({ condition }: Link | Action): boolean {
  return condition === null;
}

function isGated(story: Story, vertex: Readonly<Vertex>): boolean {
  const { adjacent, actions, ending } = vertex;
  if (ending !== null) return false;
  if (adjacent.every(isCertain) && story.uses.actionVerbs.size === 0) return false;
  const open = certainVerbs(story, vertex);
  return [...adjacent, ...actions, ...story.actions].some((way) =>
    way.verb === null ? !isCertain(way) : isDirection(way.verb) && !open.includes(way.verb),
  );
}

function alwaysOffered(story: Story, vertex: Readonly<Vertex>): Offered {
  if (vertex.ending !== null) return { directions: [], choices: [] };
  const open = certainVerbs(story, vertex);
  return {
    directions: DIRECTIONS.filter((direction) => open.includes(direction)),
    choices: choicesOf(vertex).filter(({ link }) => isCertain(link)),
  };
}

/**
 * The exits and choices that the player has been shown. A door that opened after they left is
 * still a secret, so a condition counts only as it stood while they were there.
 */
export class Sightings {
  private readonly gated = new Map<number, boolean>();
  /** Directions, and choices by their index in the adjacency list. */
  private readonly glimpses = new Notebook<number, Direction | number>();

  constructor(private readonly story: Story) {}

  /** Whether more is on offer there at some times than at others. */
  isGated(vertex: number): boolean {
    let known = this.gated.get(vertex);
    if (known === undefined) {
      known = isGated(this.story, vertexOf(this.story, vertex));
      this.gated.set(vertex, known);
    }
    return known;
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
    const glimpses = this.glimpses.all(vertex);
    if (glimpses.length === 0) return alwaysOffered(this.story, vertexOf(this.story, vertex));
    return {
      directions: DIRECTIONS.filter((direction) => glimpses.includes(direction)),
      choices: choicesOf(vertexOf(this.story, vertex)).filter((c) => glimpses.includes(c.index)),
    };
  }
}
