import { choicesOf } from './labels';
import type { Linker } from './linker';
import { endsPlay, MISSING, STAY, type Story, type Vertex } from './story';

// Many stories never stop: their last pages offer "Play again". Such a page counts as an ending in
// reports, hints and the library, although the game goes on.

/** Rules out labels such as "Restart the engine" and "Try over there", which are about the story's world. */
const NO_OTHER_OBJECT = String.raw`\b(?! there| (?:of )?(?:the|an?|your|my) (?!game|story|adventure|journey|tale|quest))`;

const PLAYS_AGAIN = new RegExp(
  [
    String.raw`\b(?:play|try|start|begin)(?: (?:it|all|th(?:e|is) (?:game|story)))* (?:again|over|anew|afresh|once more|one more time)${NO_OTHER_OBJECT}`,
    String.raw`\b(?:re-?(?:start|play|try)|reset|new (?:game|story|adventure)|another (?:go|try|ending))${NO_OTHER_OBJECT}`,
    String.raw`\b(?:from (?:the start|the beginning|scratch)|(?:it|again|start) from the top)${NO_OTHER_OBJECT}`,
    String.raw`^\W*(?:(?:go )?again|once more|from the top)\W*$`,
    'rejouer|recommencer|nochmal spielen|neu starten|(?:jugar|empezar) de nuevo|volver a (?:jugar|empezar)|重新[開开]始|最初から',
  ].join('|'),
  'i',
);

/** For each link that these scripted passages may show, whether it restarts the story. */
function restartsIn({ byId, start }: Story, passages: readonly number[]): boolean[] {
  const [shown, found] = [new Set(passages), [] as boolean[]];
  for (const id of shown) {
    const { adjacent = [], staticLinks } = byId[id] ?? {};
    if (staticLinks?.isOpen) return [false];
    for (const [index, { how, guard, clicks, from }] of staticLinks?.ways.entries() ?? []) {
      const { to = -1, label } = adjacent[index] ?? {};
      const clicked = clicks === 'guard' ? guard : label;
      const saysSo = staticLinks?.restarts.includes(from) || PLAYS_AGAIN.test(clicked ?? '');
      // The link may lead to a passage that only sends the player on to the start.
      const { adjacent: onward = [], staticLinks: next } = byId[to] ?? {};
      const isRelay =
        onward.length === 1 &&
        onward[0]?.to === start &&
        next?.ways[0]?.how === 'jump' &&
        next.ways[0].guard === null;
      const restarts = isRelay ? saysSo || next.restarts.length > 0 : saysSo && to === start;
      if (how === 'part') shown.add(to);
      else if (clicks && restarts) found.push(true);
      else return [false];
    }
  }
  return found;
}

function playsAgain(story: Story, vertex: Readonly<Vertex>, isFramedSo: boolean): boolean {
  const { id, adjacent, actions, monsters, staticLinks } = vertex;
  if (staticLinks) {
    const own = restartsIn(story, [id]);
    return !staticLinks.isPiece && (own.length > 0 ? own.every(Boolean) : isFramedSo);
  }
  return (
    adjacent.every(({ to, verb }) => to === story.start && verb === null) &&
    adjacent.some(({ condition }) => condition === null) &&
    monsters.length === 0 &&
    actions.every(({ to }) => to === STAY) &&
    choicesOf(vertex).every(({ label }) => PLAYS_AGAIN.test(label))
  );
}

/**
 * In Twine an ending is only a tag, which cannot stop play. So a tagged passage that has links
 * counts as an ending and play goes on, as it does at a page that offers to play again.
 */
export function markTaggedEndings(vertices: readonly Vertex[], linker: Linker): void {
  for (const vertex of vertices) {
    const { name, ending, staticLinks, adjacent } = vertex;
    if (ending === null) continue;
    if (staticLinks && (staticLinks.isPiece || staticLinks.isPassed)) {
      linker.report('passed-ending', [name], name, ending);
      vertex.ending = null;
    } else if (staticLinks ? !endsPlay(vertex) : adjacent.some(({ to }) => to !== MISSING))
      vertex.playsAgain = true;
  }
}

/** Marks the pages whose only links begin the story again. `vertices` are the story's own. */
export function markPlayAgain(story: Story, vertices: readonly Vertex[]): void {
  // A passage with no links of its own has those of the headers and footers.
  const framing = restartsIn(story, story.script?.frames ?? []);
  const isFramedSo = framing.length > 0 && framing.every(Boolean);
  const mayLeadBack = ({ staticLinks, adjacent }: Vertex): boolean =>
    staticLinks !== undefined || adjacent[0]?.to === story.start;
  for (const vertex of vertices.filter(mayLeadBack)) {
    const mayBeOne = vertex.id !== story.start && vertex.ending === null;
    if (mayBeOne && playsAgain(story, vertex, isFramedSo)) vertex.playsAgain = true;
  }
}
