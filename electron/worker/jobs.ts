import type { Advice } from '../../shared/session/hints/advice';
import type { StoryFiles } from '../../shared/formats/load-story';
import type { HintQuery } from '../../shared/session/hints/hints';
import type { StoryInfo } from '../../shared/ipc/play';
import type { Report } from '../../shared/report/report';
import type { Failure } from '../../shared/story/diagnostics';
import type { Study } from '../../shared/write/outline';
import type { CheckEvent } from '../../node/class-set/check-files';
import type { Parcel } from './parcel';

/** Work that could take seconds. The worker loads its own copy of a story, from bytes or a path. */
export type Job =
  /** The text in the editor: its study, then its report. */
  | { readonly type: 'study'; readonly path: string; readonly files: StoryFiles }
  | { readonly type: 'read'; readonly file: string }
  | { readonly type: 'report'; readonly files: StoryFiles; readonly goal?: string }
  | { readonly type: 'folder'; readonly folder: string }
  | {
      readonly type: 'advise';
      readonly files: StoryFiles;
      readonly fingerprint: string;
      readonly query: HintQuery;
    };

export type JobEvent =
  | { readonly type: 'study'; readonly parcel: Parcel; readonly study: Study }
  | { readonly type: 'story'; readonly parcel: Parcel; readonly info: StoryInfo }
  | { readonly type: 'unreadable'; readonly failure: Failure }
  | { readonly type: 'searched'; readonly share: number }
  | { readonly type: 'report'; readonly report: Report }
  | { readonly type: 'folder'; readonly event: CheckEvent }
  | { readonly type: 'advice'; readonly advice: Advice }
  | { readonly type: 'done' };
