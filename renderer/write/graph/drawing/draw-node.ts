import type { Point, Size } from '../../../../shared/util/geometry';
import type { GraphNode, NodeMark } from '../../../../shared/edit/graph/graph';
import { NODE } from '../layout/plan';
import { fitted, widthOf } from './lettering';
import { shape, type Colour, type Paint, type SvgShape } from './shape';

interface MarkStyle {
  readonly word: string;
  readonly meaning: string;
  readonly colour: Colour;
}

export const MARKS: Readonly<Record<NodeMark, MarkStyle>> = {
  start: { word: 'Start', meaning: 'Play begins here', colour: 'accent' },
  win: { word: 'Win', meaning: 'An ending that wins', colour: 'good' },
  lose: { word: 'Lose', meaning: 'An ending that loses', colour: 'ink' },
  ending: { word: 'Ending', meaning: 'The game can end here', colour: 'ink' },
  missing: { word: 'Missing', meaning: 'Linked to, but not written', colour: 'danger' },
  unreachable: { word: 'Unreachable', meaning: 'No way here from the start', colour: 'ink-soft' },
  trap: { word: 'Trap', meaning: 'A move made here can ruin the game', colour: 'warning' },
};

function wordsFor(marks: readonly NodeMark[]): string {
  return marks.map((mark) => MARKS[mark].word).join(', ');
}

const NAME_SIZE = 13;
const NOTE_SIZE = 11;
/** Long names tend to differ at the end. */
const NAME_TAIL = 4;
const ROOM = NODE.width - 12;

function box({ width, height }: Size, grow: number, more: SvgShape['attributes']): SvgShape {
  const [w, h] = [width + 2 * grow, height + 2 * grow];
  return shape('rect', { x: -w / 2, y: -h / 2, width: w, height: h, ...more });
}

function textLine(text: string, y: number, fill: string, size: number, weight?: number): SvgShape {
  return shape('text', { y, 'font-size': size, 'font-weight': weight, fill }, text);
}

function octagon({ width, height }: Size, grow: number, more: SvgShape['attributes']): SvgShape {
  const [x, y, cut] = [width / 2 + grow, height / 2 + grow, height / 4];
  const d = `M${cut - x} ${-y}H${x - cut}L${x} ${cut - y}V${y - cut}L${x - cut} ${y}H${cut - x}L${-x} ${y - cut}V${cut - y}Z`;
  return shape('path', { d, ...more });
}

/** Each mark changes the outline in a way of its own, so that marks combine and need no colour. */
export function drawOutline(marks: readonly NodeMark[], size: Size, paint: Paint): SvgShape[] {
  const has = (...any: NodeMark[]): boolean => any.some((mark) => marks.includes(mark));
  const last = marks.at(-1);
  const stroke = paint(last ? MARKS[last].colour : 'line-strong');
  const outline = (grow: number, more: SvgShape['attributes']): SvgShape =>
    has('trap')
      ? octagon(size, grow, more)
      : box(size, grow, { rx: (has('start') ? size.height / 2 : 6) + grow, ...more });
  const outer = outline(0, {
    fill: paint(has('missing', 'unreachable') ? 'paper' : 'raised'),
    stroke,
    'stroke-width': has('start', 'trap') ? 2.5 : last ? 1.5 : 1,
    'stroke-dasharray': has('missing') ? '7 4' : has('unreachable') ? '1.5 3' : undefined,
  });
  return has('win', 'lose', 'ending') ? [outer, outline(-3, { fill: 'none', stroke })] : [outer];
}

export function drawHalo(size: Size, paint: Paint): SvgShape {
  return box(size, 6, {
    rx: 11,
    fill: paint('highlight'),
    stroke: paint('ink'),
    'stroke-width': 1.5,
  });
}

/** A count of the neighbours that are not drawn. */
export function drawBeyond(count: number, { x, y }: Point, paint: Paint): SvgShape {
  const text = `+${count.toLocaleString('en')}`;
  const size = { width: widthOf(text, 10) + 10, height: 16 };
  return shape('g', { transform: `translate(${x} ${y})` }, [
    box(size, 0, { rx: 8, fill: paint('ink-soft') }),
    textLine(text, 3.5, paint('paper'), 10, 600),
  ]);
}

function drawLoop(paint: Paint): SvgShape {
  const d = `M${NODE.width / 2} -9c18 -4 18 16 1 12m5 -3l-5 3l4 5`;
  return shape('path', { d, fill: 'none', stroke: paint('line-strong'), 'stroke-width': 1.25 });
}

export function drawNode(node: GraphNode, { x, y }: Point, paint: Paint): SvgShape {
  const { name, marks, beyond } = node;
  const last = marks.at(-1);
  const gist = node.title ?? node.text;
  // Marks take the place of the gist, without which a numbered room would be a bare number.
  const heading = last && /^\d+$/.test(name) ? `${name} ${gist}` : name;
  const nameSize = widthOf(heading, NAME_SIZE) > ROOM ? NOTE_SIZE : NAME_SIZE;
  const shownName = fitted(heading, nameSize, ROOM, heading === name ? NAME_TAIL : 0);
  const note = fitted(last ? wordsFor(marks) : gist, NOTE_SIZE, ROOM);
  const corner = { x: NODE.width / 2 - 8, y: NODE.height / 2 };
  return shape('g', { transform: `translate(${x} ${y})`, 'data-vertex': name }, [
    shape('title', {}, name),
    ...drawOutline(marks, NODE, paint),
    ...(node.linksToItself ? [drawLoop(paint)] : []),
    textLine(shownName, -3, paint('ink'), nameSize, 600),
    textLine(note, 13, paint(last ? MARKS[last].colour : 'ink-soft'), NOTE_SIZE, last && 600),
    ...(beyond > 0 ? [drawBeyond(beyond, corner, paint)] : []),
  ]);
}
