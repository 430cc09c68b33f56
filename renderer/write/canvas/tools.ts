import Copy from '@lucide/svelte/icons/copy';
import Download from '@lucide/svelte/icons/download';
import FilePlus from '@lucide/svelte/icons/file-plus';
import GitBranchPlus from '@lucide/svelte/icons/git-branch-plus';
import Info from '@lucide/svelte/icons/info';
import Link from '@lucide/svelte/icons/link';
import Network from '@lucide/svelte/icons/network';
import Play from '@lucide/svelte/icons/play';
import Scan from '@lucide/svelte/icons/scan';
import Trash from '@lucide/svelte/icons/trash-2';
import ZoomIn from '@lucide/svelte/icons/zoom-in';
import ZoomOut from '@lucide/svelte/icons/zoom-out';
import type { Point } from '../../../shared/util/geometry';
import { request } from '../../state/bridge';
import { allowRepeats } from '../../state/double-click';
import type { Board } from './board.svelte';
import type { CanvasCommands } from './commands';
import { exportSvg } from './export-svg';
import { isPlaceholder } from './marks';
import { areaAround, boundsOf, CARD, cardAt, centreOf, SNAP, stepped } from './space';
import { ZOOM, type CanvasView } from './view.svelte';

// The canvas's buttons and keys. One table drives the toolbar, the keyboard and the legend.

export interface CanvasParts {
  readonly board: Board;
  readonly commands: CanvasCommands;
  readonly view: CanvasView;
  readonly askForLink: (page: string) => void;
  readonly showLegend: () => void;
}

export interface CanvasTool {
  readonly label: string;
  readonly icon: typeof Scan;
  /** Ctrl stands for Command too. */
  readonly keys?: string;
  readonly named?: boolean;
  readonly disabled?: boolean;
  readonly onclick: () => void;
}

/** Shows the whole story, or as much as fits round the selected page at a zoom of `least`. */
export function fit({ board, view }: CanvasParts, least?: number): void {
  const { name = '' } = board.current ?? board.graph?.nodes[0] ?? {};
  const bounds = boundsOf([...board.settled.values()].map(cardAt));
  view.fit(bounds, cardAt(board.positionOf(name)), least);
}

/** The tools that edit the story, and then those that do not. */
export function toolsOf(parts: CanvasParts): CanvasTool[][] {
  const { board, commands, view, askForLink } = parts;
  const { graph, current, editing, link, selectedPages } = board;
  const { noun = 'page', kind } = graph ?? {};
  const page = editing.canEdit && current && !isPlaceholder(current) ? current.name : null;
  const onPage = (act: (name: string) => unknown): Pick<CanvasTool, 'disabled' | 'onclick'> => ({
    disabled: page === null,
    onclick: () => page !== null && act(page),
  });
  const zoomBy = (factor: number) => (): void => {
    allowRepeats();
    view.zoomBy(factor);
  };
  const edits: CanvasTool[] = [
    {
      ...{ label: `Add a ${noun}`, icon: FilePlus, keys: 'Shift+Enter', named: true },
      disabled: !editing.canEdit,
      onclick: () => void commands.add({}, areaAround(centreOf(view.area), CARD)),
    },
    {
      ...{ label: `Add a linked ${noun}`, icon: GitBranchPlus, keys: 'Ctrl+Enter' },
      ...onPage(kind === 'compass' ? askForLink : (name) => commands.addLinked(name)),
    },
    { label: 'Link to…', icon: Link, keys: 'Ctrl+J', ...onPage(askForLink) },
    {
      label: 'Duplicate',
      icon: Copy,
      keys: 'Ctrl+D',
      ...onPage((name) => commands.duplicate(name)),
    },
    {
      label: 'Start here',
      icon: Play,
      keys: 'Ctrl+B',
      ...onPage((name) => commands.startAt(name)),
    },
    {
      ...{ label: 'Delete', icon: Trash, keys: 'Delete' },
      disabled: !editing.canEdit || (!link && selectedPages.length === 0),
      onclick: () => void commands.remove(),
    },
    {
      ...{ label: 'Tidy', icon: Network, named: true },
      disabled: !editing.canEdit || kind === 'map',
      onclick: () => void commands.tidy().then(() => fit(parts, ZOOM.readable)),
    },
  ];
  const save = (): void => void (graph && request('exportGraph', exportSvg(graph, board.settled)));
  return [
    edits,
    [
      { label: 'Zoom out', icon: ZoomOut, keys: '-', onclick: zoomBy(1 / ZOOM.step) },
      { label: 'Zoom in', icon: ZoomIn, keys: '=', onclick: zoomBy(ZOOM.step) },
      { label: 'Fit the whole story', icon: Scan, keys: '0', onclick: () => fit(parts) },
      { label: 'Export as SVG', icon: Download, onclick: save },
      { label: 'Legend and keys', icon: Info, onclick: parts.showLegend },
    ],
  ];
}

