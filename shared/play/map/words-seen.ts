import type { PageHook, Piece, HarloweState } from '../../languages/harlowe/program';
import type { Story, Vertex } from '../../story/story';
import type { StyledLine } from '../../languages/twine/lines';
import { linesOf, linesOfSource, OWN_TEXT, plainTextOf } from '../../languages/twine/page';

const isNamed =
  (name: string) =>
  (piece: Piece): piece is PageHook =>
    typeof piece === 'object' && piece.type === 'hook' && piece.name === name;

/** Headers and the sidebar are left out, since they would make every page begin alike. */
function ownLinesOf({ page }: HarloweState): StyledLine[] {
  const pieces = page.children.find(isNamed('passage'))?.children ?? [];
  return linesOf(pieces.slice(pieces.findIndex(isNamed(OWN_TEXT)) + 1), 'harlowe').all;
}

/** The words that a Twine passage showed the player. Pictures are described only if it has no others. */
export function wordsSeen(
  { twine }: Story,
  { source }: Readonly<Vertex>,
  script?: HarloweState,
): string | undefined {
  const written = twine && source !== undefined ? linesOfSource(source, twine.dialect) : undefined;
  const all = script ? ownLinesOf(script) : written?.all;
  if (!all) return undefined;
  const words = all.map((line) => ({ ...line, runs: line.runs.filter(({ picture }) => !picture) }));
  return plainTextOf({ all: words }) || plainTextOf({ all });
}
