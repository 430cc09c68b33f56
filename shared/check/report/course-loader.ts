import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import type { FormatId } from '../../formats/formats';
import { describeFault } from '../../formats/json/read-json';
import { splitLine } from '../../formats/pipe/read-pipe';
import { attempt } from '../../util/attempt';
import { occurrences } from '../../util/text/occurrences';
import { countOf, quoted } from '../../util/text/prose';

// Students read their stories with a short Python loader, which forgives far less than Wayfork does.
// This file works out what that loader would make of a file, so it sees the bytes uncleaned.

/** Something that the loader would drop, or stop at. `line` is `null` if no one line is to blame. */
interface LoaderFault {
  readonly line: number | null;
  readonly why: string;
}

interface NameOnLine {
  readonly name: string;
  readonly line: number;
}

interface LoaderPage extends NameOnLine {
  /** `null` for a page that has a fault already, so that the links to it are not blamed too. */
  readonly links: readonly NameOnLine[] | null;
}

type Blame = (line: number | null, why: string) => void;

const BOM = '\ufeff';
const RESAVE = 'Save the file as UTF-8 without a byte order mark (BOM).';
/** What Python's `strip` removes. Unlike `trim`, it leaves a byte order mark. */
const SPACE = /[\p{White_Space}\x1c-\x1f]/u; // eslint-disable-line no-control-regex
const VISIBLE = /[^\s\p{C}]/u;
/** `json.load` takes NaN and Infinity. Strings are matched too, so that their insides are skipped. */
const STRING_OR_NAN = /("[^"\\]*(?:\\.[^"\\]*)*")|NaN|-?Infinity/g;

function strip(text: string): string {
  let [from, to] = [0, text.length];
  while (from < to && SPACE.test(text.charAt(from))) from++;
  while (from < to && SPACE.test(text.charAt(to - 1))) to--;
  return text.slice(from, to);
}

function pipePages(text: string, blame: Blame): LoaderPage[] {
  const pages: LoaderPage[] = [];
  text.split('\n').forEach((written, at) => {
    const [line, parts] = [at + 1, written.split('|')];
    const [name = '', list = ''] = parts.slice(0, 2).map(strip);
    const drop = (why: string, meant: string): void => {
      blame(line, why);
      pages.push({ name: meant.replaceAll(BOM, '').trim(), line, links: null });
    };
    if (parts.length === 3 && name.includes(BOM)) {
      drop(
        `The loader takes a hidden byte order mark for part of this page's name. ${RESAVE}`,
        name,
      );
    } else if (parts.length === 3) {
      // The loader skips empty pieces before it strips them, so "A, ,B" has three links.
      const names = list.split(',').filter(Boolean).map(strip);
      pages.push({ name, line, links: names.map((each) => ({ name: each, line })) });
    } else if (parts.length > 1 || splitLine(written)) {
      const fix = parts.length > 3 ? 'Take the extra ones out.' : 'Write NAME| LINKS| Its text.';
      const why = `The loader drops this line, because it has ${countOf(parts.length - 1, 'bar')} (|) and a page needs exactly two. ${fix}`;
      drop(why, splitLine(written)?.name ?? name);
    } else if (pages.length > 0 && VISIBLE.test(written)) {
      // Above the first page, such a line is a title, and play loses nothing without it.
      const page = quoted(pages.at(-1)?.name ?? '');
      blame(
        line,
        `The loader drops this line, because a page must be one line. Join it to ${page}.`,
      );
    }
  });
  return pages;
}

function syntaxFault(text: string, { error, offset, length }: ParseError): [number, string] {
  const [name, symbol] = [printParseErrorCode(error), text.slice(offset, offset + length)];
  const before = text.slice(0, offset).trimEnd();
  if (/^[\]}]/.test(symbol) && before.endsWith(','))
    return [before.length - 1, 'no comma may follow the last entry'];
  if (/^[/#]/.test(symbol)) return [offset, 'JSON has no comments'];
  if (name === 'InvalidCharacter') return [offset, 'a tab inside quotes must be written as \\t'];
  if (name === 'UnexpectedEndOfString') return [offset, 'quotes must close on the same line'];
  return [offset, describeFault(name, symbol)];
}

/** Gives `null` if the loader gets no pages at all. */
function jsonPages(written: string, blame: Blame): LoaderPage[] | null {
  const text = written.replace(STRING_OR_NAN, (_, string?: string) => string ?? 'null');
  // Places are asked for in the order of the file, so each line is counted once.
  let [counted, lines] = [0, 1];
  const lineAt = (offset: number): number => {
    lines += occurrences('\n', text.slice(counted, offset));
    counted = offset;
    return lines;
  };
  const nameAt = ({ value, offset }: Node): NameOnLine => ({
    name: String(value),
    line: lineAt(offset),
  });
  const errors: ParseError[] = [];
  const root = attempt(() => parseTree(text, errors, { disallowComments: true }));
  if (text.startsWith(BOM)) {
    blame(1, `json.load stops at a hidden byte order mark. ${RESAVE}`);
  } else if (errors[0]) {
    const [offset, why] = syntaxFault(text, errors[0]);
    blame(lineAt(offset), `json.load stops here: ${why}.`);
  } else if (root?.type !== 'object') {
    blame(1, 'The loader needs one { } that holds every page by its name.');
  } else {
    const entries = (root.children ?? []).map(({ children: [key = root, page] = [] }) => {
      const field = (name: string): Node | undefined =>
        page?.children?.findLast(
          ({ type, children }) => type === 'property' && children?.[0]?.value === name,
        )?.children?.[1];
      const [words, list] = [field('text'), field('adjacent')];
      const names = list?.type === 'array' ? list.children : undefined;
      const isList = names?.every(({ type }) => type === 'string');
      const lacks = words?.type !== 'string' ? '"text"' : !isList && 'list of names in "adjacent"';
      return { ...nameAt(key), links: lacks ? null : (names ?? []).map(nameAt), lacks };
    });
    for (const { name, line, lacks } of new Map(entries.map((each) => [each.name, each])).values())
      if (lacks)
        blame(
          line,
          `The loader takes ${quoted(name)} for a page, and stops because it has no ${lacks}.`,
        );
    return entries;
  }
  return null;
}

function blameNames(pages: readonly LoaderPage[], blame: Blame): void {
  const meant = new Set(pages.map(({ name }) => name));
  const kept = new Map(pages.filter(({ links }) => links).map((page) => [page.name, page]));
  if (!meant.has('START'))
    blame(null, 'The game begins at START, and no page has exactly that name.');
  for (const { name, line, links } of pages) {
    const last = kept.get(name);
    if (links && last?.links !== links) {
      blame(
        line,
        `The loader drops this ${quoted(name)} for the one on line ${last?.line}. Rename one.`,
      );
      continue;
    }
    for (const link of links ?? []) {
      if (meant.has(link.name)) continue;
      const why = link.name
        ? `No page is named exactly ${quoted(link.name)}, so the game stops if it is chosen. Add the page, or match its spelling and capitals.`
        : 'The loader finds a link with no name here. Take out the extra comma.';
      blame(link.line, why);
    }
  }
}

const PAGES_IN: Partial<Record<FormatId, typeof jsonPages>> = { pipe: pipePages, json: jsonPages };

/** Python reads `\r\n` and `\r` as `\n`, and ends a line at nothing else. */
function decode(bytes: Uint8Array, fatal: boolean): string {
  return new TextDecoder('utf-8', { fatal, ignoreBOM: true }).decode(bytes).replace(/\r\n?/g, '\n');
}

/** All that the assignment's loader would drop or stop at, in the order of the file. */
export function loaderFaults(bytes: Uint8Array, format: FormatId): LoaderFault[] {
  const pagesIn = PAGES_IN[format];
  if (!pagesIn) return [{ line: null, why: 'The loader reads only pipe text and JSON.' }];
  const text = attempt(() => decode(bytes, true));
  if (text === undefined) {
    const [readable = ''] = decode(bytes, false).split('\ufffd', 1);
    const why = `Python stops at a character here that is not UTF-8. ${RESAVE}`;
    return [{ line: occurrences('\n', readable) + 1, why }];
  }
  const faults: LoaderFault[] = [];
  const blame: Blame = (line, why) => faults.push({ line, why });
  const pages = pagesIn(text, blame);
  if (pages) blameNames(pages, blame);
  return faults.sort((a, b) => (a.line ?? Infinity) - (b.line ?? Infinity));
}
