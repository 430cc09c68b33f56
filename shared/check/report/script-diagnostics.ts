import type { Findings, Way } from '../../explorer/exploration';
import { languageOf } from '../../languages/languages';
import { isEnding, vertexOf } from '../../story/story';
import { quoted } from '../../util/text/prose';
import type { CheckContext } from '../check-context';

const MOST_MOVES_NAMED = 12;

/** A route in words, such as `after "Left", "Jump", with seed 3`. */
function wayOf({ commands, labels, seed }: Way): string {
  const moves = (labels ?? commands ?? []).map(quoted);
  const last = moves.slice(-MOST_MOVES_NAMED).join(', ');
  const luck = seed === null ? '' : `, with seed ${seed}`;
  if (moves.length === 0) return `at once${luck}`;
  return moves.length > MOST_MOVES_NAMED
    ? `after ${moves.length} moves, of which the last are ${last}${luck}`
    : `after ${last}${luck}`;
}

/** Reports what running a story's script has shown, leaving out what the static diagnostics already say. */
export function reportScriptFindings(context: CheckContext, findings: Findings): void {
  const { story, draft, found, verticesWith, report } = context;
  const { endings, runtimeErrors, complete } = findings;
  if (!story.script) return;
  const { diagnose } = languageOf(story.script);
  const faulty = new Set(found.map(({ code, file, line }) => `${code} ${file}:${line}`));
  // Code that is not run is reported once, where it is first seen, and an error once for each line.
  const said = new Set(story.script.notRun?.map((name) => name.toLowerCase()));
  for (const error of runtimeErrors) {
    const { kind, why, source, passage, way } = error;
    const at = draft.locateCode?.(error) ?? draft.locate([vertexOf(story, passage).name]);
    const problem = diagnose(error, at, way ? wayOf(way) : null);
    const line = `${at.file}:${at.line}`;
    const key = kind === 'unsupported' ? why.toLowerCase() : [line, source, why].join();
    const causes = kind === 'error' ? [problem.code, 'missing-vertex', 'flag-never-set'] : [];
    if (!said.has(key) && !causes.some((code) => faulty.has(`${code} ${line}`)))
      found.push(problem);
    said.add(key);
  }
  // Only in Twine does a game end by running out of links. Elsewhere the author has said that it ends.
  for (const ending of endings.filter(({ reachable }) => story.twine && reachable === 'yes')) {
    const vertex = story.vertices.get(ending.vertex);
    if (!vertex || vertex.adjacent.length === 0 || isEnding(vertex)) continue;
    report('dead-end', [vertex.name], vertex.name, wayOf(ending));
  }
  const isExplained =
    runtimeErrors.some(({ way }) => way) ||
    verticesWith('no-ending', 'missing-vertex', 'unwritten-page').size > 0;
  if (complete && endings.length === 0 && !isExplained) {
    report(
      'no-ending',
      [vertexOf(story, story.start).name],
      'page',
      !story.script.advice,
      story.script.advice?.ending,
    );
  }
}
