import type { GameState } from '../game/state';
import { findChoice } from '../session/stored-moves';
import type { StoredMove } from '../session/turn';
import type { Story, Vertex } from '../story/story';
import { capitalise } from '../text/prose';
import type { Page, PathChart } from './chart';
import { BEFORE_PLAY, Notebook } from './notebook';
import type { Recorder } from './recorder';
import type { Sightings } from './sightings';
import { pageTitle } from './titles';

export const MOST_PAGES = 100;

interface Step {
  readonly turn: number;
  readonly vertex: Readonly<Vertex>;
  /** What the player did on the page before. */
  readonly by: string | null;
}

function deedName(move: StoredMove): string {
  if (move.type === 'choose') return move.label;
  const verb = 'verb' in move ? move.verb : move.type;
  return capitalise('item' in move && move.item !== null ? `${verb} ${move.item}` : verb);
}

/** The path through a story that has no passages. */
export class Trail implements Recorder {
  private readonly steps: Step[] = [];
  /** The positions on the path at which each vertex was read. */
  private readonly readings = new Notebook<number, number>();
  private readonly tried = new Notebook<number, number>();
  private readonly titles = new Map<number, string>();

  constructor(
    private readonly story: Story,
    private readonly sightings: Sightings,
    start: Readonly<Vertex>,
  ) {
    this.add({ turn: BEFORE_PLAY, vertex: start, by: null });
  }

  record(turn: number, move: StoredMove, from: Readonly<Vertex>, to: Readonly<Vertex>): void {
    const choice = move.type === 'choose' ? findChoice(this.story, from, move) : undefined;
    if (choice) this.tried.addOnce(turn, from.id, choice.index);
    if (choice ?? from !== to) this.add({ turn, vertex: to, by: deedName(move) });
  }

  forgetFrom(turn: number): void {
    while ((this.steps.at(-1)?.turn ?? BEFORE_PLAY) >= turn) this.steps.pop();
    this.readings.forgetFrom(turn);
    this.tried.forgetFrom(turn);
  }

  chart({ status }: GameState): PathChart {
    const omitted = Math.max(0, this.steps.length - MOST_PAGES);
    const pages = this.steps.slice(omitted).map(({ vertex }, i) => this.page(vertex, omitted + i));
    return { kind: 'path', pages, isOver: status === 'ended' || status === 'dead', omitted };
  }

  private add(step: Step): void {
    this.readings.add(step.turn, step.vertex.id, this.steps.length);
    this.steps.push(step);
  }

  private page(vertex: Readonly<Vertex>, position: number): Page {
    const readings = this.readings.all(vertex.id);
    const tried = this.tried.all(vertex.id);
    const offered = readings.at(-1) === position ? this.sightings.offeredAt(vertex.id).choices : [];
    const title = this.titles.get(vertex.id) ?? pageTitle(vertex);
    this.titles.set(vertex.id, title);
    return {
      step: position + 1,
      title,
      taken: this.steps[position + 1]?.by ?? null,
      untried: offered.filter(({ index }) => !tried.includes(index)).map(({ label }) => label),
      isRevisit: readings[0] !== position,
    };
  }
}
