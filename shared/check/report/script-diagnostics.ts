import type { Findings } from '../../explorer/exploration';
import { languageOf } from '../../languages/languages';
import { isEnding, vertexOf } from '../../story/story';
import { quoted } from '../../util/text/prose';
import type { CheckContext } from '../check-context';

const MOST_MOVES_NAMED = 12;

/** The route to an ending in words, such as `after "Left", "Jump", with seed 3`. */
function wayOf({ commands, labels, seed }: Findings['endings'][number]): string {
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
  const { codes } = languageOf(story.script);
  const faulty = new Set(
    found.flatMap(({ code, file, line }) =>
      [codes.error, 'missing-vertex', 'flag-never-set'].includes(code) ? `${file}:${line}` : [],
    ),
  );
  // Each macro that is not run is reported once, where it is first seen.
  const named = found.flatMap(({ code, message }) => (code === 'uses-macros' ? message : []));
  for (const error of runtimeErrors) {
    const at = draft.locateCode?.(error) ?? draft.locate([vertexOf(story, error.passage).name]);
    if (error.kind === 'limit') report(codes.limit, at, error.why);
    else if (error.kind === 'unsupported') {
      const words = `run ${error.why.toLowerCase()},`;
      if (named.some((message) => message.toLowerCase().includes(words))) continue;
      named.push(words);
      report('uses-macros', at, error.why, { near: null });
    } else if (!faulty.has(`${at.file}:${at.line}`))
      report(codes.error, at, error.source, error.why);
  }
  for (const ending of endings.filter(({ reachable }) => reachable === 'yes')) {
    const vertex = story.vertices.get(ending.vertex);
    if (!vertex || vertex.adjacent.length === 0 || isEnding(vertex)) continue;
    report('dead-end', [vertex.name], vertex.name, wayOf(ending));
  }
  const isExplained = verticesWith('no-ending', 'missing-vertex', 'unwritten-page').size > 0;
  if (complete && endings.length === 0 && !isExplained) {
    report('no-ending', [vertexOf(story, story.start).name], 'page', true);
  }
}
