import { closure } from './naive-search';

// The definition of a trap, read straight off the whole graph of a naive search.

/** Whether the move leaves a thing somewhere. */
export const isLettingGo = ({ type }) => type === 'drop' || type === 'put';
/** Whether the move takes back `open`, `unlock`, `wear` or `turn on`. */
export const isUndoing = ({ type }) => ['close', 'lock', 'take off', 'turn off'].includes(type);

export const undropping = ({ edges }) => edges.filter(({ move }) => !isLettingGo(move));
export const advancing = (node) => undropping(node).filter(({ move }) => !isUndoing(move));
export const along = (edgesOf) => (node) => edgesOf(node).map(({ to }) => to);

/** The nodes from which a player can go from place to place for ever, or get where nothing ends the game. */
function draggingOn(naive, edgesOf) {
  const sources = new Map(naive.all.map((node) => [node, []]));
  for (const node of naive.all) for (const { to } of edgesOf(node)) sources.get(to).push(node);
  const leadingTo = (test) => closure(naive.all.filter(test), (node) => sources.get(node));
  // Each round keeps the nodes that allow one more change of place.
  let roaming = new Set(naive.all);
  for (let size = Infinity; roaming.size < size;) {
    const rest = roaming;
    size = rest.size;
    roaming = leadingTo((node) =>
      edgesOf(node).some(({ to }) => to.state.at !== node.state.at && rest.has(to)),
    );
  }
  const ending = naive.leadingTo(({ status }) => status !== 'playing');
  return leadingTo((node) => !ending.has(node) || roaming.has(node));
}

/** Tells whether going from one node to another is a trap. `edgesOf` gives the ways in which a game can drag on. */
export function trapJudge(naive, winning, edgesOf = undropping) {
  const dragging = draggingOn(naive, edgesOf);
  return (from, to) => winning.has(from) && !winning.has(to) && dragging.has(to);
}

export const groupOf = (from, to) => (from.at === to.at ? 'in place' : `${from.at} to ${to.at}`);

const onward = along(undropping);

/** The groups of traps that a complete report lists, in a story with no holders, states or turns. */
export function expectedGroups(story, naive, isTrap, followsOn) {
  const groups = new Set();
  const drops = story.items.map(() => []);
  for (const from of closure(naive.starts, onward)) {
    const trapped = onward(from).filter((to) => isTrap(from, to));
    for (const to of trapped) groups.add(groupOf(from.state, to.state));
    for (const { move, to: dropped } of from.edges) {
      if (move.type !== 'drop') continue;
      drops[move.item].push(dropped);
      const isBlamed = (to) =>
        to.state.at !== dropped.state.at &&
        isTrap(dropped, to) &&
        !trapped.some(({ state }) => state.at === to.state.at);
      if (isTrap(from, dropped) || onward(dropped).some(isBlamed)) {
        groups.add(story.items[move.item].name);
      }
    }
  }
  const isNew = (from, to) =>
    from.state.at !== to.state.at && isTrap(from, to) && !groups.has(groupOf(from.state, to.state));
  for (const [item, dropped] of followsOn ? drops.entries() : []) {
    const later = [...closure(dropped, onward)];
    if (later.some((from) => onward(from).some((to) => isNew(from, to)))) {
      groups.add(story.items[item].name);
    }
  }
  return groups;
}
