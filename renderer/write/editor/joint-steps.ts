import type { Part } from '../../../shared/formats/texts';

export type UndoDirection = 'undo' | 'redo';

interface JointStep {
  /** How many steps each file has to undo while this one is its latest. */
  readonly depths: Map<Part, number>;
  /** Whether one of its files was edited after it was undone, and so can no longer redo it. */
  isLost: boolean;
}

/** Ties together the files' undo histories where one change was made to several. */
export class JointSteps {
  private readonly steps: JointStep[] = [];

  constructor(private readonly depthOf: (part: Part) => number) {}

  /** The latest steps of these files are one change. */
  join(parts: readonly Part[]): void {
    if (parts.length < 2) return;
    const depths = new Map(parts.map((part) => [part, this.depthOf(part)]));
    this.steps.push({ depths, isLost: false });
  }

  /** Call before a new edit, since an edit discards the steps that its file could redo. */
  forgetUndone(part: Part): void {
    for (const step of this.steps) {
      if ((step.depths.get(part) ?? 0) <= this.depthOf(part)) continue;
      step.depths.delete(part);
      step.isLost = true;
    }
  }

  forgetFile(part: Part): void {
    for (const { depths } of this.steps) depths.delete(part);
  }

  /**
   * The files that take a step when this one is asked to. A joint step is taken by all its files or
   * by none, so whatever stands in its way in another file goes first.
   */
  movers(part: Part, direction: UndoDirection): Part[] {
    const next = (each: Part): number => this.depthOf(each) + (direction === 'redo' ? 1 : 0);
    const step = this.steps.find(({ depths }) => depths.get(part) === next(part));
    if (!step) return [part];
    if (step.isLost) return [];
    const parts = [...step.depths.keys()];
    const inTheWay = parts.find((each) => step.depths.get(each) !== next(each));
    return inTheWay ? this.movers(inTheWay, direction) : parts;
  }
}
