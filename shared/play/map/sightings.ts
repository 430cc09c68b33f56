import { choicesAt } from '../../engine/game/script';
import { exitsAt, offersAt } from '../../engine/game/offers';
import type { GameState } from '../../engine/game/state';
import { DIRECTIONS, isDirection, type Direction } from '../../story/directions';
import { choicesOf, type Choice } from '../../story/labels';
import { ignoresLinks, vertexOf } from '../../story/story';
import type { Action, Link, Story, Vertex } from '../../story/story';
import { remembered } from '../../util/text/remembered';
import { TurnLog, type UndoLog } from '../places/turn-log';

export interface Offered {
  readonly directions: readonly Direction[];
  readonly choices: readonly Choice[];
}

/** The verbs that always work at a vertex. `null` stands for a choice. */
function certainVerbs(story: Story, vertex: Readonly<Vertex>): (string | null)[] {
  const actions = [...vertex.actions, ...story.actions].filter(
    ({ item, target }) => item === null && target === null,
  );
  return [...vertex.adjacent, ...actions].filter(isCertain).map(({ verb }) => verb);
}

function isCertain({ condition }: Link | Action): boolean {
  return condition === null;
}

function isGated(story: Story, vertex: Readonly<Vertex>): boolean {
  const { adjacent, actions } = vertex;
  if (ignoresLinks(vertex)) return false;
  if (vertex.staticLinks) return true;
  if (adjacent.every(isCertain) && story.uses.actionVerbs.size === 0) return false;
  const open = certainVerbs(story, vertex);
  return [...adjacent, ...actions, ...story.actions].some((way) =>
    way.verb === null ? !isCertain(way) : isDirection(way.verb) && !open.includes(way.verb),
  );
}

function alwaysOffered(story: Story, vertex: Readonly<Vertex>): Offered {
  if (ignoresLinks(vertex) || vertex.staticLinks) return { directions: [], choices: [] };
  const open = certainVerbs(story, vertex);
  return {
    directions: DIRECTIONS.filter((direction) => open.includes(direction)),
    choices: choicesOf(vertex).filter(({ link }) => isCertain(link)),
  };
}

/** Directions, and choices by their index in the adjacency list. */
type SeenExits = readonly (Direction | number)[];

function sightOf(story: Story, state: GameState): SeenExits {
  return [...exitsAt(story, state), ...offersAt(story, state).map(({ index }) => index)];
}

/**
 * Remembers the exits and choices that the player was last shown in each place. The map shows those
 * that are still open. It does not show a door that opened after the player left.
 */
export class Sightings {
  /** Whether what is on offer at a vertex depends on the state of the game. */
  readonly isGated = remembered((at: number) => isGated(this.story, vertexOf(this.story, at)));
  private readonly sights = new TurnLog<number, SeenExits>();
  /** In a scripted story, the choices that each page has shown. */
  private readonly made = new TurnLog<number, readonly Choice[]>();

  constructor(private readonly story: Story) {}

  note(undo: UndoLog, state: GameState): void {
    if (state.script) {
      const choices = choicesAt(this.story, state);
      if (choices !== this.made.last(state.at)) this.made.add(undo, state.at, choices);
    } else if (state.status === 'playing') {
      const sight = sightOf(this.story, state);
      if (sight.join() !== this.sights.last(state.at)?.join())
        this.sights.add(undo, state.at, sight);
    }
  }

  offeredAt(vertex: number, now: GameState): Offered {
    const { story } = this;
    const [seen, made] = [this.sights.last(vertex), this.made.last(vertex)];
    if (made) return { directions: [], choices: made };
    if (!seen) return alwaysOffered(story, vertexOf(story, vertex));
    const open = sightOf(story, { ...now, at: vertex, status: 'playing' });
    const isLeft = (way: Direction | number): boolean => seen.includes(way) && open.includes(way);
    return {
      directions: DIRECTIONS.filter(isLeft),
      choices: choicesOf(vertexOf(story, vertex)).filter(({ index }) => isLeft(index)),
    };
  }
}
