import type { View } from '../engine/game/view';
import type { AnswerButton } from '../play/session/session';
import type { LibraryRecord } from '../play/saves/library-record';
import type { Diagnostic } from '../story/diagnostics';
import type { Look, Tool } from '../story/look';
import type { Picture, Pictures } from '../story/pictures';
import type { CurrentPage } from '../play/transcript/current-page';
import type { ShownTurn } from '../play/transcript/shown-turn';

export interface LibraryEntry extends Omit<
  LibraryRecord,
  'fingerprint' | 'endingsFound' | 'ever' | 'cover'
> {
  readonly id: string;
  readonly endingsFound: number;
  readonly isMissing: boolean;
  readonly cover: Picture | null;
}

export interface StoryInfo {
  readonly title: string;
  readonly author: string | null;
  readonly description: string | null;
  readonly look: Look | null;
  /** The story's pictures, cover and font. */
  readonly pictures?: Pictures;
  /** Set in an exported page that opens on a cover screen, as one with a cover or a look does. */
  readonly published?: {
    readonly cover: string | null;
    readonly hiddenTools: readonly Tool[];
    readonly needsTyping: boolean;
  };
  /** The first few hundred problems. `problemCount` counts them all. */
  readonly problems: readonly Diagnostic[];
  readonly problemCount: number;
}

/** The current state of a game. `turns` replace those on screen, from the first one's index onwards. */
export interface Latest {
  readonly serial: number;
  readonly view: View;
  /** The things in view that the player has found to be locked. */
  readonly knownLocks: readonly string[];
  readonly turns: readonly ShownTurn[];
  /** Whether the turns on screen belong to a different game, and must all be replaced. */
  readonly isAnotherGame: boolean;
  /** The replies to a question that the last turn asked. */
  readonly answers: readonly AnswerButton[];
  /** What to type for the answer that the story suggests to a question of its own. */
  readonly suggestion: string | null;
  readonly canUndo: boolean;
  /** Set if the story shows one page at a time. */
  readonly page?: CurrentPage;
}
