import type { PageContent, StoryContent } from '../content';
import type { AcceptedEdit, StoryEdit } from '../story-edit';
import type { StoryDraft } from '../../story/draft';
import type { Point } from '../../util/geometry';
import type { Texts } from '../../formats/texts';

// How a format takes part in editing on the canvas. `EditedContent` works out what the story should say
// after an edit, with all that is the same in every format: names, ways back, the links to a deleted
// page, the `a)` markers in a text. A `Rewriter` only maps that difference onto the text. The result
// is then read again, and refused unless it says what was expected. Renaming never comes this way.

/** A page that was added has no `before`, and one that was removed has no `after`. */
export interface PageChange {
  readonly name: string;
  readonly before?: PageContent;
  readonly after?: PageContent;
}

export interface ContentChange {
  readonly edit: StoryEdit;
  readonly texts: Texts;
  /** The draft of `texts`, which knows the file and line of each page. */
  readonly draft: StoryDraft;
  /** A field, link or section that the edit left alone is the same object in both. */
  readonly before: StoryContent;
  readonly after: StoryContent;
  /** The pages that differ. None of them is defined twice, and at most one is new. */
  readonly pages: readonly PageChange[];
  /** The pages to place, in whole numbers. It is empty if the draft has no `positions`. */
  readonly positions: ReadonlyMap<string, Point>;
}

export interface Rewritten extends AcceptedEdit {
  /** What the story will say, if that is not `after`. A rooms file has its verbs in capitals, for example. */
  readonly held?: StoryContent;
}

export interface Rewriter {
  /** Gives the smallest changes to the texts. Throws a `RefusedEdit` for what they cannot hold. */
  readonly rewrite: (change: ContentChange) => Rewritten;
  /** Whether a link has no label of its own, so that a label is always a marker in the text. */
  readonly hasLabelsInText?: boolean;
  /**
   * Whether a page, changed or not, was read back as it should be. Without this, `read` has to equal
   * `after`, where an empty text or list is the same as none.
   */
  readonly agrees?: (read: PageContent, after: PageContent, before?: PageContent) => boolean;
}
