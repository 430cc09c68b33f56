import path from 'node:path';
import { pairCopies, sketchOf, sketchOfUnreadable } from '../../shared/report/pair-copies';
import type { Copy } from '../../shared/report/rubric';
import { isFailure } from '../../shared/story/diagnostics';
import { readStory } from '../files/read-story';
import { storiesIn } from './find-stories';

function pairFolder(folder: string): Map<string, string> {
  const sketches = storiesIn(folder).flatMap((file) => {
    const [name, loaded] = [path.basename(file), readStory(file)];
    return (isFailure(loaded) ? sketchOfUnreadable(name) : sketchOf(name, loaded)) ?? [];
  });
  return pairCopies(sketches);
}

/** Finds a story's copy in its folder. Copies are read again, not kept, so that memory stays flat. */
export function copyFinder(): (file: string) => Copy | null {
  const pairsByFolder = new Map<string, Map<string, string>>();
  return (file) => {
    const folder = path.dirname(file);
    const pairs = pairsByFolder.get(folder) ?? pairFolder(folder);
    pairsByFolder.set(folder, pairs);
    const name = pairs.get(path.basename(file));
    if (name === undefined) return null;
    const copy = readStory(path.join(folder, name));
    if (isFailure(copy)) return { file: copy.problem.file, story: null };
    return { file: copy.file, story: copy.story };
  };
}
