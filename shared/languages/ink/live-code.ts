import { Container } from 'inkjs/engine/Container';
import { ChoicePoint } from 'inkjs/engine/ChoicePoint';
import { Divert } from 'inkjs/engine/Divert';
import type { InkObject } from 'inkjs/engine/Object';
import { DivertTargetValue } from 'inkjs/engine/Value';
import { objectsIn } from './program';
import { commandOf, CommandType, isShared } from './read-code';

const STOPS: unknown[] = [
  CommandType.End,
  CommandType.Done,
  CommandType.PopTunnel,
  CommandType.PopFunction,
];

/**
 * The objects that may run once their knot is entered, whatever the conditions. Authors often leave a
 * spare `-> END` below a divert, and that makes no ending.
 */
export function liveCodeIn(root: Container): Set<InkObject> {
  const [next, threads] = [new Map<InkObject, InkObject | undefined>(), new Set<unknown>()];
  for (const container of objectsIn(root).filter((each) => each instanceof Container))
    container.content.forEach((each, at, all) => {
      next.set(each, all[at + 1] ?? next.get(container));
      if (commandOf(each) === CommandType.StartThread) threads.add(all[at + 1]);
    });

  const live = new Set<InkObject>([root, ...(root.namedOnlyContent?.values() ?? [])]);
  const reach = (object?: InkObject | null): unknown => object && live.add(object);
  for (const object of live) {
    let goesOn = !STOPS.includes(commandOf(object));
    if (object instanceof Container && object.content.length > 0) {
      reach(object.content[0]);
      goesOn = false;
    } else if (object instanceof ChoicePoint) reach(object.choiceTarget);
    else if (object instanceof DivertTargetValue) reach(root.ContentAtPath(object.targetPath).obj);
    else if (object instanceof Divert) {
      const pointer = object.hasVariableTarget || object.isExternal ? null : object.targetPointer;
      reach(pointer?.Resolve());
      const returns =
        object.pushesToStack || object.isExternal || isShared(pointer?.container ?? null);
      goesOn = returns || object.isConditional || threads.has(object);
    }
    if (goesOn) reach(next.get(object));
  }
  return live;
}
