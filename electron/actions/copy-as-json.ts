import { lstatSync, rmSync } from 'node:fs';
import path from 'node:path';
import { writeWhole } from '../../node/files/disk';
import { copyWalkthroughs } from '../../node/files/walkthrough-files';
import { convert } from '../../shared/edit/convert/convert';
import { plainAdvice } from '../../shared/edit/convert/plain';
import { UNREADABLE } from '../../shared/edit/story-edit';
import type { Services } from '../services';

export function freeNameBeside(original: string, ending = ''): string {
  const { dir, name, ext } = path.parse(original);
  for (let number = 1; ; number++) {
    const file = path.join(dir, `${name}${ending}${number > 1 ? ` ${number}` : ''}${ext}`);
    if (!lstatSync(file, { throwIfNoEntry: false })) return file;
  }
}

/** Goes on in a JSON copy of the story as it is on screen. Gives the copy's path, if one was made. */
export async function copyAsJson({ navigation, screen }: Services): Promise<string | undefined> {
  const { editor } = navigation;
  const story = await navigation.story();
  if (!editor || editor !== navigation.editor) return undefined;
  const copy = story ? convert(story, 'json') : { refused: [UNREADABLE.refused] };
  if ('refused' in copy) {
    screen.notify({ tone: 'problem', title: 'No copy was made', text: copy.refused.join('\n') });
    return undefined;
  }
  // The copy is written first, so that the original stays open if that fails.
  const file = freeNameBeside(path.format({ ...path.parse(editor.path), base: '', ext: '.json' }));
  writeWhole(file, copy.text);
  const positions = editor.workspace.value?.positions ?? [];
  await navigation.write(file, false, { view: 'canvas', positions });
  if (navigation.editor !== editor) {
    // A copy with the same name shares the original's folder of tests, and then nothing is copied.
    copyWalkthroughs(editor.path, file);
    editor.tests.writeRenames(file);
    const [text] = story ? plainAdvice(story, 'json', copy.text) : [];
    if (text) screen.notify({ tone: 'news', title: 'About the copy', text });
    return file;
  }
  // The author was asked about unsaved changes, and cancelled.
  rmSync(file);
  return undefined;
}
