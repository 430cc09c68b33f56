import type { MacroCode } from '../syntax/tree';

// Finds the uses of known macros that Wayfork does not support. `(css:)` is normally skipped as
// cosmetic, but `(css: "display: none")` changes what the player can click. A game that meets such a
// use is marked as doubtful, so no ending is ruled out on its account.

const HIDES = /display\s*:\s*none|visibility\s*:\s*(hidden|collapse)|pointer-events\s*:\s*none/i;
const AIMED = String.raw`^\((?:replace|append|prepend|show|hide|rerun|click|mouse)[\w-]*:[^]*`;
const PARTS_OF_A_HOOK = /\?[^"]*'s (chars|lines|visited)\b|(chars|lines|visited) of \?/;
const CLICKS_ON_TEXT = /\(click[\w-]*:(?!\s*\?(link|page))/i;

const aimedAt = (target: RegExp): RegExp => new RegExp(`${AIMED}(${target.source})`, 'i');

/** What to call a use, how it is written, and what else the story must have for it to matter. */
const USES: readonly (readonly [name: string, use: RegExp, elsewhere?: RegExp])[] = [
  ['(css:) to hide something', new RegExp(String.raw`\(css:[^]*(${HIDES.source})`, 'i')],
  ['(css:) to hide something', /\(css:[^"']*[$_]/i, HIDES],
  ['(enchant:) or (change:) to name a hook', /\((enchant|change)[\w-]*:[^]*\(hook:/i],
  ['(forget-undos:)', /\(forget-?undos:/i, /undo:/i],
  [
    '(metadata:)',
    /\(passage:[^)]*\)(?!'s (name|tags|source))|\(passages:|\((history|visited):[^)]*where/i,
    /\((metadata|storylet|urgency|exclusivity):/i,
  ],
  ['(alert:) with "bind"', /\(alert:\s*2?bind\s/i],
  ['(rerun: ?passage)', /\(rerun:[^)]*\?passage\b(?!')/i],
  ['the chars, lines or visited links of a hook', aimedAt(PARTS_OF_A_HOOK)],
  ['?Link to change what a (click:) has made', aimedAt(/\?link\b/), CLICKS_ON_TEXT],
];

/** The name of each such use in a story, by the text of its macro. */
export function unsupportedUsesIn(codes: readonly MacroCode[]): Map<string, string> {
  const sources = [...new Set(codes.map(({ source }) => source))];
  return new Map(
    USES.flatMap(([name, use, elsewhere]) => {
      const found = sources.filter((source) => use.test(source));
      const matters =
        found.length > 0 && (!elsewhere || sources.some((each) => elsewhere.test(each)));
      return matters ? found.map((source) => [source, name] as const) : [];
    }),
  );
}