/** The keys that have no button, for the legend. */
export const OTHER_KEYS = [
  { keys: 'Arrows', label: 'Select the nearest that way' },
  { keys: 'Shift+Arrows', label: 'Move what is selected' },
  { keys: 'Space', label: 'Select each link in turn' },
  { keys: 'Enter', label: 'Write on its card, or create it' },
  { keys: 'Escape', label: 'Leave the card, or select nothing' },
  { keys: 'Shift+drag', label: 'Select several' },
];

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The node that is nearest to `from` in a direction. Distance to the side counts double. */
function nearest({ settled }: Board, from: Point, step: Point): string | undefined {
  let best: { name?: string; cost: number } = { cost: Infinity };
  for (const [name, { x, y }] of settled) {
    const ahead = (x - from.x) * step.x + (y - from.y) * step.y;
    const cost = ahead + 2 * Math.abs((x - from.x) * step.y + (y - from.y) * step.x);
    if (ahead > 0 && cost < best.cost) best = { name, cost };
  }
  return best.name;
}

/** Does what a key means on the canvas, and says whether it means anything. */
export function pressKey(parts: CanvasParts, event: KeyboardEvent): boolean {
  const { board, commands } = parts;
  const { graph, current, link, selected, editing } = board;
  const key =
    event.key === 'Backspace' ? 'Delete' : event.key.replace(/^.$/, (it) => it.toUpperCase());
  const held = [event.ctrlKey || event.metaKey ? 'Ctrl+' : '', event.altKey ? 'Alt+' : ''].join('');
  const keys = `${held}${event.shiftKey ? 'Shift+' : ''}${key}`;
  const tool = toolsOf(parts)
    .flat()
    .find((each) => each.keys === keys);
  const [step, from] = [held ? undefined : ARROWS[key], link?.from ?? selected[0]];
  if (tool) {
    if (!tool.disabled) tool.onclick();
  } else if (step && event.shiftKey) {
    const pages = board.selectedPages.filter((node) => board.isMovable(node));
    const by = { x: 2 * SNAP, y: 2 * SNAP };
    void commands.move(
      new Map(pages.map(({ name }) => [name, stepped(board.positionOf(name), step, by)])),
    );
  } else if (step) {
    const isOnPage = from !== undefined && board.byName.has(from);
    const name = isOnPage ? nearest(board, board.positionOf(from), step) : graph?.nodes[0]?.name;
    if (name !== undefined) board.select([name]);
  } else if (keys === ' ' && from !== undefined) {
    const targets = board.byName.get(from)?.links.map(({ to }) => graph?.nodes[to]?.name) ?? [];
    const to = targets[targets.indexOf(link?.to) + 1];
    board.select(to === undefined ? [from] : [], to === undefined ? undefined : { from, to });
  } else if (keys === 'Enter') {
    if (current && isPlaceholder(current)) void commands.fill(current);
    else editing.showCard();
  } else if (keys === 'Escape') board.deselect();
  else return false;
  return true;
}
