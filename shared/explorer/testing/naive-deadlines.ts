import { NEVER } from '../../story/rules/syntax-tree';
import { endsPlay, type Story } from '../../story/story';

// Finds a story's deadlines straight from their definition. It shares no code with the explorer.

/** Every object in a tree of conditions, effects or sums. */
const nodesIn = (tree) =>
  typeof tree === 'object' && tree !== null ? [tree, ...Object.values(tree).flatMap(nodesIn)] : [];

/** The variables that some effects may set, those under a conditional entry included. */
const setBy = (effects) =>
  effects.flatMap((effect) =>
    effect.type === 'when' ? setBy(effect.effects) : (effect.variable ?? []),
  );

/** Where a player who enters a vertex comes to rest, if only forced passages with no condition lead on. */
export function restingPlace(story: Story, at: number, hops = 0) {
  const vertex = story.byId[at];
  if (!vertex || endsPlay(vertex) || vertex.monsters.length > 0 || hops > 50) return vertex;
  const forced = vertex.adjacent.find(({ verb }) => verb === 'forced');
  return forced && !forced.condition ? restingPlace(story, forced.to, hops + 1) : vertex;
}

function isDeadline(story: Story, rule) {
  const ending = restingPlace(story, rule.to);
  if (!ending || !endsPlay(ending) || ending.ending === 'win' || ending.monsters.length > 0)
    return false;
  const others = [
    ...story.actions,
    ...story.byId.flatMap((vertex) => [
      vertex,
      ...vertex.adjacent,
      ...vertex.actions,
      ...vertex.monsters,
    ]),
  ];
  const unsteady = setBy([
    ...others.flatMap(({ effects }) => effects),
    ...story.everyTurn
      .filter((each) => each !== rule)
      .flatMap(({ condition, effects }) =>
        effects.filter(({ type }) => condition || type === 'when'),
      ),
  ]);
  const isAboutCounters = ({ type, parts = [], part }) =>
    ['and', 'or', 'not', 'compare', 'relate'].includes(type) &&
    (part ? [part] : parts).every(isAboutCounters);
  const read = nodesIn(rule.condition).flatMap(({ variable }) => variable ?? []);
  return (
    (rule.condition === null || isAboutCounters(rule.condition)) &&
    read.every((variable) => variable >= 0 && !unsteady.includes(variable))
  );
}

/** The story's deadline rules, and the story as it would play if they never ran. */
export function deadlinesOf(story: Story) {
  const deadlines = story.everyTurn.filter((rule) => isDeadline(story, rule));
  const everyTurn = story.everyTurn.map((rule) =>
    deadlines.includes(rule) ? { ...rule, condition: NEVER } : rule,
  );
  return { deadlines, untimed: deadlines.length > 0 ? { ...story, everyTurn } : story };
}
