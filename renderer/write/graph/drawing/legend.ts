import { countOf, quoted } from '../../../../shared/util/text/prose';
import type { NodeMark, StoryGraph } from '../../../../shared/edit/graph/graph';
import { drawLine } from './draw-graph';
import { drawBeyond, drawOutline, MARKS } from './draw-node';
import type { Paint, SvgShape } from './shape';

export const SAMPLE = { width: 34, height: 18 } as const;

export interface LegendEntry {
  readonly word: string;
  readonly meaning: string;
  /** Drawn around the origin. */
  readonly sample: readonly SvgShape[];
}

/** The signs that this graph uses. */
export function legendOf({ nodes, edges }: StoryGraph, paint: Paint): LegendEntry[] {
  const used = new Set(nodes.flatMap(({ marks }) => marks));
  const entries: LegendEntry[] = (Object.keys(MARKS) as NodeMark[])
    .filter((mark) => used.has(mark))
    .map((mark) => ({ ...MARKS[mark], sample: drawOutline([mark], SAMPLE, paint) }));

  const line = (isDashed: boolean, arrowAtStart: boolean): SvgShape[] => {
    const ends = [-1, 1].map((side) => ({ x: (side * SAMPLE.width) / 2, y: 0 }));
    const style = { colour: 'line-strong', width: 1.25, arrowAtEnd: true } as const;
    return [drawLine(ends, { ...style, isDashed, arrowAtStart }, paint)];
  };
  if (edges.some(({ forth, back }) => forth && back)) {
    const meaning = 'Each label has the arrow of its own way';
    entries.push({ word: 'Both ways', meaning, sample: line(false, true) });
  }
  if (edges.some(({ forth, back }) => forth?.condition ?? back?.condition)) {
    const meaning = 'Open only while its “if” holds';
    entries.push({ word: 'Condition', meaning, sample: line(true, false) });
  }
  if (nodes.some(({ beyond }) => beyond > 0)) {
    const sample = [drawBeyond(2, { x: 0, y: 0 }, paint)];
    entries.push({ word: 'More', meaning: 'Neighbours that are not drawn', sample });
  }
  return entries;
}

/** How much of the story the graph shows. */
export function captionOf({ nodes, noun, vertexCount, focus }: StoryGraph): string {
  const all = countOf(vertexCount, noun);
  if (focus === null) return all;
  const shown = nodes.filter(({ marks }) => !marks.includes('missing')).length;
  return `${shown} of ${all}, around ${quoted(focus)}`;
}
