import { engineOf } from '../../languages/languages';
import type { ScriptState } from '../../languages/script-engine';
import { wordsOfMarkup } from '../../languages/static-markup';
import { choicesOf } from '../../story/labels';
import { choicesAt } from '../../engine/game/script';
import type { GameState } from '../../engine/game/state';
import { UNLIT } from '../places/place-names';
import { pageTitle } from '../places/titles';
import { append, NO_UNDO, TurnLog, type UndoLog } from '../places/turn-log';
import { findChoice, type StoredChoice } from '../session/stored-choices';
import { wordsOfMove } from '../session/stored-moves';
import type { StoredMove } from '../session/turn';
import type { Story, Vertex } from '../../story/story';
import { groupBy } from '../../util/group-by';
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
  /** Whether a vertex may hold many pages, as a knot does in ink. */
  private readonly hasInnerPages: boolean;

  constructor(
    private readonly story: Story,
    private readonly sightings: Sightings,
    start: Readonly<Vertex>,
  ) {
    this.hasInnerPages = story.script !== null && engineOf(story).linkPlaces !== undefined;
    this.add(NO_UNDO, { vertex: start, by: null });
  }

  record(undo: UndoLog, move: StoredMove, from: Readonly<Vertex>, to: Readonly<Vertex>): void {
    // A link that only changes its own page adds no step to the path.
    const isInPlace =
      !this.hasInnerPages &&
      from.staticLinks !== undefined &&
      'label' in move &&
      move.target === null;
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
    const isOver = status === 'ended' || status === 'dead';
    return {
      kind: 'path',
      pages: this.hasInnerPages ? this.byLinks(pages, state) : pages,
      isOver,
      omitted,
    };
  }

  /** Tells pages apart by their links, where their vertex cannot. A link is listed where it was last offered. */
  private byLinks(pages: readonly PathPage[], now: GameState): PathPage[] {
    const offers = pages.map(({ step }) => {
      const script = this.shown.last(step - 1);
      if (!script) return [];
      const places = engineOf(this.story).linkPlaces?.(script) ?? [];
      const choices = choicesAt(this.story, { ...now, script });
      return choices.map(({ label, index }) => ({ label, step, id: `${places[index]} ${label}` }));
    });
    const byId = groupBy(offers.flat(), ({ id }) => id);
    const taken = new Set(
      offers.map((each, at) => each.find(({ label }) => label === pages[at]?.taken)?.id),
    );
    return pages.map((page, at) => {
      const own = offers[at] ?? [];
      const untried = own.filter(
        (each) => !taken.has(each.id) && byId.get(each.id)?.at(-1) === each,
      );
      const isRevisit = own.some(({ id }) => byId.get(id)?.[0]?.step !== page.step);
      return { ...page, untried: untried.map(({ label }) => label), isRevisit };
    });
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
