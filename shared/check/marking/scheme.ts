import * as v from 'valibot';
import { decodeFile, type SourceFile } from '../../formats/decode';
import { FORMATS, type FormatId } from '../../formats/formats';
import { findSyntaxFault } from '../../formats/json/read-json';
import { jsonLocator, scanJson } from '../../formats/json/scan';
import { isFailure, type Failure } from '../../story/diagnostics';
import { attempt } from '../../util/attempt';
import { listOf, quoted } from '../../util/text/prose';
import { RULES, type RuleId } from './rules';
import { lineInWords } from './verdict';

const VERSION = 1;

const fields = <E extends v.ObjectEntries>(
  entries: E,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<E, undefined>>> =>
  v.strictObject(entries, ({ expected, received }) => {
    if (expected === 'Object') return 'must be an object in { }';
    if (received === 'undefined') return 'is missing';
    return `is not a field of a scheme. The fields here are ${listOf(Object.keys(entries), 'and')}`;
  });
const list = <T>(of: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> =>
  v.pipe(v.array(of, 'must be a list in [ ]'), v.maxLength(50, 'may have 50 entries at most'));
const oneOf = <Id extends string>(table: Record<Id, unknown>): v.GenericSchema<Id> =>
  v.picklist(Object.keys(table) as Id[], `must be ${listOf(Object.keys(table), 'or')}`);

const words = v.pipe(
  v.string('must be text in quotes'),
  v.regex(/^(?=.*\S).{1,200}$/, 'must be one line of 1 to 200 characters'),
);
const points = v.message(
  v.pipe(v.number(), v.minValue(0), v.maxValue(1000)),
  'must be a number from 0 to 1000',
);
const count = v.message(v.pipe(v.number(), v.safeInteger(), v.minValue(1)), 'must be 1, 2, 3…');

const ruleSchema = v.pipe(
  fields({ rule: oneOf<RuleId>(RULES), number: v.optional(count), points }),
  v.check(
    ({ rule, number }) => number === undefined || 'number' in RULES[rule],
    'has a "number", but its rule counts nothing',
  ),
);

/** Every object is strict, so a scheme has nowhere to name a command. */
export const schemeSchema = fields({
  wayforkScheme: v.literal(VERSION, `must be ${VERSION}. A higher one needs a newer Wayfork`),
  title: words,
  /** A file counts if it has one of the `names`, in which `*` is any text, or is a story in the `format`. */
  files: list(
    fields({
      label: words,
      names: list(words),
      format: v.optional(oneOf<FormatId>(FORMATS)),
      points,
    }),
  ),
  rules: v.pipe(
    list(ruleSchema),
    v.checkItems(
      ({ rule }, at, all) => all.findIndex((other) => other.rule === rule) === at,
      'repeats a rule',
    ),
  ),
});

export type Scheme = v.InferOutput<typeof schemeSchema>;

/** Reads a scheme's file, or says what is wrong with it and on which line. */
export function readScheme(given: SourceFile | Failure): Scheme | { readonly fault: string } {
  const source = isFailure(given) ? given : decodeFile(given);
  if (isFailure(source)) return { fault: lineInWords(source.problem) };
  const { file } = source;
  const faultAt = (line: number, message: string): { fault: string } => ({
    fault: lineInWords({ file, line, message }),
  });
  const scan = scanJson(source);
  if (isFailure(scan)) return { fault: lineInWords(scan.problem) };
  const value = attempt((): unknown => JSON.parse(scan.strict));
  if (value === undefined) return { fault: lineInWords(findSyntaxFault(source).problem) };
  if (!scan.entries.some(({ key }) => key === 'wayforkScheme'))
    return faultAt(1, `This is not a marking scheme, which begins { "wayforkScheme": ${VERSION}`);
  const [twice] = scan.repeatedFields;
  if (twice) return faultAt(twice.line, `${quoted(twice.key)} is given twice.`);
  const parsed = v.safeParse(schemeSchema, value);
  if (parsed.success) return parsed.output;
  // A misspelt field is both missing and unknown, and the unknown one has the line.
  const issue = parsed.issues.find(({ received }) => received !== 'undefined') ?? parsed.issues[0];
  const path = (issue.path ?? []).map(({ key }) => key as string | number);
  const last = path.at(-1);
  const subject = typeof last === 'string' ? quoted(last) : 'This entry';
  return faultAt(jsonLocator(file, scan)(path).line ?? 1, `${subject} ${issue.message}.`);
}

export const writeScheme = (scheme: Scheme): string => `${JSON.stringify(scheme, null, 2)}\n`;
