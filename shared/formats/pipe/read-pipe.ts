import { LIMITS } from '../../util/limits';
import { diagnose, failure, ProblemList, type Failure } from '../../story/diagnostics';
import type { VertexDraft } from '../../story/draft';
import { cleanName } from '../../util/text/clean';
import { CAPACITY, Tally } from '../capacity';
import { WEAK_EVIDENCE, type Format } from '../format';
import { continued, linesOf, locatorOf, readHeading } from '../reader';
import type { SourceLine, ReadResult, Sources } from '../reader';

const PIECES_TRIED = [4, 3, 2];
const ENOUGH_TO_REFUSE = CAPACITY['links from one page'] + 1;

export interface PipeLine {
  /** `null` if the line lacks its name or its second bar, and so is left out of the story. */
  readonly name: string | null;
  /** The offsets of the two bars. A missing second bar is placed at the end of the line. */
  readonly first: number;
  readonly second: number;
  /** The text between the bars, split at each comma. */
  readonly pieces: string[];
}

/** What other keyboards type for a comma and a bar. */
export const COMMAS = [',', '，', '、', '،', '､'];
const COMMA = new RegExp(`[${COMMAS.join('')}]`);
const BARS = '|｜¦│丨';
/** Look-alike bars also occur in prose, so they count only as a pair, after what could be a name. */
const OTHER_BARS = new RegExp(`^([^${BARS}。！？《]{1,80})[${BARS}]([^${BARS}。！？《]*)[${BARS}]`);

/** Where the first two bars are, or -1. */
function barsIn(line: string): [first: number, second: number] {
  const first = line.indexOf('|');
  const second = first < 0 ? -1 : line.indexOf('|', first + 1);
  const [, name, links = ''] = (second < 0 && OTHER_BARS.exec(line)) || [];
  return name === undefined ? [first, second] : [name.length, name.length + 1 + links.length];
}

/** Splits `NAME| NEXT, NEXT| text`. A line with no bar continues the one above, and gives `null`. */
export function splitLine(line: string): PipeLine | null {
  const [first, found] = barsIn(line);
  if (first < 0) return null;
  const second = found < 0 ? line.length : found;
  const name = (found >= 0 && cleanName(line.slice(0, first))) || null;
  const links = line.slice(first + 1, second);
  // Cutting at a plain comma is several times as quick.
  const pieces = links.split(/[^ -~]/.test(links) ? COMMA : ',', ENOUGH_TO_REFUSE);
  return { name, first, second, pieces };
}

/** Groups pieces into links, rejoining those that `nameFor` knows only as one name with commas in it. */
export function linksOf(
  pieces: readonly string[],
  nameFor: (run: readonly string[]) => string | undefined,
): { name: string; written: string }[] {
  const isLink = (run: readonly string[]): boolean =>
    nameFor(run) !== undefined && run.some((one) => nameFor([one]) === undefined);
  const links = [];
  for (let at = 0; at < pieces.length;) {
    const runs = PIECES_TRIED.map((length) => pieces.slice(at, at + length));
    const run = runs.find(isLink) ?? pieces.slice(at, at + 1);
    links.push({ name: nameFor(run) ?? run.join(), written: run.join() });
    at += run.length;
  }
  return links;
}

/** A line that cannot be read, and the lines that continue it. */
interface LeftOut {
  readonly line: number;
  readonly bars: 1 | 2;
  length: number;
}

/** Rejoins the links that were split at a comma inside a vertex's name. */
function rejoinNames(vertices: readonly VertexDraft[]): void {
  if (!vertices.some(({ name }) => COMMA.test(name))) return;
  const keyOf = (run: readonly string[]): string => run.map(cleanName).join();
  const byKey = new Map(vertices.map(({ name }) => [keyOf(name.split(COMMA)), name]));
  for (const { fields } of vertices) {
    const pieces = (fields.adjacent ?? []).filter((piece) => typeof piece === 'string');
    fields.adjacent = linksOf(pieces, (run) => byKey.get(keyOf(run))).map(({ name }) => name);
  }
}

/** Reads pipe text, in which each vertex is a line of the form `NAME| NEXT, NEXT| text`. */
function readPipe({ main: { file, text } }: Sources): ReadResult | Failure {
  const heading: SourceLine[] = [];
  const vertices: VertexDraft[] = [];
  const leftOut: LeftOut[] = [];
  const tally = new Tally(file);
  let open: VertexDraft | LeftOut | null = null;

  for (const line of linesOf(text)) {
    const split = splitLine(line.text);
    if (!split) {
      if (!open) heading.push(line);
      else if ('fields' in open) open.fields.text = continued(open.fields.text ?? '', line);
      else open.length++;
      continue;
    }
    const { name, second, pieces: adjacent } = split;
    if (name === null) {
      open = { line: line.number, bars: second === line.text.length ? 1 : 2, length: 1 };
      if (leftOut.push(open) > LIMITS.vertices) {
        return failure('too-many-vertices', { file, line: line.number });
      }
    } else {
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
  for (const { line, bars, length } of leftOut) {
    const at = { file, line };
    problems.push(
      bars === 1 ? diagnose('one-bar', at, line, length) : diagnose('unnamed-vertex', at, 'page'),
    );
  }
  return {
    draft: { settings: readHeading(heading), items: [], map: null, vertices, locate },
    diagnostics: problems.all(),
  };
}

function evidence(opening: string): number {
  const vertex = new RegExp(`^[ \\t]*[^${BARS}\\s](?:[^${BARS}\\n]*[${BARS}]){2}`, 'gm');
  return opening.match(vertex)?.length ?? (opening.includes('|') ? WEAK_EVIDENCE / 2 : 0);
}

export const PIPE_FORMAT: Format = {
  extensions: ['txt', 'story'],
  evidence,
  read: readPipe,
};
