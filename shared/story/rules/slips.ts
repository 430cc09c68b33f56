// Advice on a condition or an effect that does not parse, for the mistakes that authors often make.

/** Stands for a name in the patterns below: one word, or anything in quotes. */
const NAME = String.raw`((?!(?:and|or|not)\b)(?:"[^"]*"|'[^']*'|[^\s()"]+))`;

/** Other ways to word a rule, each with Wayfork's. All that match are applied, in order. */
const REWORDINGS = Object.entries({
  '# is not ': 'not $1 is ',
  '(?:turn|switch) (on|off) #': 'switch $2 $1',
  'turn # (on|off)': 'switch $1 $2',
  'light #$': 'switch $1 on',
  'shut #$': 'close $1',
  '(?:is )?wear(?:s|ing)? #': '$1 is worn',
  '# (?:is )?lit': '$1 is on',
  '# is unlit': '$1 is off',
  '# is (?:switched|turned) (on|off)': '$1 is $2',
  '# is (in|on|at) #': '$1 $2 $3',
  '# (?:is )?in(?:side|to) #': '$1 in $2',
  '(?!is )# (open|closed|locked|unlocked|worn)': '$1 is $2',
}).map(
  ([from, to]) => [new RegExp(`(?<![^\\s(])${from.replaceAll('#', NAME)}`, 'gi'), to] as const,
);

/** Mistakes that no one rewording mends. `$1` and `$2` in the advice are the author's own names. */
const SLIPS: readonly (readonly [RegExp, advice: string])[] = [
  [/\b\d{16}|\d\.\d/, 'A number must be whole, with at most 15 digits.'],
  [/[\w)][*/]|[*/][\w(]|[\w)] -\d/, 'Put a space on each side of a sign, as in "gold * 2 - 1".'],
  [/\b\d*d\d+\b|\b(?:roll|random)\b/i, 'A roll is written like "die = roll 1 to 6".'],
  [
    /^(?:move|put) (\S.{0,60}?) to (.{1,60})$/i,
    'Write "put $1 at $2" for a place, or "put $1 in $2" for a container.',
  ],
  [
    /^(?:wear|put on|take off) (.{1,60})$/i,
    'Only the player puts things on and takes them off. Use "give $1" or "remove $1", and test "$1 is worn".',
  ],
];

/** A longer rule is not reworded, so that a huge one cannot make the patterns slow. */
const LONGEST_REWORDED = 200;

/** Advice on a rule that does not parse, if there is any. A rewording is offered only if it `parses`. */
export function adviceOnRule(
  source: string,
  parses: (rule: string) => boolean,
): string | undefined {
  if (source.length <= LONGEST_REWORDED) {
    const reworded = REWORDINGS.reduce((rule, [from, to]) => rule.replace(from, to), source);
    if (reworded !== source && parses(reworded)) return `Did you mean ${JSON.stringify(reworded)}?`;
  }
  for (const [pattern, advice] of SLIPS) {
    const found = pattern.exec(source);
    if (found) return advice.replace(/\$(\d)/g, (_, group: string) => found[Number(group)] ?? '');
  }
  return undefined;
}
