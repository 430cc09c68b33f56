import { engineOf } from '../../languages/languages';
import type { ScriptState } from '../../languages/script-engine';
import { wordsOfMarkup } from '../../languages/static-markup';
import { choicesOf } from '../../story/labels';
import type { GameState } from '../../engine/game/state';
import { UNLIT } from '../places/place-names';
import { pageTitle } from '../places/titles';
import { append, NO_UNDO, TurnLog, type UndoLog } from '../places/turn-log';
import { findChoice, type StoredChoice } from '../session/stored-choices';
import { wordsOfMove } from '../session/stored-moves';
import type { StoredMove } from '../session/turn';
import type { Story, Vertex } from '../../story/story';
import { capitalise } from '../../util/text/prose';
import type { PathPage, PathChart } from './chart';
import type { Sightings } from './sightings';

export const MOST_PAGES = 100;

interface PathStep {
  readonly vertex: Readonly<Vertex>;
  /** What the player did on the page before. */
  readonly by: StoredMove | null;
}

function isSame(a: StoredChoice, b: StoredChoice): boolean {
  return a.label === b.label && a.target === b.target && a.twin === b.twin;
}

function labelOf(move: StoredMove): string {
  return 'label' in move ? wordsOfMove(move) : capitalise(wordsOfMove(move));
}

/** Records the map of a choice story, which is the list of the pages that the player has read. */
export class PathRecorder {
  private readonly steps: PathStep[] = [];
  /** The positions on the path at which each vertex was read. */
  private readonly readings = new TurnLog<number, number>();
  /** The choices taken at each vertex. They are matched to its links only when shown, since that is slow. */
  private readonly tried = new TurnLog<number, StoredChoice>();
  private readonly lit = new TurnLog<number, true>();
  /** In a scripted story, the state after each turn that was spent at each position on the path. */
  private readonly shown = new TurnLog<number, ScriptState>();
  private readonly titles = new WeakMap<object, string>();

  constructor(
    private readonly story: Story,
    private readonly sightings: Sightings,
    start: Readonly<Vertex>,
  ) {
    this.add(NO_UNDO, { vertex: start, by: null });
  }

  record(undo: UndoLog, move: StoredMove, from: Readonly<Vertex>, to: Readonly<Vertex>): void {
    // A link that only changes its own page adds no step to the path.
    const isInPlace = from.staticLinks !== undefined && 'label' in move && move.target === null;
    if (('label' in move && !isInPlace) || from !== to) this.add(undo, { vertex: to, by: move });
    if (!('label' in move) || this.tried.all(from.id).some((old) => isSame(old, move))) return;
    this.tried.add(undo, from.id, move);
  }

  light(undo: UndoLog, vertex: Readonly<Vertex>): void {
    this.lit.addOnce(undo, vertex.id, true);
  }

  /** Records the state of the script at the end of the path, from which that page gets its title. */
  see(undo: UndoLog, script: ScriptState): void {
    const position = this.steps.length - 1;
    if (this.shown.last(position) !== script) this.shown.add(undo, position, script);
  }

  chart(state: GameState): PathChart {
    const { status } = state;
    const omitted = Math.max(0, this.steps.length - MOST_PAGES);
    const pages = this.steps
      .slice(omitted)
      .map(({ vertex }, i) => this.page(vertex, omitted + i, state));
    return { kind: 'path', pages, isOver: status === 'ended' || status === 'dead', omitted };
  }

  private add(undo: UndoLog, step: PathStep): void {
    this.readings.add(undo, step.vertex.id, this.steps.length);
    append(undo, this.steps, step);
  }

  private wordsSeen(vertex: Readonly<Vertex>, script?: ScriptState): string | undefined {
    return script ? engineOf(this.story).ownWords?.(script) : wordsOfMarkup(this.story, vertex);
  }

  private page(vertex: Readonly<Vertex>, position: number, now: GameState): PathPage {
    const readings = this.readings.all(vertex.id);
    const leaving = this.steps[position + 1]?.by;
    const offered =
      readings.at(-1) === position ? this.sightings.offeredAt(vertex.id, now).choices : [];
    const choices = vertex.staticLinks ? offered : choicesOf(vertex);
    const tried = this.tried.all(vertex.id).map((move) => findChoice(this.story, choices, move));
    const script = this.shown.last(position);
    const title =
      this.titles.get(script ?? vertex) ?? pageTitle(vertex, this.wordsSeen(vertex, script));
    this.titles.set(script ?? vertex, title);
    return {
      step: position + 1,
      title: vertex.dark === null || this.lit.first(vertex.id) ? title : UNLIT,
      taken: leaving ? labelOf(leaving) : null,
      untried: offered.filter((choice) => !tried.includes(choice)).map(({ label }) => label),
      isRevisit: readings[0] !== position,
    };
  }
}
