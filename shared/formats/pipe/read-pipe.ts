import { LIMITS } from '../../limits';
import { diagnose, failure, type Diagnostic, type Failure } from '../../story/diagnostics';
import type { StoryDraft, VertexDraft } from '../../story/draft';
import { ProblemList } from '../../story/problem-list';
import { cleanName } from '../../text/clean';
import { CAPACITY, Tally } from '../capacity';
import { readHeading } from '../heading';
import { continued, linesOf, type Line, type Reading, type Sources } from '../reader';

const PIECES_TRIED = [4, 3, 2];
const ENOUGH_TO_REFUSE = CAPACITY['links from one vertex'] + 1;

/** A line that cannot be read, and the lines that continue it. */
interface LeftOut {
  readonly line: number;
  readonly bars: 1 | 2;
  length: number;
}

function reportLeftOut(file: string, { line, bars, length }: LeftOut): Diagnostic {
  const at = { file, line };
  return bars === 1 ? diagnose('one-bar', at, line, length) : diagnose('unnamed-vertex', at);
}

function locatorOf(file: string, vertices: readonly VertexDraft[]): StoryDraft['locate'] {
  let lines: Map<unknown, number> | undefined;
  return ([vertex]) => {
    lines ??= new Map(vertices.map(({ name, line }) => [name, line]));
    return { file, line: lines.get(vertex), vertex: String(vertex) };
  };
}

/** A name may hold a comma, so pieces that mean nothing apart are tried together. */
function rejoinNames(vertices: readonly VertexDraft[]): void {
  const keyOf = (name: string): string => name.split(',').map(cleanName).join(',');
  const withCommas = vertices.filter(({ name }) => name.includes(','));
  if (withCommas.length === 0) return;
  const byKey = new Map(withCommas.map(({ name }) => [keyOf(name), name]));
  const names = new Set(vertices.map(({ name }) => name));
  for (const { fields } of vertices) {
    const pieces = (fields.adjacent ?? []).filter((piece) => typeof piece === 'string');
    fields.adjacent = [];
    for (let at = 0; at < pieces.length;) {
      const runs = PIECES_TRIED.map((length) => pieces.slice(at, at + length));
      const run = runs.find(
        (each) => byKey.has(keyOf(each.join())) && !each.every((one) => names.has(cleanName(one))),
      );
      fields.adjacent.push((run ? byKey.get(keyOf(run.join())) : pieces[at]) ?? '');
      at += run?.length ?? 1;
    }
  }
}

/** `NAME| NEXT, NEXT| text`, a vertex a line. */
export function readPipe({ main: { file, text } }: Sources): Reading | Failure {
  const heading: Line[] = [];
  const vertices: VertexDraft[] = [];
  const leftOut: LeftOut[] = [];
  const tally = new Tally(file);
  let open: VertexDraft | LeftOut | null = null;

  for (const line of linesOf(text)) {
    const first = line.text.indexOf('|');
    if (first < 0) {
      if (!open) heading.push(line);
      else if ('fields' in open) open.fields.text = continued(open.fields.text ?? '', line);
      else open.length++;
      continue;
    }
    const second = line.text.indexOf('|', first + 1);
    const name = cleanName(line.text.slice(0, first));
    if (second < 0 || name === '') {
      open = { line: line.number, bars: second < 0 ? 1 : 2, length: 1 };
      if (leftOut.push(open) > LIMITS.vertices) {
        return failure('too-many-vertices', { file, line: line.number });
      }
    } else {
      const adjacent = line.text.slice(first + 1, second).split(',', ENOUGH_TO_REFUSE);
      const isEnding = adjacent.length === 1 && adjacent[0]?.trim() === '';
      const excess = tally.addVertex(line.number, isEnding ? 0 : adjacent.length);
      if (excess) return excess;
      const fields = { adjacent, text: line.text.slice(second + 1).trimStart() };
      open = { name, line: line.number, fields };
      vertices.push(open);
    }
  }

  if (vertices.length === 0) {
    const hint = 'A page is one line with two bars, such as: START| NEXT, OTHER| Its text.';
    return failure('no-story', { file, line: leftOut[0]?.line }, hint);
  }
  rejoinNames(vertices);
  const locate = locatorOf(file, vertices);
  const problems = new ProblemList();
  for (const block of leftOut) problems.push(reportLeftOut(file, block));
  return {
    draft: { settings: readHeading(heading), items: [], map: null, vertices, locate },
    diagnostics: problems.all(),
  };
}
