import * as v from 'valibot';
import { printParseErrorCode, visit } from 'jsonc-parser';
import { attempt } from '../../util/attempt';
import { diagnose, failure, isFailure, ProblemList, type Failure } from '../../story/diagnostics';
import type { VertexDraft, VertexFields } from '../../story/draft';
import { SECTIONS, vertexSchema } from '../../story/schema';
import { controlsOf } from '../../story/build-story';
import { vertexNoun } from '../../story/traits';
import { cleanerFor } from '../../util/text/clean';
import { quoted } from '../../util/text/prose';
import { Tally } from '../capacity';
import type { SourceText } from '../decode';
import { isTwineJson, TWINE_JSON } from '../foreign-files';
import { WEAK_EVIDENCE, type Format } from '../format';
import type { ReadResult, Sources } from '../reader';
import { nameOf } from '../token';
import { foreignLinksIn } from './foreign-links';
import { adviceOn } from './invented-fields';
import { jsonLocator, scanJson, type TopLevelKey } from './scan';
import { isObject } from '../../util/is-object';
import { salvage, type ReportProblem } from './salvage';

const FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'a comma is missing before this line, or a quote inside the text needs a \\',
  ColonExpected: 'a colon is missing after a name',
  PropertyNameExpected: 'a name in double quotes should come here',
  ValueExpected: 'a value is missing',
  CloseBraceExpected: 'a closing } is missing, so the file may be cut short',
  CloseBracketExpected: 'a closing ] is missing, so the file may be cut short',
  EndOfFileExpected: 'there is more text after the last }',
  UnexpectedEndOfString: 'a closing quote is missing',
  UnexpectedEndOfComment: 'a comment is never closed',
  InvalidEscapeCharacter: 'a backslash in text must be written as \\\\',
  InvalidUnicode: '\\u must be followed by four hexadecimal digits',
};

/** Words a parser's error, given the text at which it arose. */
export function describeFault(name: keyof typeof FAULTS, symbol: string): string {
  if (FAULTS[name]) return FAULTS[name];
  if (/^[“”‘’]/.test(symbol)) return 'it has curly quotes where JSON needs straight ones (")';
  if (symbol.startsWith("'")) return 'it has single quotes where JSON needs double ones (")';
  if (/^(True|False|None)$/.test(symbol)) return 'JSON writes true, false and null in lower case';
  if (symbol.startsWith('#')) return 'a comment starts with //, not #';
  return `${quoted(symbol)} does not belong here. Check the quotes and commas around it, and that nothing stands outside the outer { }`;
}

/** Finds where `JSON.parse` gave up, which its own message does not say in every engine. */
export function findSyntaxFault({ file, text }: SourceText): Failure {
  let found = failure('broken-json', { file }, 'check its quotes, commas and brackets');
  const onError: Parameters<typeof visit>[1]['onError'] = (code, offset, length, line) => {
    const name = printParseErrorCode(code);
    // A tab inside a string is not the fault, because `scanJson` escapes it.
    if (name === 'InvalidCharacter') return;
    const fault = describeFault(name, text.slice(offset, offset + length));
    found = failure('broken-json', { file, line: line + 1 }, fault);
    throw new Error('The first fault is enough.');
  };
  attempt((): unknown => visit(text, { onError }, { allowTrailingComma: true }));
  return found;
}

const RESERVED = [...Object.keys(SECTIONS), '$schema'];
const VERTEX_FIELD = /^(text|adjacent|short|ending|monster)$/i;
const NO_STORY =
  'It is JSON, but a story looks like: { "START": { "adjacent": ["NEXT"], "text": "…" } }.';

/** Whether an entry looks like part of a story. This keeps unrelated JSON from opening as blank pages. */
function speaksOfStory(key: string, value: unknown): boolean {
  if (key === '$story' || key === '$map') return true;
  if (!isObject(value)) return false;
  return key === 'START' || Object.keys(value).some((field) => VERTEX_FIELD.test(field));
}

/** A fast path: most vertices are only a text and a list of names, and need no schema validation. */
function isPlainPage(value: Record<string, unknown>): boolean {
  const { text, adjacent } = value;
  return (
    typeof text === 'string' &&
    Array.isArray(adjacent) &&
    adjacent.every((entry) => typeof entry === 'string') &&
    Object.keys(value).length === 2
  );
}

function readFields(value: unknown, name: string, report: ReportProblem): VertexFields | undefined {
  if (isObject(value) && (isPlainPage(value) || v.is(vertexSchema, value))) return value;
  return salvage(vertexSchema, value, [name], report);
}

