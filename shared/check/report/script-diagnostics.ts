import type { Findings } from '../../explorer/exploration';
import type { LoadedStory } from '../../formats/load-story';
import { languageOf } from '../../languages/languages';
import { diagnose, type Diagnostic } from '../../story/diagnostics';
import { isEnding, vertexOf } from '../../story/story';
import { quoted } from '../../util/text/prose';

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

/** What running a story's script has shown, leaving out what the static diagnostics already say. */
export function scriptDiagnostics(
  { story, draft }: LoadedStory,
  { endings, runtimeErrors, complete }: Findings,
  statics: readonly Diagnostic[],
): Diagnostic[] {
  if (!story.script) return [];
  const { codes } = languageOf(story.script);
  const faulty = new Set(
    statics.flatMap(({ code, file, line }) =>
      [codes.error, 'missing-vertex', 'flag-never-set'].includes(code) ? `${file}:${line}` : [],
    ),
  );
  // Each macro that is not run is reported once, where it is first seen.
  const named = statics.flatMap(({ code, message }) => (code === 'uses-macros' ? message : []));
  const errors = runtimeErrors.flatMap((runtimeError) => {
    const at =
      draft.locateCode?.(runtimeError) ??
      draft.locate([vertexOf(story, runtimeError.passage).name]);
    if (runtimeError.kind === 'limit') return diagnose(codes.limit, at, runtimeError.why);
    if (runtimeError.kind === 'unsupported') {
      const words = `run ${runtimeError.why.toLowerCase()},`;
      if (named.some((message) => message.toLowerCase().includes(words))) return [];
      named.push(words);
      return diagnose('uses-macros', at, runtimeError.why, { near: null });
    }
    return faulty.has(`${at.file}:${at.line}`)
      ? []
      : diagnose(codes.error, at, runtimeError.source, runtimeError.why);
  });
  const deadEnds = endings.flatMap((ending) => {
    const { vertex: name, reachable } = ending;
    const vertex = story.vertices.get(name);
    const isDeadEnd =
      reachable === 'yes' && vertex && vertex.adjacent.length > 0 && !isEnding(vertex);
    return isDeadEnd ? diagnose('dead-end', draft.locate([name]), name, wayOf(ending)) : [];
  });
  const isEndless =
    complete &&
    endings.length === 0 &&
    !statics.some(({ code }) => code === 'no-ending' || code === 'missing-vertex');
  const start = draft.locate([vertexOf(story, story.start).name]);
  return [
    ...errors,
    ...deadEnds,
    ...(isEndless ? [diagnose('no-ending', start, 'page', true)] : []),
  ];
}
