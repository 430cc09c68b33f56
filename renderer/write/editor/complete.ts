import { pickedCompletion } from '@codemirror/autocomplete';
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { fieldAt, type SchemaField } from '../../../shared/story/fields';
import type { Token } from '../../../shared/formats/token';
import { matching } from '../matching';
import { linesOf, type Context } from './story-lines';

/** Stands at the cursor while the line is read, so that a gap shows what belongs in it. */
const PROBE = 'x';

/** The two signs that a field's value stands between. */
const BRACKETS: Partial<Record<SchemaField['type'], string>> = {
  string: '""',
  picklist: '""',
  array: '[]',
  strict_tuple: '[]',
  strict_object: '{}',
  record: '{}',
};

function namesFor(
  { kind, path, isShown, otherWords = [], notOffered }: Token,
  { names, part }: Context,
): readonly string[] {
  if (kind === 'link')
    return [...names.vertices, ...otherWords].filter((name) => name !== notOffered);
  if (kind === 'variable') {
    const { counters = [], variables = [], heroValues = [] } = names.outline ?? {};
    if (isShown) return counters;
    // A key of `$counters` cannot be one of the hero's names.
    return path ? variables : [...variables, ...heroValues];
  }
  if (kind === 'verb') return path ? (names.outline?.verbs ?? []) : [];
  // A companion file defines the items, so their names are not offered in it.
  if (kind === 'item') return part === 'main' ? (names.outline?.items ?? []) : [];
  return kind === 'text' && path ? (fieldAt(path)?.words ?? []) : [];
}

function wordsFor(token: Token, context: Context, typed: string): Completion[] {
  const { kind, keywords = [], afterItem = [], spell } = token;
  const items = kind !== 'item' ? (context.names.outline?.items ?? []) : [];
  const offers: Completion[] = [
    ...keywords.map((word) => ({ label: word.trim(), apply: word })),
    ...namesFor(token, context).map((label) => ({ label })),
    ...afterItem.flatMap((word) =>
      items.map((item) => ({
        label: `${item} ${word}`,
        apply: `${spell?.(item) ?? item} ${word} `,
      })),
    ),
  ];
  const found = matching(offers, typed, ({ label }) => label);
  return found.map(({ label, apply = spell?.(label) }) => ({ label, apply }));
}

/** Writes the key with its quotes and its colon, and leaves the cursor in its value. */
function fieldCompletion(
  name: string,
  { about, type }: SchemaField,
  isQuoted: boolean,
): Completion {
  const brackets = BRACKETS[type] ?? '';
  return {
    label: name,
    detail: about,
    apply: (view, completion, from, to) => {
      const { state } = view;
      const rest = state.sliceDoc(to, state.doc.lineAt(to).to);
      const write = (insert: string, end: number, back = 0): void =>
        view.dispatch({
          changes: { from, to: end, insert },
          selection: { anchor: from + insert.length - back },
          annotations: pickedCompletion.of(completion),
        });
      const hasValue = isQuoted && /^\w*"\s*:/.test(rest);
      const end = isQuoted && rest.startsWith('"') ? to + 1 : to;
      if (hasValue) write(name, to + rest.indexOf('"'));
      else write(`${isQuoted ? '' : '"'}${name}": ${brackets}`, end, brackets.length / 2);
    },
  };
}

/** Offers the names, words or JSON fields that can stand at the cursor. */
export function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const lines = linesOf(state);
  const line = state.doc.lineAt(pos);
  const at = pos - line.from;
  const { tokens } = lines.read(line.number, line.text.slice(0, at) + PROBE + line.text.slice(at));
  const token = tokens.find(({ from, to }) => from <= at && at < to);
  if (!token) return null;

  const typed = line.text.slice(token.from, at).replace(/^(\\"|['“])/, '');
  const isQuoted = line.text[token.from - 1] === '"';
  let options: Completion[];
  if (token.path && (token.kind === 'field' || (token.kind === 'name' && explicit))) {
    // After a brace or a comma the author is likely moving on, and a list would be in the way.
    if (typed === '' && !isQuoted && !explicit) return null;
    const fields = matching([...(fieldAt(token.path)?.fields ?? [])], typed, ([name]) => name);
    options = fields.map(([name, field]) => fieldCompletion(name, field, isQuoted));
  } else {
    options = wordsFor(token, lines.context, typed);
    // A list would also be in the way once a name has been typed in full.
    if (options[0]?.label === typed && !explicit) return null;
  }
  return options.length > 0 ? { from: line.from + token.from, options, filter: false } : null;
}
