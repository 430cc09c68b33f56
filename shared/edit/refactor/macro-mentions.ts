import { quotedSpeller, rangeOf } from '../../formats/respell';
import { lineFinder } from '../../formats/reader';
import type { Token } from '../../formats/token';
import { harlowe } from '../../languages/harlowe/harlowe';
import type { StoryDraft } from '../../story/draft';
import { cleanText } from '../../util/text/clean';
import { clip } from '../../util/text/prose';

/** A macro or script line that may hold a passage's name, which Rename leaves to the author. */
export interface PossibleMention {
  /** Left out for the story's main file. */
  readonly file?: string;
  readonly line: number;
  readonly source: string;
}

const LONGEST_SOURCE = 160;
/** A string that is joined to another or looked for in another, and so may be part of a name. */
const PIECE = String.raw`(?<=(?:\+|contains) {0,9})["'](?<end>[^"'\n]{2,80})["']|["'](?<start>[^"'\n]{2,80})["'](?= {0,9}\+)`;

/** Matches a name in quotes, at the end of a link, or alone in a SugarCube macro, but not `"start":`. */
function patternFor(names: readonly string[]): RegExp {
  const name = names.map((each) => each.replace(/[^\p{L}\p{N} ]/gu, escaped)).join('|');
  const inQuotes = String.raw`(?!"start" ?:)["'\x60](?:${name})\\?["'\x60]`;
  const bare = String.raw`(?<=->|\||\]\[|<<\w{1,20} )(?:${name})(?=\]\]|>>)`;
  return new RegExp(`${inQuotes}|${bare}|${PIECE}`, 'gu');
}

/** A pattern for one character, with or without the backslash that a string may need before it. */
function escaped(sign: string): string {
  return String.raw`\\?\u{${sign.codePointAt(0)?.toString(16) ?? ''}}`;
}

/**
 * Searches a Twine story's macros and scripts for the name of a passage that is being renamed. `sure`
 * holds the definite mentions that `tokens` lacks. `doubts` holds the possible ones, of either name.
 */
export function macroMentions(
  text: string,
  tokens: readonly Token[],
  { script }: StoryDraft,
  [old, name]: readonly [string, string],
): { sure: Token[]; doubts: PossibleMention[] } {
  const headers = tokens.filter(({ kind }) => kind === 'name');
  // Harlowe knows a passage by its name with any spaces that it has.
  const exact = cleanText(headers.find((header) => header.name === old)?.exact ?? old);
  const headerEnds = headers.map(({ to }) => to);
  const uses = script && harlowe().nameUses(text, headerEnds, exact);
  const links = new Set(
    tokens.filter(({ kind }) => kind === 'link').map((link) => rangeOf(link).from),
  );
  const sure = [...(uses?.names ?? [])]
    .filter(([at]) => !links.has(at + 1))
    .map(([at, written]): Token => {
      const [from, to] = [at + 1, at + written.length - 1];
      return { kind: 'link', from, to, spell: quotedSpeller(written) };
    });

  const lineAt = lineFinder(text);
  const doubts = new Map<string, PossibleMention>();
  for (const { index: at, groups = {} } of text.matchAll(patternFor([old, exact, name]))) {
    const piece = groups.start ?? groups.end ?? '';
    const isKnown = uses?.names.has(at) === true || uses?.labels.has(at) === true;
    if (isKnown || links.has(at) || links.has(at + 1) || !old.includes(piece)) continue;
    const around = text.slice(Math.max(at - 40, 0), at).replace(/^[^]*\n/, '');
    const whole = uses?.macros.get(at) ?? around + text.slice(at, at + 80).replace(/\n[^]*/, '');
    const doubt = { line: lineAt(at) + 1, source: clip(whole.trim(), LONGEST_SOURCE) };
    doubts.set(JSON.stringify(doubt), doubt);
  }
  return { sure, doubts: [...doubts.values()] };
}
