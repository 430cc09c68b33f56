import type { Verdict } from '../check/marking/verdict';
import type { StoryEdit } from '../edit/story-edit';

/** One of a marking scheme's rules or files, as the story meets it now. */
export interface ChecklistItem extends Verdict {
  readonly heading: string;
  /** The button that mends it: an edit to the story, a request to make, or the manual. */
  readonly fix?: {
    readonly label: string;
    readonly does: StoryEdit | 'writeCopy' | 'saveAsUtf8' | 'manual';
  };
}

export interface ChecklistState {
  /** A bundled scheme's id, `own` for the teacher's file, or `none`. */
  readonly choice: string;
  readonly title: string;
  readonly items: readonly ChecklistItem[];
  readonly hasProgram: boolean;
}
