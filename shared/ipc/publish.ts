import type { Report } from '../check/report/report';
import type { StoryDesign } from '../story/design';

/**
 * Where a story's design is kept once it is published: in the story itself or, for one of the other
 * three reasons, in the data folder.
 */
export type DesignHome = 'story' | 'not-editing' | 'bundled' | 'plain-format';

/** What the Publish dialog starts from. */
export interface PublishSetup {
  readonly design: StoryDesign;
  readonly home: DesignHome;
  /** The names of the pictures and fonts in the story's folder. */
  readonly pictures: readonly string[];
  readonly fonts: readonly string[];
  /** Whether the command box has to stay, because some of the story is reached only by typing. */
  readonly needsTyping: boolean;
}

export interface PagePreview {
  readonly url: string;
  /** What the page could not take from the design, such as a colour that is not one. */
  readonly notes: readonly string[];
}

export interface PublishFindings {
  readonly report: Report;
  /** The faults that readers will meet, in sentences. */
  readonly warnings: readonly string[];
}
