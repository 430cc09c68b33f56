import { Container } from 'inkjs/engine/Container';
import { Debug } from 'inkjs/engine/Debug';
import { JsonSerialisation } from 'inkjs/engine/JsonSerialisation';
import type { InkObject } from 'inkjs/engine/Object';
import { Story as InkStory } from 'inkjs/engine/Story';
import { FloatValue } from 'inkjs/engine/Value';
import type { CodePosition } from '../../story/script';

/** A compiled ink story. It is plain data, because stories cross threads. */
export interface InkProgram {
  /** ink's own JSON, except that a whole float is written as `"2.0f"` or `"-2.0f"`. */
  readonly json: string;
  /** The name of each vertex, by id: `TOP`, and then each knot that is not a function. */
  readonly knots: readonly string[];
}

export { TOP } from './top';

/** The container that gives the global variables their first values. */
export const GLOBALS = 'global decl';

// inkjs prints a stack trace before it throws at damaged JSON.
Debug.Assert = (holds) => {
  if (!holds) throw new Error('The compiled story is damaged.');
};
Debug.AssertType = (value, type) => Debug.Assert(value instanceof type);

// inkjs reads "2.0f" as a float, but has no way to read a negative one.
const readToken = JsonSerialisation.JTokenToRuntimeObject.bind(JsonSerialisation);
JsonSerialisation.JTokenToRuntimeObject = (token: unknown) =>
  typeof token === 'string' && /^-\d+\.0+f$/.test(token)
    ? new FloatValue(parseFloat(token))
    : readToken(token);

/** inkjs is given an object, because on Node 20 its own parser fails on a number such as 0.05. */
export function inkStoryOf({ json }: Pick<InkProgram, 'json'>): InkStory {
  return new InkStory(JSON.parse(json) as Record<string, unknown>);
}

/** A container and all that is in it. The order is the same before and after a trip through JSON. */
export function objectsIn(object: InkObject, found: InkObject[] = []): InkObject[] {
  found.push(object);
  if (!(object instanceof Container)) return found;
  for (const each of object.content) objectsIn(each, found);
  if (object.namedContent.size > 0)
    object.namedOnlyContent?.forEach((each) => objectsIn(each, found));
  return found;
}

/**
 * The position of every object of a story: its knot's vertex, and its index in `objectsIn(root)`, from
 * which the reader finds its line. Functions are no vertices, so their code counts as `TOP`'s.
 */
export function positionsIn(
  root: Container,
  { knots }: Pick<InkProgram, 'knots'>,
): Map<InkObject, CodePosition> {
  const ids = new Map<unknown, number>(knots.map((name, id) => [root.namedContent.get(name), id]));
  const positions = new Map<InkObject, CodePosition>();
  for (const [from, object] of objectsIn(root).entries()) {
    const passage = ids.get(object) ?? positions.get(object.parent ?? root)?.passage ?? 0;
    positions.set(object, { passage, from });
  }
  return positions;
}
