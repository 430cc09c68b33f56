import { listOf } from '../../shared/text/prose';
import type { EditedFile } from './edited-file';

export interface Question<Reply extends string> {
  readonly message: string;
  readonly detail: string;
  /** The first is the default. */
  readonly replies: readonly Reply[];
  /** What closing the dialog means. */
  readonly cancel: Reply;
}

export type Ask = <Reply extends string>(question: Question<Reply>) => Promise<Reply>;

export function saveFirst(
  files: readonly EditedFile[],
): Question<'Save' | "Don't Save" | 'Cancel'> {
  const lost = files.filter(({ trouble }) => trouble !== null && trouble !== 'conflict');
  const names = (some: readonly EditedFile[]): string =>
    listOf(
      some.map(({ name }) => name),
      'and',
    );
  return {
    message: `Save your changes to ${names(files)}?`,
    detail:
      lost.length > 0
        ? `The text of ${names(lost)} is no longer on disk. This may be the only copy, and it is lost if you do not.`
        : 'They are lost if you do not.',
    replies: ['Save', "Don't Save", 'Cancel'],
    cancel: 'Cancel',
  };
}

export function saveAsUtf8(
  file: EditedFile,
  character: string,
): Question<'Save as UTF-8' | 'Cancel'> {
  return {
    message: `Save ${file.name} as UTF-8?`,
    detail: `Its encoding, ${file.base.encoding}, cannot hold the character ${character}. UTF-8 holds every character.`,
    replies: ['Save as UTF-8', 'Cancel'],
    cancel: 'Cancel',
  };
}

export function whichVersion(
  file: EditedFile,
): Question<'Keep Mine' | 'Use the Other' | 'Decide Later'> {
  return {
    message: `${file.name} was changed by another program, and has unsaved changes here.`,
    detail:
      'Which will you go on with? The version that you do not choose is kept as a copy beside it.',
    replies: ['Keep Mine', 'Use the Other', 'Decide Later'],
    cancel: 'Decide Later',
  };
}