/** The value of each entry. The earlier of two equal keys has lost its value, so it gets an empty one. */
function takeVertices(root: Record<string, unknown>, entries: readonly TopLevelKey[]): unknown[] {
  const empty = {};
  const take = ({ key }: TopLevelKey): unknown => {
    const value = root[key];
    if (!key.startsWith('$')) root[key] = isObject(value) ? empty : undefined;
    return value;
  };
  return [...entries].reverse().map(take).reverse();
}

function readJson({ main }: Sources): ReadResult | Failure {
  const { file, text } = main;
  const scan = scanJson(main);
  if (isFailure(scan)) return scan;
  const root = attempt((): unknown => JSON.parse(scan.strict));
  if (root === undefined) return findSyntaxFault(main);
  if (isTwineJson(root) && !scan.entries.some(({ key }) => key === 'START'))
    return failure('not-plain-text', { file }, ...TWINE_JSON);
  if (!isObject(root) || !scan.entries.some(({ key }) => speaksOfStory(key, root[key]))) {
    return failure('no-story', { file }, NO_STORY);
  }

  const cleaned = cleanerFor(text);
  const locate = jsonLocator(file, scan);
  const problems = new ProblemList();
  for (const { key, line } of scan.repeatedFields) {
    problems.push(diagnose('duplicate-field', { file, line }, nameOf(key)));
  }
  const report: ReportProblem = (code, path, ...facts) => {
    if (!problems.skips(code)) problems.push(diagnose(code, locate(path), ...facts));
  };

  const tally = new Tally(file);
  const vertices: VertexDraft[] = [];
  const unnamedLines: number[] = [];
  const sectionsSeen = new Set<string>();
  const values = takeVertices(root, scan.entries);
  for (const [at, { key, line }] of scan.entries.entries()) {
    const name = nameOf(key);
    if (name === '') {
      unnamedLines.push(line);
    } else if (name.startsWith('$')) {
      if (!RESERVED.includes(key))
        report('unknown-field', [name], name, () => adviceOn(name, null, [name], RESERVED));
      else if (sectionsSeen.has(key)) report('duplicate-field', [name], name);
      sectionsSeen.add(key);
    } else {
      if (values[at] === undefined) continue;
      const fields = readFields(cleaned(values[at]), name, report);
      if (!fields) continue;
      const excess = tally.addVertex(line, fields.adjacent?.length ?? 0);
      if (excess) return excess;
      vertices.push({ name, line, fields });
    }
  }
  if (vertices.length === 0) return failure('no-story', { file }, NO_STORY);

  const section = <S extends v.GenericSchema>(key: string, schema: S): v.InferOutput<S> =>
    salvage(schema, cleaned(root[key]) ?? null, [key], report);
  const settings = section('$story', SECTIONS.$story) ?? {};
  const items = Object.entries(section('$items', SECTIONS.$items) ?? {});
  const declared = section('$counters', SECTIONS.$counters);
  const counters = declared && Object.entries(declared);
  const map = section('$map', SECTIONS.$map) ?? null;
  const unplayed = scan.hasComments ? ['comments'] : [];
  if ('$schema' in root) unplayed.push('$schema');
  const points = Object.entries(section('$layout', SECTIONS.$layout) ?? {});
  if (points.length > 0) unplayed.push('positions on the canvas');
  // A file with no $ key may be for a loader that takes every key for a vertex, so it gets no $layout.
  const positions =
    sectionsSeen.size > 0
      ? new Map(points.map(([name, [x, y]]) => [nameOf(name), { x, y }]))
      : undefined;
  const draft = { settings, items, counters, map, vertices, locate, unplayed, positions };
  if (unnamedLines.length > 0) {
    // Only the whole draft shows whether its vertices are pages or places.
    const allFields = vertices.map(({ fields }) => fields);
    const noun = vertexNoun({ controls: controlsOf(draft, allFields) });
    for (const line of unnamedLines)
      problems.push(diagnose('unnamed-vertex', { file, line }, noun));
  }
  const valueOf = (name: string): unknown =>
    cleaned(values[scan.entries.findIndex(({ key }) => nameOf(key) === name)]);
  return foreignLinksIn(draft, valueOf) ?? { draft, diagnostics: problems.all() };
}

const COMMENTS = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*/;
const JSON_START = /^(?:\{\s*(?:["'“}/]|\w+\s*:\s*[{["']|$)|\[\s*[{"])/;
const JSON_FIELD = /"(?:text|adjacent)"\s*:/;

function evidence(opening: string): number {
  const start = opening.replace(COMMENTS, '');
  if (JSON_START.test(start)) return Infinity;
  return /^(?:\{|\[[\s\d,[\]]*$)/.test(start) || JSON_FIELD.test(start) ? WEAK_EVIDENCE : 0;
}

export const JSON_FORMAT: Format = {
  extensions: ['json', 'story'],
  evidence,
  read: readJson,
  positionText: /(?:,\s*)?"\$layout"\s*:\s*\{[^{}]*\}/g,
};
