import { parseTree, type Node } from 'jsonc-parser';
import type { DraftPath, StoryDraft } from '../../story/draft';
import { occurrences } from '../../text/occurrences';
import type { SourceText } from '../decode';
import type { Entry } from './scan';

interface ParsedEntry {
  readonly entry: Entry;
  readonly value: Node | undefined;
  readonly newlines: Int32Array;
}

/** The parser ends a string at a line break, and would lose its place after a wrapped one. */
function unwrapped(text: string, { start, end, wrapped = [] }: Entry): string {
  let [result, done] = ['', start];
  for (const [from, to] of wrapped) {
    result += text.slice(done, from) + text.slice(from, to).replaceAll('\n', ' ');
    done = to;
  }
  return result + text.slice(done, end);
}

function newlinesIn(source: string): Int32Array {
  let at = -1;
  return new Int32Array(occurrences('\n', source)).map(() => (at = source.indexOf('\n', at + 1)));
}

function parseEntry(text: string, entry: Entry): ParsedEntry {
  const source = `{${text.slice(entry.start, entry.end)}}`;
  return {
    entry,
    value: parseTree(`{${unwrapped(text, entry)}}`)?.children?.[0]?.children?.[1],
    newlines: newlinesIn(source),
  };
}

function countBelow(sorted: Int32Array, limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

const propertiesByObject = new WeakMap<Node, Map<unknown, Node>>();

/** Indexed, or an object with a fault in every field would take quadratic time. The last wins. */
function propertyOf(object: Node, key: string): Node | undefined {
  const properties =
    propertiesByObject.get(object) ??
    new Map<unknown, Node>(object.children?.map((child) => [child.children?.[0]?.value, child]));
  propertiesByObject.set(object, properties);
  return properties.get(key);
}

/** The line of as much of the path as the text has. */
function lineOf({ entry, value, newlines }: ParsedEntry, path: DraftPath): number {
  let [node, offset] = [value, 0];
  for (const step of path) {
    // A lone value that was read as a list of one has no entry to step into.
    if (!node || node.type !== (typeof step === 'number' ? 'array' : 'object')) break;
    const child = typeof step === 'number' ? node.children?.[step] : propertyOf(node, step);
    offset = child?.offset ?? offset;
    node = child?.type === 'property' ? child.children?.[1] : child;
  }
  return entry.line + countBelow(newlines, offset);
}

/** Positions cost more than parsing does, so they are found only when a diagnostic needs one. */
export function jsonLocator(
  { file, text }: SourceText,
  entries: readonly Entry[],
  nameOf: (key: string) => string,
): StoryDraft['locate'] {
  let byName: Map<string, Entry> | undefined;
  let parsed: ParsedEntry | undefined;
  return ([first, ...rest]) => {
    byName ??= new Map(entries.map((entry) => [nameOf(entry.key), entry]));
    const name = String(first);
    const entry = byName.get(name);
    const vertex = name.startsWith('$') ? null : name;
    if (!entry || rest.length === 0) return { file, line: entry?.line, vertex };
    if (parsed?.entry !== entry) parsed = parseEntry(text, entry);
    return { file, line: lineOf(parsed, rest), vertex };
  };
}
