import type { CodePosition } from '../../../story/script';
import { nearest } from '../../../util/text/nearest';
import { macroNamed, macroNames, staticArgumentErrorIn } from '../macros/macros';
import { partsRun, textsIn, type Flows } from './flows';
import { holdsMacro, variablesInText } from './printing';
import { codeAt, type Statement } from './statements';

/** A problem that can be found without running the story, for the checker to report. */
export type StaticError = CodePosition &
  (
    | { readonly kind: 'unreadable'; readonly source: string; readonly why: string }
    | { readonly kind: NameFault; readonly name: string; readonly near: string | null }
  );

type NameFault = 'unsupported' | 'never set';

/** Suggesting a name takes a pass over the story's variables, so only the first problems get one. */
const MOST_GUESSED = 200;
/** If the lengths differ by more, the name is more likely an unsupported macro than a typing slip. */
const LIKE_A_SLIP = 1;
const TIMER = /^\((after|event|live):/i;

function nearMacro(name: string): string | null {
  const near = name.length > 2 ? nearest(name, macroNames()) : null;
  if (near === null || near[0] !== name[0]) return null;
  return Math.abs(near.length - name.length) <= LIKE_A_SLIP ? `(${near}:)` : null;
}

/** `mayBeSetElsewhere` says that code which Wayfork does not run could set any variable. */
export function staticErrorsIn(
  statements: readonly Statement[],
  flows: Flows,
  mayBeSetElsewhere: boolean,
  isOlder: boolean,
  unsupported: ReadonlyMap<string, string>,
): StaticError[] {
  const staticErrors: StaticError[] = [];
  const codes = statements.flatMap((statement) => codeAt(statement) ?? []);
  // A macro that is printed, cannot be read or is not run may be the one that sets a variable.
  const obscure = codes.flatMap(({ source, expression }) => {
    const isRead =
      typeof expression === 'object' &&
      !partsRun(expression).some(
        (part) => part.type === 'unknown' || (part.type === 'call' && !macroNamed(part.name)),
      );
    return isRead ? textsIn(expression).filter(holdsMacro) : source;
  });
  const named = new Set([...flows.writes.keys(), ...obscure.flatMap(variablesInText)]);
  for (const statement of statements) {
    const code = codeAt(statement);
    if (!code) continue;
    const { source, expression, from } = code;
    const site = { passage: statement.passage, from };
    const once = (kind: NameFault, name: string, guess?: () => string | null): void => {
      if (!named.has(name)) staticErrors.push({ ...site, kind, name, near: guess?.() ?? null });
      named.add(name);
    };
    const [why] =
      typeof expression === 'string'
        ? [expression]
        : partsRun(expression).flatMap(
            (part) => (part.type === 'call' && staticArgumentErrorIn(part, isOlder)) || [],
          );
    const use = unsupported.get(source);
    if (use) once('unsupported', use);
    if (why) staticErrors.push({ ...site, kind: 'unreadable', source, why });
    for (const part of partsRun(expression)) {
      if (part.type === 'call' && !macroNamed(part.name))
        once('unsupported', `${part.written.toLowerCase()})`, () => nearMacro(part.name));
      else if (part.type === 'unknown' && !(part.name === 'time' && TIMER.test(source)))
        once('unsupported', part.name);
      else if (part.type === 'variable' && part.name.startsWith('$') && !mayBeSetElsewhere)
        once('never set', part.name, () =>
          staticErrors.length < MOST_GUESSED ? nearest(part.name, flows.writes.keys()) : null,
        );
    }
  }
  return staticErrors;
}
