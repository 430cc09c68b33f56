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
import { createContext, type ComponentProps } from 'svelte';
import type { Point } from '../../../shared/util/geometry';
import type IconButton from '../../common/IconButton.svelte';
import { request } from '../../state/bridge';
import { allowRepeats } from '../../state/double-click';
import type { Board } from './board.svelte';
import type { CanvasCommands } from './commands';
import { exportSvg } from './export-svg';
import { isPlaceholder } from './marks';
import { areaAround, CARD, centreOf, SNAP, stepped } from './space';
import { ZOOM, type CanvasView } from './view.svelte';

// The canvas's buttons and keys. One table drives the toolbar, the keyboard and the legend.

export interface CanvasParts {
  readonly board: Board;
  readonly commands: CanvasCommands;
  readonly view: CanvasView;
}

export const [getCanvas, setCanvas] = createContext<CanvasParts>();

type CanvasTool = ComponentProps<typeof IconButton> & { readonly keys: string };

/** In `keys`, Ctrl stands for Command too. */
function tool(
  icon: typeof Scan,
  label: string,
  keys: string,
  act: () => unknown,
  isEnabled = true,
): CanvasTool {
  return { icon, label, keys, onclick: () => void act(), disabled: !isEnabled };
}

/** The tools that edit the story, and then those that do not. */
export function toolsOf({ board, commands, view }: CanvasParts): CanvasTool[][] {
  const { graph, current, link, selectedPages } = board;
  const { noun = 'page', kind } = graph ?? {};
  const name = current?.name ?? '';
  const { canEdit } = board.editing;
  const isOnPage = canEdit && current !== undefined && !isPlaceholder(current);
  const canDelete = canEdit && (link !== undefined || selectedPages.length > 0);
  const add = (): unknown => commands.add({}, areaAround(centreOf(view.area), CARD));
  const askForLink = (): unknown => (board.dialog = 'link');
  const addLinked = kind === 'compass' ? askForLink : (): unknown => commands.addLinked(name);
  const tidy = (): unknown => commands.tidy().then(() => view.fit(ZOOM.readable));
  const save = (): unknown => graph && request('exportGraph', exportSvg(graph, board.settled));
  const zoomBy = (factor: number): void => {
    allowRepeats();
    view.zoomBy(factor);
  };
  const groups: CanvasTool[][] = [
    [
      { ...tool(FilePlus, `Add a ${noun}`, 'Shift+Enter', add, canEdit), named: true },
      tool(GitBranchPlus, `Add a linked ${noun}`, 'Ctrl+Enter', addLinked, isOnPage),
      tool(Link, 'Link to…', 'Ctrl+J', askForLink, isOnPage),
      tool(Copy, 'Duplicate', 'Ctrl+D', () => commands.duplicate(name), isOnPage),
      tool(Play, 'Start here', 'Ctrl+B', () => commands.startAt(name), isOnPage),
      tool(Trash, 'Delete', 'Delete', () => commands.remove(), canDelete),
      { ...tool(Network, 'Tidy', '', tidy, canEdit && kind !== 'map'), named: true },
    ],
    [
      tool(ZoomOut, 'Zoom out', '-', () => zoomBy(1 / ZOOM.step)),
      tool(ZoomIn, 'Zoom in', '=', () => zoomBy(ZOOM.step)),
      tool(Scan, 'Fit the whole story', '0', () => view.fit()),
      tool(Download, 'Export as SVG', '', save),
      tool(Info, 'Legend and keys', '', () => (board.dialog = 'legend')),
    ],
  ];
  return board.editing.isTextOnly ? groups.slice(1) : groups;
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
  const tools = toolsOf(parts).flat();
  const pressed = tools.find((each) => each.keys === keys);
  const [step, from] = [held ? undefined : ARROWS[key], link?.from ?? selected[0]];
  if (pressed) {
    if (!pressed.disabled) pressed.onclick();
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
