import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import type { StoryDraft } from '../../story/draft';
import type { SourceText } from '../decode';
import type { Entry } from './scan';

interface ParsedEntry {
  readonly entry: Entry;
  readonly value: Node | undefined;
  readonly newlines: readonly number[];
}

function parseEntry(text: string, entry: Entry): ParsedEntry {
  const source = `{${text.slice(entry.start, entry.end)}}`;
  return {
    entry,
    value: parseTree(source)?.children?.[0]?.children?.[1],
    newlines: Array.from(source.matchAll(/\n/g), ({ index }) => index),
  };
}

function countBelow(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

function lineOf({ entry, value, newlines }: ParsedEntry, path: (string | number)[]): number {
  for (let length = path.length; value && length > 0; length--) {
    const node = findNodeAtLocation(value, path.slice(0, length));
    const start = node?.parent?.type === 'property' ? node.parent : node;
    if (start) return entry.line + countBelow(newlines, start.offset);
  }
  return entry.line;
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
