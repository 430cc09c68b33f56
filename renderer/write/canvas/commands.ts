import type { GraphNode, StoryGraph } from '../../../shared/edit/graph/graph';
import type { EditOfType } from '../../../shared/edit/story-edit';
import { COMPASS, isCompassPoint } from '../../../shared/story/directions';
import type { Point } from '../../../shared/util/geometry';
import { quoted } from '../../../shared/util/text/prose';
import { request } from '../../state/bridge';
import type { Board } from './board.svelte';
import { DAGRE_LIMIT, layOut, type Positions } from './layout';
import { isPlaceholder } from './marks';
import { snapped, stepped, TakenSpace, toStored } from './space';

type NewPage = Omit<EditOfType<'add-page'>, 'type' | 'at'>;

function atLeast({ x, y }: Point, least: number): Point {
  return { x: Math.max(least, x), y: Math.max(least, y) };
}

/** Turns the canvas's gestures and keys into edits of the story. */
export class CanvasCommands {
  private isAdding = false;

  constructor(private readonly board: Board) {}

  /** The least that `x` and `y` may be. Twine cannot show a passage above or left of its origin. */
  get least(): number {
    const { editing, settled } = this.board;
    const isInside = ({ x, y }: Point): boolean => x >= 0 && y >= 0;
    return editing.names.outline?.twine && [...settled.values()].every(isInside) ? 0 : -Infinity;
  }

  /** Adds a page, and gives its card the keyboard. It goes in the free place nearest to `position`. */
  async add(page: NewPage, position?: Point): Promise<void> {
    const { board, least } = this;
    if (this.isAdding || !board.editing.canEdit) return;
    this.isAdding = true;
    // A missing page takes the place of its own dashed card.
    const others = [...board.settled].flatMap(([name, at]) => (name === page.name ? [] : at));
    const at =
      position && new TakenSpace(others).takeNear(atLeast(snapped(position), least), least);
    const edit = { type: 'add-page', ...page, at: at && toStored(at) } as const;
    const adding = board.during(async () => {
      if (at) void this.store(new Map());
      const outcome = await board.editing.apply(edit).finally(() => (this.isAdding = false));
      if (outcome) board.editing.showCard();
    });
    await board.editing.typeAhead.during(adding);
  }

  /** Adds the page that a missing name or an empty cell stands for. */
  fill({ name, cell }: GraphNode): Promise<void> {
    if (cell) return this.add({ cell: { row: cell.y, column: cell.x } });
    return this.add({ name }, this.board.positionOf(name));
  }

  duplicate(name: string): Promise<void> {
    return this.add({ copyOf: name }, this.board.positionOf(name));
  }

  /** Adds a page that `page` leads to: at `position`, or else in the verb's direction, or below. */
  addLinked(page: string, verb?: string, position?: Point): Promise<void> {
    const [x, y] = verb !== undefined && isCompassPoint(verb) ? COMPASS[verb] : [0, 1];
    const beside = stepped(this.board.positionOf(page), { x, y });
    return this.add({ from: { page, verb } }, position ?? beside);
  }

  async link(page: string, to: string, verb?: string): Promise<void> {
    const { byName, graph, editing } = this.board;
    const isRepeat = byName.get(page)?.links.some((link) => graph?.nodes[link.to]?.name === to);
    const outcome = await editing.apply({ type: 'add-link', page, to, verb, hasWayBack: !!verb });
    // All the links between two pages share one line, so nothing else would show that one was added.
    if (outcome && !outcome.message && isRepeat)
      editing.report(`Added another link from ${quoted(page)} to ${quoted(to)}.`);
  }

  /** Deletes the selected link, or else the selected pages. */
  async remove(): Promise<void> {
    const { link, selectedPages, byName, graph, editing } = this.board;
    if (!link) {
      const names = selectedPages.map(({ name }) => name);
      if (names.length > 0 && (await editing.apply({ type: 'delete-pages', names })))
        this.board.deselect();
      return;
    }
    const isSelected = ({ to }: { to: number }): boolean => graph?.nodes[to]?.name === link.to;
    const { entries = [] } = byName.get(link.from)?.links.find(isSelected) ?? {};
    if (entries.length === 0)
      editing.report('That way comes from the map, an action or a turn rule.');
    // The last goes first, so that the indexes of the others still hold.
    for (const index of entries.toReversed()) {
      if (!(await editing.apply({ type: 'remove-link', page: link.from, index }))) return;
    }
    if (entries.length > 0) this.board.select([link.from]);
  }

  async startAt(name: string): Promise<void> {
    await this.board.editing.apply({ type: 'set-field', path: ['$story', 'start'], value: name });
  }

  async move(positions: Positions): Promise<void> {
    const { board, least } = this;
    if (positions.size === 0 || !board.editing.canEdit) return;
    const moved = new Map([...positions].map(([name, at]) => [name, atLeast(at, least)]));
    board.settled = new Map([...board.settled, ...moved]);
    await board.during(() => this.store(moved));
  }

  async tidy(): Promise<void> {
    const focus = this.board.graph?.focus ?? null;
    const json = await request('graph', { focus, withCompass: true });
    if (json === undefined) return;
    const graph = JSON.parse(json) as StoryGraph;
    const positions = await layOut(graph, DAGRE_LIMIT.tidying);
    this.board.suggest(positions, graph.nodes.filter(isPlaceholder));
    await this.move(positions);
  }

  /** Stores these positions, and those of the pages that have none, so that they too stay put. */
  private async store(moved: Positions): Promise<void> {
    const { board } = this;
    // The parts of a long story are laid out one at a time, and would overlap if they were fixed.
    const isWhole = board.graph?.focus === null;
    const entries = (board.graph?.nodes ?? [])
      .filter(
        (node) => board.isMovable(node) && (moved.has(node.name) || (isWhole && !node.position)),
      )
      .map(({ name }) => [name, toStored(board.positionOf(name))] as const);
    if (entries.length === 0) return;
    await board.editing.apply({ type: 'move-pages', positions: Object.fromEntries(entries) });
  }
}
