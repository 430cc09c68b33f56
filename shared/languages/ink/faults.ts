import { ChoicePoint } from 'inkjs/engine/ChoicePoint';
import { Container } from 'inkjs/engine/Container';
import { Divert } from 'inkjs/engine/Divert';
import type { InkObject } from 'inkjs/engine/Object';
import type { Path } from 'inkjs/engine/Path';
import { DivertTargetValue } from 'inkjs/engine/Value';
import { VariableReference } from 'inkjs/engine/VariableReference';
import { objectsIn } from './program';

/** Compiled ink that no compiler would write. The message is a clause that says why. */
export class DamageError extends Error {}

const READABLE = /^[\p{L}\d_.^$-]{1,80}$/u;

function pathIn(object: InkObject): Path | null {
  if (object instanceof Divert) return object.isExternal ? null : object._targetPath;
  if (object instanceof ChoicePoint) return object._pathOnChoice;
  if (object instanceof VariableReference) return object.pathForCount;
  return object instanceof DivertTargetValue ? object.targetPath : null;
}

/** Throws if the code names a place that is not there. inkjs would go to the nearest one, and often loop. */
export function checkPaths(root: Container): void {
  for (const object of objectsIn(root)) {
    const path = pathIn(object);
    if (!path) continue;
    const target = object.ResolvePath(path).correctObj;
    // Only a divert can lead into the middle of a container.
    if (target instanceof Container || (target && object instanceof Divert)) continue;
    const place = READABLE.test(path.toString()) ? `"${path.toString()}"` : 'a place';
    throw new DamageError(`it refers to ${place}, which it does not have`);
  }
}
