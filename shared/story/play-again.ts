import { choicesOf } from './labels';
import { STAY, type Story, type Vertex } from './story';

// Many stories never stop: their last pages offer "Play again". Such a page counts as an ending in
// reports, hints and the library, although the game goes on.

const PLAYS_AGAIN = new RegExp(
  [
    String.raw`\b(?:play|try|start|begin)(?: (?:it|all|the (?:game|story)))* (?:again|over|anew|afresh)\b`,
    String.raw`\bre-?(?:start|play|try)\b|\bnew game\b|\banother (?:go|try|ending)\b`,
    String.raw`\bfrom the (?:start|top)\b|\b(?:from|to) the beginning\b`,
    'rejouer|recommencer|nochmal spielen|neu starten|(?:jugar|empezar) de nuevo|volver a (?:jugar|empezar)|重新[開开]始|最初から',
  ].join('|'),
  'i',
);

/** For each link that a Harlowe passage may show, whether it begins the story again. */
function restartsIn({ byId, start }: Story, passages: readonly number[]): boolean[] {
  const [shown, found] = [new Set(passages), [] as boolean[]];
  for (const id of shown) {
    const { adjacent = [], sketch } = byId[id] ?? {};
    if (sketch?.isOpen) return [false];
    for (const [index, { how, guard, from }] of sketch?.ways.entries() ?? []) {
      const { to = -1, label } = adjacent[index] ?? {};
      const isClicked = how === 'link' || /^\((?:link|click|mouse)/i.test(guard ?? '');
      const restarts = sketch?.restarts.includes(from) || PLAYS_AGAIN.test(label ?? '');
      if (how === 'part') shown.add(to);
      else if (isClicked && to === start && restarts) found.push(true);
      else return [false];
    }
  }
  return found;
}

function playsAgain(story: Story, vertex: Readonly<Vertex>, isFramedSo: boolean): boolean {
  const { id, adjacent, actions, monsters, sketch } = vertex;
  if (sketch) {
    const own = restartsIn(story, [id]);
    return !sketch.isPiece && (own.length > 0 ? own.every(Boolean) : isFramedSo);
  }
  return (
    adjacent.every(({ to, verb }) => to === story.start && verb === null) &&
    adjacent.some(({ condition }) => condition === null) &&
    monsters.length === 0 &&
    actions.every(({ to }) => to === STAY) &&
    choicesOf(vertex).every(({ label }) => PLAYS_AGAIN.test(label))
  );
}

/** Marks the pages whose only links begin the story again. `vertices` are the story's own. */
export function markPlayAgain(story: Story, vertices: readonly Vertex[]): void {
  const { headers = [], footers = [] } = story.twine?.program ?? {};
  // A passage with no links of its own has those of the headers and footers.
  const framing = restartsIn(story, [...headers, ...footers]);
  const isFramedSo = framing.length > 0 && framing.every(Boolean);
  for (const vertex of vertices) {
    const mayBeOne = vertex.id !== story.start && vertex.ending === null;
    if (mayBeOne && playsAgain(story, vertex, isFramedSo)) vertex.playsAgain = true;
  }
}
