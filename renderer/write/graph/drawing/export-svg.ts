import { legendOf, SAMPLE, captionOf } from './legend';
import { drawLabels, drawLines, drawNodes, type GraphScene } from './draw-graph';
import { fitted } from './lettering';
import { shape, type Paint, type SvgShape } from './shape';

const MARGIN = 24;
const HEAD = 56;
const LEGEND_ROW = 26;
const NARROWEST = 420;
const FONTS = 'Inter, Helvetica, Arial, sans-serif';
/** XML has no way to write these, not even escaped. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function escaped(text: string): string {
  return text.replace(NOT_XML, '\ufffd').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function written({ tag, attributes, content }: SvgShape): string {
  const pairs = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? '' : ` ${name}="${escaped(String(value))}"`,
  );
  const inside = typeof content === 'string' ? escaped(content) : content.map(written).join('');
  return `<${tag}${pairs.join('')}${inside === '' ? '/>' : `>${inside}</${tag}>`}\n`;
}

/** A file that needs nothing else: `paint` must give plain colours. */
export function exportSvg(scene: GraphScene, paint: Paint): string {
  const { graph, layout } = scene;
  const legend = legendOf(graph, paint);
  const width = Math.ceil(Math.max(NARROWEST, layout.width));
  const legendTop = Math.ceil(HEAD + layout.height);
  const height = legendTop + legend.length * LEGEND_ROW + MARGIN;

  const words = (text: string, x: number, y: number, size: number): SvgShape =>
    shape(
      'text',
      { x, y, 'font-size': size, 'text-anchor': 'start', fill: paint('ink') },
      fitted(text, size, width - 2 * MARGIN),
    );
  const picture = shape(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      'font-family': FONTS,
      'text-anchor': 'middle',
    },
    [
      shape('title', {}, graph.title),
      shape('rect', { width, height, fill: paint('paper') }),
      words(graph.title, MARGIN, 36, 20),
      words(captionOf(graph), MARGIN, HEAD, 12),
      shape('g', { transform: `translate(${(width - layout.width) / 2} ${HEAD})` }, [
        ...drawLines(scene, paint),
        ...drawLabels(scene, paint),
        ...drawNodes(scene, paint),
      ]),
      ...legend.map(({ word, meaning, sample }, row) => {
        const [x, y] = [MARGIN + SAMPLE.width / 2, legendTop + (row + 0.5) * LEGEND_ROW];
        return shape('g', { transform: `translate(${x} ${y})` }, [
          ...sample,
          words(`${word}: ${meaning}`, SAMPLE.width / 2 + 10, 4, 12),
        ]);
      }),
    ],
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${written(picture)}`;
}
