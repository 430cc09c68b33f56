import { ChoicePoint } from 'inkjs/engine/ChoicePoint';
import { Container } from 'inkjs/engine/Container';
import { ControlCommand } from 'inkjs/engine/ControlCommand';
import { Divert } from 'inkjs/engine/Divert';
import type { InkObject } from 'inkjs/engine/Object';
import { PushPopType } from 'inkjs/engine/PushPop';
import { Tag } from 'inkjs/engine/Tag';
import { DivertTargetValue, StringValue } from 'inkjs/engine/Value';
import { cleanName } from '../../util/text/clean';
import { objectsIn } from './program';

export const { CommandType } = ControlCommand;

/** A choice, a divert, or a knot's name used as a value (`value`), which may be diverted to later. */
export interface KnotExit {
  readonly kind: 'choice' | 'fallback' | 'divert' | 'tunnel' | 'thread' | 'call' | 'value';
  readonly object: InkObject;
  /** `null` for a divert to a variable. */
  readonly target: InkObject | null;
  /** The choice or the branch that has a condition, if the exit depends on one. */
  readonly guard: InkObject | null;
  readonly label?: string;
}

/** What one knot's compiled code holds. A `…` stands for text that is computed in play. */
export interface KnotCode {
  text: string;
  readonly tags: { readonly text: string; readonly object: InkObject }[];
  readonly exits: KnotExit[];
  /** The kinds of command that may run. */
  readonly commands: Set<ControlCommand.CommandType>;
}

export const commandOf = (object?: InkObject): ControlCommand.CommandType | undefined =>
  object instanceof ControlCommand ? object.commandType : undefined;

/** The compiler calls a branch of a condition `b`, and those of a sequence `s0`, `s1` and so on. */
function branchOf({ parent }: InkObject): Container | null {
  if (!(parent instanceof Container) || /^c-\d+$/.test(parent.name ?? '')) return null;
  return /^(b|s\d+)$/.test(parent.name ?? '') ? parent : branchOf(parent);
}

const isReturn = (object?: InkObject): boolean =>
  object instanceof Divert && object.variableDivertName === '$r';

/** The words that a choice shares with the text after it are a container, which both of them call. */
export const isShared = (object: InkObject | null): object is Container =>
  object instanceof Container && isReturn(object.content.at(-1));

/** Reads the objects of one knot, without running them. */
export function readCode(
  objects: readonly InkObject[],
  root: Container,
  live: ReadonlySet<InkObject>,
): KnotCode {
  const code: KnotCode = { text: '', tags: [], exits: [], commands: new Set() };
  const shared = new Set(objects.filter(isShared).flatMap((each) => objectsIn(each)));
  /** The strings and tags that are being built, innermost last. */
  const open: { text: string; readonly branch: Container | null }[] = [];
  /** The strings that the current expression has built. A choice's words come first among them. */
  let strings: string[] = [];
  let lastBranch: Container | null = null;
  const write = (text: string, object: InkObject): void => {
    const inner = open.at(-1);
    const branch = branchOf(object);
    if (!inner) {
      // Alternatives would otherwise run together, and count as one word.
      const isNext = branch && lastBranch && branch !== lastBranch && /^\S/.test(text);
      code.text += isNext ? `/${text}` : text;
      lastBranch = /\s$/.test(text) ? null : branch;
    } else if (inner.branch === branch) inner.text += text;
    else if (!inner.text.endsWith('…')) inner.text += '…';
  };
  const add = (kind: KnotExit['kind'], object: InkObject, target: InkObject | null): void => {
    code.exits.push({ kind, object, target, guard: branchOf(object) });
  };

  function readCommand(command: ControlCommand.CommandType, object: InkObject): void {
    if (live.has(object)) code.commands.add(command);
    if (command === CommandType.EvalStart && open.length === 0) strings = [];
    else if (command === CommandType.EvalOutput) write('…', object);
    else if (command === CommandType.BeginString || command === CommandType.BeginTag)
      open.push({ text: '', branch: branchOf(object) });
    else if (command === CommandType.EndTag)
      code.tags.push({ text: open.pop()?.text ?? '', object });
    else if (command === CommandType.EndString) {
      const text = open.pop()?.text ?? '';
      if (open.length === 0) strings.push(text);
    }
  }

  function readDivert(divert: Divert, before?: InkObject): void {
    const target = divert.hasVariableTarget ? null : divert.targetPointer.container;
    if (isShared(target)) {
      // A condition inside the shared words diverts back into them.
      if (!shared.has(divert)) for (const each of objectsIn(target)) read(each);
    } else if (divert.isExternal) add('call', divert, target);
    else if (divert.pushesToStack)
      add(divert.stackPushType === PushPopType.Tunnel ? 'tunnel' : 'call', divert, target);
    else add(commandOf(before) === CommandType.StartThread ? 'thread' : 'divert', divert, target);
  }

  function read(object: InkObject, before?: InkObject, after?: InkObject): void {
    if (object instanceof StringValue) write(object.value ?? '', object);
    else if (object instanceof Tag) code.tags.push({ text: object.text, object });
    else if (object instanceof ControlCommand) readCommand(object.commandType, object);
    else if (object instanceof Divert && !isReturn(object)) readDivert(object, before);
    else if (object instanceof ChoicePoint) {
      const words = strings.slice(
        0,
        Number(object.hasStartContent) + Number(object.hasChoiceOnlyContent),
      );
      const kind = object.isInvisibleDefault ? 'fallback' : 'choice';
      const guard = object.hasCondition ? object : branchOf(object);
      code.exits.push({
        kind,
        object,
        target: object.choiceTarget,
        guard,
        label: cleanName(words.join('')),
      });
    } else if (object instanceof DivertTargetValue) {
      const isCounted = [CommandType.TurnsSince, CommandType.ReadCount].some(
        (each) => each === commandOf(after),
      );
      if (!isCounted) add('value', object, root.ContentAtPath(object.targetPath).obj);
    }
  }

  objects.forEach((each, at) => shared.has(each) || read(each, objects[at - 1], objects[at + 1]));
  return code;
}
