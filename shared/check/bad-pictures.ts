import { diagnose, ProblemList } from '../story/diagnostics';
import type { DraftPath } from '../story/draft';
import { forEachTextOf } from '../story/each-text';
import {
  filesUsedBy,
  isFontName,
  isOnline,
  MOST_PICTURES,
  picturesIn,
  stepsTo,
} from '../story/pictures';
import { pictureName } from '../story/twine';
import { remembered } from '../util/text/remembered';
import type { CheckContext } from './check-context';

const TOO_MANY = 'a story can show at most 5,000 pictures';

export function badPictures({ story, draft, pictureFault, found }: CheckContext): void {
  const problems = new ProblemList();
  const shown = new Set(filesUsedBy(story));
  const faultOf = remembered((name): string | null => {
    if (shown.size >= MOST_PICTURES && !shown.has(name)) return TOO_MANY;
    const steps = stepsTo(name);
    return 'fault' in steps ? steps.fault : (pictureFault?.(name) ?? null);
  });
  const check = (name: string, path: DraftPath): void => {
    const fault = isFontName(name) ? 'its name is that of a font' : faultOf(name);
    if (fault === null || problems.skips('bad-picture')) return;
    problems.push(diagnose('bad-picture', draft.locate(path), name, fault));
  };
  const font = story.look?.fontFile;
  const fontFault = font && faultOf(font);
  if (fontFault)
    problems.push(diagnose('bad-font', draft.locate(['$story', 'look', 'font']), font, fontFault));
  if (story.cover !== null) check(story.cover, ['$story', 'cover']);
  if (story.isMarkdown) {
    forEachTextOf(draft, (text, path) => {
      for (const name of new Set(picturesIn(text))) check(name, path);
    });
  }
  // Web addresses are normal in Twine and are no slip of the author's, so a note covers them.
  for (const { address, path } of draft.pictures ?? [])
    if (!isOnline(address)) check(pictureName(address), path);
  found.push(...problems.all());
}
