import { visit, type JSONPath, type JSONVisitor } from 'jsonc-parser';
import type { StoryDraft } from '../../story/draft';
import { nameOf } from '../token';
import type { Entry, Scan } from './scan';

/** A field or a list's entry: how many lines down it starts, and what it holds. */
interface Place {
  readonly down: number;
  parts?: Map<unknown, Place>;
}

/** Reads the one value that the text starts with. Of two fields with one key, the last wins. */
function placesIn(text: string): Place {
  const open: Place[] = [{ down: 0 }];
  const note = (path: JSONPath, down: number): void => {
    const [outer, place] = [open[path.length - 1], { down }];
    if (outer) (outer.parts ??= new Map()).set(path.at(-1), place);
    open[path.length] = place;
  };
  const onValue: JSONVisitor['onArrayBegin'] = (_offset, _length, down, _column, pathOf) => {
    const path = pathOf();
    if (typeof path.at(-1) === 'number') note(path, down);
  };
  visit(text, {
    onObjectProperty: (key, _offset, _length, down, _column, pathOf) =>
      note([...pathOf(), key], down),
    onObjectBegin: onValue,
    onArrayBegin: onValue,
    onLiteralValue: (_value, ...place) => void onValue(...place),
  });
  return open[0] ?? { down: 0 };
}

/** Positions cost more than parsing does, so they are found only when a diagnostic needs one. */
export function jsonLocator(file: string, { entries, strict }: Scan): StoryDraft['locate'] {
  let byName: Map<string, Entry> | undefined;
  let last: { entry: Entry; top: Place } | undefined;
  return ([first, ...rest]) => {
    byName ??= new Map(entries.map((entry) => [nameOf(entry.key), entry]));
    const name = String(first);
    const entry = byName.get(name);
    const vertex = name.startsWith('$') ? null : name;
    if (!entry || rest.length === 0) return { file, line: entry?.line, vertex };
    if (last?.entry !== entry) last = { entry, top: placesIn(strict.slice(entry.start)) };
    // The line of as much of the path as the text has.
    let [place, down]: [Place | undefined, number] = [last.top, 0];
    for (const step of rest) {
      place = place?.parts?.get(step);
      down = place?.down ?? down;
    }
    return { file, line: entry.line + down, vertex };
  };
}
