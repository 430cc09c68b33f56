import type { PageContent, StoryContent } from '../edit/content';
import type { EditRefusal, StoryEdit } from '../edit/story-edit';
import type { StoryDraft, VertexDraft } from '../story/draft';
import type { Point } from '../util/geometry';
import type { Edits, Texts } from './texts';

// How a format takes part in editing on the canvas. `applyEdit` works out what the story should say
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
  /** The pages to place, in whole numbers. It is empty unless `holdsPositions` said yes. */
  readonly positions: ReadonlyMap<string, Point>;
}

/** The result for a format that cannot hold every edit just as it was asked for. */
export interface Rewritten {
  readonly edits: Edits;
  /** What the story will say, in place of `after`. For example, a rooms file has its verbs in capitals. */
  readonly held: StoryContent;
  /** Tells the author of a difference that may surprise them. */
  readonly message?: string;
  /** The page to select. */
  readonly page?: string;
}

export interface Rewriter {
  /** Gives the smallest changes to the texts, or says in the author's words what cannot be held. */
  readonly rewrite: (change: ContentChange) => Edits | Rewritten | EditRefusal;
  /** Whether the file has a place for positions, which its reader gives as `StoryDraft.positions`. */
  readonly holdsPositions?: (draft: StoryDraft) => boolean;
  /** For each of a page's links, whether a macro makes it. Deleting its target leaves such a link. */
  readonly isMadeByMacro?: (vertex: VertexDraft, draft: StoryDraft) => boolean[];
  /** Whether a link has no label of its own, so that a label is always a marker in the text. */
  readonly hasLabelsInText?: boolean;
  /**
   * Whether a page, changed or not, was read back as it should be. Without this, `read` has to equal
   * `after`, where an empty text or list is the same as none.
   */
  readonly agrees?: (read: PageContent, after: PageContent, before?: PageContent) => boolean;
}
