import { Container } from 'inkjs/engine/Container';
import { ControlCommand } from 'inkjs/engine/ControlCommand';
import type { InkObject } from 'inkjs/engine/Object';
import { Pointer } from 'inkjs/engine/Pointer';
import type { Story } from 'inkjs/engine/Story';
import { DivertTargetValue } from 'inkjs/engine/Value';
import { VariableAssignment } from 'inkjs/engine/VariableAssignment';
import type { CodePosition } from '../../story/script';
import { inkStoryOf, positionsIn, type InkProgram } from './program';

export const Command = ControlCommand.CommandType;

export const commandOf = (object: unknown): ControlCommand.CommandType | null =>
  object instanceof ControlCommand ? object.commandType : null;

const numbered = (names: readonly string[]): Map<string, number> =>
  new Map([...new Set(names)].map((name, index) => [name, index]));

/** A story's objects as inkjs loads them, with the numbers by which a state refers to them. */
export class InkCode {
  readonly story: Story;
  readonly objects: readonly InkObject[];
  /** The slot of each global variable, by its name. */
  readonly globals: ReadonlyMap<string, number>;
  /** The slot of each container whose visits or turns are counted, by its path. */
  readonly counted: ReadonlyMap<string, number>;
  private readonly positions: ReadonlyMap<InkObject, CodePosition>;
  private readonly commands: ReadonlySet<unknown>;

  constructor(readonly program: InkProgram) {
    this.story = inkStoryOf(program);
    this.positions = positionsIn(this.story.mainContentContainer, program);
    const objects = (this.objects = [...this.positions.keys()]);
    this.commands = new Set(objects.map(commandOf));
    const writes = objects.filter((each) => each instanceof VariableAssignment);
    this.globals = numbered(
      writes.flatMap((each) => (each.isGlobal && each.isNewDeclaration && each.variableName) || []),
    );
    this.counted = numbered(
      objects.flatMap((each) => (each instanceof Container && each.countFlags ? pathOf(each) : [])),
    );
  }

  uses(command: ControlCommand.CommandType): boolean {
    return this.commands.has(command);
  }

  positionOf(object: InkObject | null): CodePosition {
    return (object && this.positions.get(object)) ?? { passage: 0, from: 0 };
  }

  /** An object's index in `objects`. */
  idOf(object: InkObject | null): number {
    return this.positionOf(object).from;
  }

  /** Where a value such as `-> knot` leads. Gives `null` for any other object. */
  addressIn(object: unknown): Container | null {
    if (!(object instanceof DivertTargetValue)) return null;
    return this.story.ContentAtPath(object.targetPath).container;
  }

  isListItem(name: string | null): boolean {
    return (
      !this.globals.has(name ?? '') &&
      !!this.story.listDefinitions?.FindSingleItemListWithName(name)
    );
  }

  pointerTo(id: number): Pointer {
    const object = this.objects[id];
    if (object instanceof Container) return new Pointer(object, -1);
    if (!(object?.parent instanceof Container)) return Pointer.Null;
    return new Pointer(object.parent, object.parent.content.indexOf(object));
  }
}

export const pathOf = ({ path }: InkObject): string => path.toString();
