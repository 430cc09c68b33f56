import type { LoadedStory } from '../formats/load-story';
import type { Diagnostic } from '../story/diagnostics';
import { duplicateVertices } from './duplicate-vertices';
import { forcedLoops } from './forced-loops';
import { missingVertices } from './missing-vertices';
import { unreachableVertices } from './unreachable-vertices';

type Rule = (loaded: LoadedStory) => Diagnostic[];

const RULES: readonly Rule[] = [
  missingVertices,
  duplicateVertices,
  unreachableVertices,
  forcedLoops,
];

/** The loader's diagnostics and those of every rule, by file and line, the story's own file first. */
export function checkStory(loaded: LoadedStory): Diagnostic[] {
  const fileKey = ({ file }: Diagnostic): string => (file === loaded.file ? '' : file);
  return [...loaded.diagnostics, ...RULES.flatMap((rule) => rule(loaded))].sort((a, b) =>
    a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : fileKey(a).localeCompare(fileKey(b)),
  );
}
