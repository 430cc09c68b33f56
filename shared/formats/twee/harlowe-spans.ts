import { quotedSpeller } from '../respell';
import { nameOf, span, type Token } from '../token';

// The editor tokenises one line at a time, so it finds Harlowe's syntax by patterns and not by parsing.

const STRING = String.raw`"(?:[^"\\]|\\.){0,300}"|'(?:[^'\\]|\\.){0,300}'`;
const MACRO_OR_VARIABLE =
  /(?<macro>\([a-z][\w-]{0,40}:(?!\/))|\$[\d_]{0,9}[a-z]\w*|\?[a-z]\w*(?=\s{0,9}[,)])|\|[\w-]{1,40}[>)](?=\[)|(?<=\])[<(][\w-]{1,40}\|/gi;
/** Matches a macro up to its last argument, where that is a passage's name in quotes. */
const BEFORE_A_PASSAGE = String.raw`\((?:go-?to|redirect|display|visited|(?<link>link-?(?:reveal-?)?goto)|click-?goto):\s{0,9}(?<label>(?:${STRING}|\?\w{1,40})\s{0,9},\s{0,9})?`;
const PASSAGE_NAME = new RegExp(
  String.raw`(?<before>${BEFORE_A_PASSAGE})(?<written>${STRING})(?=\s{0,9}\))`,
  'gi',
);

function passageTokens(line: string): Token[] {
  return [...line.matchAll(PASSAGE_NAME)].flatMap(({ index, groups = {} }) => {
    const { before = '', written = '', link, label } = groups;
    const [from, quote] = [index + before.length + 1, written.charAt(0)];
    const exact = written.slice(1, -1).replace(/\\(.)/g, '$1');
    return span('link', line, from, from + written.length - 2, {
      name: nameOf(exact),
      exact,
      isMarkup: link !== undefined,
      spell: quotedSpeller(written),
      afterLabel: link && !label ? `${quote}, ${quote}` : undefined,
    });
  });
}

/** A line's macros, variables, hook names and passages' names, in no order. */
export function harloweTokens(line: string): Token[] {
  const code = [...line.matchAll(MACRO_OR_VARIABLE)].flatMap(({ 0: written, index, groups }) =>
    span(groups?.macro ? 'keyword' : 'variable', line, index, index + written.length),
  );
  return [...passageTokens(line), ...code];
}
