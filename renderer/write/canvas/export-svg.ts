import type { GraphNode, StoryGraph } from '../../../shared/edit/graph/graph';
import type { Point } from '../../../shared/util/geometry';
import { clip } from '../../../shared/util/text/prose';
import {
  curveBetween,
  drawLinks,
  LABEL,
  labelLines,
  pathsOf,
  pointOn,
  sizeOfLabel,
} from './curves';
import type { Positions } from './layout';
import { captionOf, isEndingNode, MARKS } from './marks';
import { areaAround, boundsOf, CARD, cardAt, grown, type Area } from './space';

/** The light theme's colours, which suit paper whatever the theme on screen. */
const INKS = {
  ...{ paper: '#fbf9f4', card: '#ffffff', line: '#8d8373', ink: '#26221d', 'ink-soft': '#655d52' },
  ...{ accent: '#9c4026', good: '#33673f', danger: '#a3281f', warning: '#7c5400' },
};
const MARGIN = 32;
const ROW = 20;
/** XML has no way to write these, not even escaped. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function escaped(text: string): string {
  return text.replace(NOT_XML, '\ufffd').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function tag(name: string, attributes: object, ...content: string[]): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escaped(String(value))}"`,
  );
  return `<${name}${pairs.join('')}>${content.join('')}</${name}>\n`;
}

function words(text: string, at: Point, more: object = {}): string {
  return tag('text', { ...at, fill: INKS.ink, ...more }, escaped(text));
}

function drawCard(node: GraphNode, position: Point): string {
  const { name, text, marks } = node;
  const last = marks.at(-1);
  const ink = INKS[last ? MARKS[last].ink : 'line'];
  const isDashed = marks.includes('missing') || marks.includes('unreachable');
  const outline = {
    rx: 8,
    fill: INKS.card,
    stroke: ink,
    'stroke-dasharray': isDashed ? '6 4' : 'none',
  };
  const lines = text.match(/\S.{0,23}(?=\s|$)|\S{24}/gu)?.slice(0, last ? 2 : 3) ?? [];
  // An inner `svg` clips its words, however wide the reader's font makes them.
  const inside = tag(
    'svg',
    { ...position, width: CARD.width - 4, height: CARD.height },
    words(clip(name, 20), { x: 9, y: 22 }, { 'font-size': 14, 'font-weight': 600 }),
    ...lines.map((line, row) =>
      words(line, { x: 9, y: 42 + 16 * row }, { fill: INKS['ink-soft'] }),
    ),
    words(
      marks.map((mark) => MARKS[mark].word).join(', '),
      { x: 9, y: 84 },
      { fill: ink, 'font-weight': 600 },
    ),
  );
  const boxes = (isEndingNode(node) ? [0, -3] : [0]).map((by) => grown(cardAt(position), by));
  const outlines = boxes.map((box) => tag('rect', { ...box, ...outline }));
  return tag('g', { 'data-vertex': name }, tag('title', {}, escaped(name)), ...outlines, inside);
}

/** A picture of the canvas that needs no other file, with a legend of the marks that it uses. */
export function exportSvg(graph: StoryGraph, positions: Positions): string {
  const nodes = graph.nodes.filter(({ marks }) => !marks.includes('empty'));
  const at = (name: string): Point => positions.get(name) ?? { x: 0, y: 0 };
  const pairs = nodes.flatMap((node) => node.links.map((link) => [node, link] as const));
  const areas: Area[] = nodes.map(({ name }) => cardAt(at(name)));
  const [lines, labels]: [string[], string[]] = [[], []];
  for (const link of drawLinks(graph.nodes, pairs, positions)) {
    const curve = curveBetween(at(link.from), at(link.to), link.bend);
    const { line, arrow } = pathsOf(curve, link.door);
    const stroke = { stroke: INKS.line, 'stroke-dasharray': link.condition ? '6 4' : 'none' };
    lines.push(
      tag('path', { d: line, fill: 'none', ...stroke }),
      tag('path', { d: arrow, fill: INKS.line }),
    );
    const [middle, texts] = [pointOn(curve, link.labelAt), labelLines(link)];
    const box = areaAround(middle, sizeOfLabel(texts));
    areas.push(box, { ...pointOn(curve, 0.5), width: 0, height: 0 });
    labels.push(tag('rect', { ...box, fill: INKS.paper }));
    texts.forEach((text, row) => {
      const place = { x: middle.x, y: box.y + 13 + row * LABEL.line };
      labels.push(words(clip(text, 26), place, { 'text-anchor': 'middle' }));
    });
  }

  const used = new Set(nodes.flatMap(({ marks }) => marks));
  const legend = [...used].map((mark) => `${MARKS[mark].word}: ${MARKS[mark].meaning}`);
  const { x, y, width, height } = boundsOf(areas);
  const wide = Math.max(width, 12 * graph.title.length, 360);
  const page = grown(
    { x, y: y - 3 * ROW, width: wide, height: height + (legend.length + 4) * ROW },
    MARGIN,
  );
  const size = { width: Math.ceil(page.width), height: Math.ceil(page.height) };
  const font = { 'font-family': 'Inter, Helvetica, Arial, sans-serif', 'font-size': 12 };
  const viewBox = [page.x, page.y, page.width, page.height].join(' ');
  const content = [
    tag('title', {}, escaped(graph.title)),
    tag('rect', { ...page, fill: INKS.paper }),
    words(graph.title, { x, y: y - 2.5 * ROW }, { 'font-size': 20 }),
    words(captionOf(graph), { x, y: y - 1.5 * ROW }),
    ...lines,
    ...nodes.map((node) => drawCard(node, at(node.name))),
    ...labels,
    ...legend.map((line, row) => words(line, { x, y: y + height + (row + 2) * ROW })),
  ].join('');
  const svg = tag(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', ...size, viewBox, ...font },
    content,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${svg}`;
}
