import { listOf } from '../../shared/util/text/prose';
import type { EditedFile } from './edited-file';

// The wording of what the editor asks its author in a native dialog.

interface DialogQuestion<Reply extends string> {
  readonly message: string;
  readonly detail: string;
  /** The labels of the buttons. The first is the default. */
  readonly replies: readonly Reply[];
  /** What closing the dialog means. */
  readonly cancel: Reply;
}

export type Ask = <Reply extends string>(question: DialogQuestion<Reply>) => Promise<Reply>;

export function saveFirst(
  files: readonly EditedFile[],
): DialogQuestion<'Save' | "Don't Save" | 'Cancel'> {
  const lost = files.filter(({ trouble }) => trouble !== null && trouble !== 'conflict');
  const nameOf = ({ name }: EditedFile): string => name;
  const names = (some: readonly EditedFile[]): string => listOf(some.map(nameOf), 'and');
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

export const LOSE_REFUSED_WORDS: DialogQuestion<'Cancel' | 'Discard Them'> = {
  message: 'Some words that you typed could not go into the story.',
  detail: 'They are lost if you leave. Cancel, to change them or copy them first.',
  replies: ['Cancel', 'Discard Them'],
  cancel: 'Cancel',
};

export function saveAsUtf8(
  file: EditedFile,
  character: string,
): DialogQuestion<'Save as UTF-8' | 'Cancel'> {
  return {
    message: `Save ${file.name} as UTF-8?`,
    detail: `In its encoding, ${file.base.encoding}, the character ${character} would not be read back. UTF-8 holds every character. The file as it was is kept beside it.`,
    replies: ['Save as UTF-8', 'Cancel'],
    cancel: 'Cancel',
  };
}

export function whichVersion(
  file: EditedFile,
): DialogQuestion<'Keep Mine' | 'Use the Other' | 'Decide Later'> {
  return {
    message: `${file.name} was changed by another program, and has unsaved changes here.`,
    detail:
      'Which will you go on with? The version that you do not choose is kept as a copy beside it.',
    replies: ['Keep Mine', 'Use the Other', 'Decide Later'],
    cancel: 'Decide Later',
  };
}
