import type { RuleVerdict } from '../check/marking/verdict';

/** One of a marking scheme's rules or files, as the story meets it now. */
export interface ChecklistItem extends RuleVerdict {
  readonly heading: string;
  /** The button that mends it. */
  readonly fix?: {
    readonly label: string;
    readonly does: 'addPage' | 'nameStart' | 'writeCopy' | 'saveAsUtf8' | 'manual';
    /** The page that links to the new one, or that is renamed. */
    readonly page?: string;
  };
}

export interface ChecklistState {
  /** A bundled scheme's id, `own` for the teacher's file, or `none`. */
  readonly choice: string;
  readonly title: string;
  /** The name of the story's file. Lines in any other are in its copy. */
  readonly file?: string;
  readonly items: readonly ChecklistItem[];
  readonly hasProgram: boolean;
}
