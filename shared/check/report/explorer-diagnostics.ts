import { Supplies } from '../../explorer/analysis/supplies';
import { isInPlay, pathOfLink, reachedIn } from '../links';
import type { Findings, Trap } from '../../explorer/exploration';
import { MOST_FORCED_RETURNS } from '../../engine/game/movement';
import { endsPlay, EXIT, itemOf, MISSING, vertexOf } from '../../story/story';
import type { Link, Vertex } from '../../story/story';
import { listOf, quoted, letterAt } from '../../util/text/prose';
import { reportScriptFindings } from './script-diagnostics';
import type { CheckContext } from '../check-context';

/** What the static diagnostics already explain. */
interface Explained {
  /** False if the rule's condition can never hold, because it needs something that the story lacks. */
  readonly mayOpen: (rule: Pick<Link, 'condition'>) => boolean;
  /** Whether a vertex is unlinked, or every way to it passes a forced loop or a rule that cannot open. */
  readonly isCutOff: (id: number) => boolean;
  readonly isLinked: (id: number) => boolean;
}

function explainedBy({ story, verticesWith }: CheckContext): Explained {
  const supplies = new Supplies(story);
  const mayOpen = ({ condition }: Pick<Link, 'condition'>): boolean => supplies.mayHold(condition);
  const [looping, unlinked] = [verticesWith('forced-loop'), verticesWith('unreachable-vertex')];
  // A vertex that is linked only from an ending gets no static diagnostic, so it is not yet explained.
  const isLinked = reachedIn(story);
  const isReached = reachedIn(
    story,
    (link, from) => isInPlay(link, from) && mayOpen(link) && !looping.has(from.name),
  );
  const isCutOff = (id: number): boolean =>
    isLinked[id] ? !isReached[id] : unlinked.has(vertexOf(story, id).name);
  // Where a macro might have led anywhere, only the explorer can tell that nothing links to a page.
  return { mayOpen, isCutOff, isLinked: (id) => !story.script || isLinked[id] === 1 };
}

/** The list is capped because one shut door can hide any number of vertices. */
const MOST_UNREACHED_NAMED = 50;
/** Codes that already explain why some rule of their vertex never works. */
const DEAD_RULES = [
  'already-visited',
  'item-out-of-reach',
  'item-never-found',
  'item-is-fixed',
  'unknown-item',
] as const;
const MOST_GOALS_NAMED = 3;

/** The index of the link that a command takes, unless it may take none or several. */
function linkTakenBy(command: string, adjacent: readonly Link[]): number | undefined {
  let position = -1;
  const taken = [...adjacent.entries()].filter(([, { verb }]) => {
    if (verb !== null) return command === verb || command === `go ${verb}`;
    position++;
    return command === letterAt(position) || command === String(position + 1);
  });
  return taken.length === 1 ? taken[0]?.[0] : undefined;
}

function reportTraps({ story, draft, report }: CheckContext, traps: readonly Trap[]): void {
  for (const { vertex, commands, labels, why, intended, counter } of traps) {
    if (intended) continue;
    if (counter !== undefined) {
      report('trap', ['$story', 'everyTurn'], why, counter);
      continue;
    }
    const { adjacent = [], staticLinks } = story.vertices.get(vertex) ?? {};
    // In a scripted passage the letters depend on which links are showing, so the label is matched.
    const index = staticLinks
      ? [...adjacent.keys()].find((at) => adjacent[at]?.label === labels?.at(-1))
      : linkTakenBy(commands.at(-1) ?? '', adjacent);
    // Being stuck behind a broken link is that link's fault, and has its own error.
    const beyond = story.byId[adjacent[index ?? -1]?.to ?? -1];
    if (beyond?.adjacent.some(({ to }) => to === MISSING)) continue;
    report('trap', index === undefined ? [vertex] : pathOfLink(draft, vertex, index), why);
  }
}

function reportLostGoal({ story, report }: CheckContext, { goal, endings }: Findings): void {
  const vertex = goal.length === 1 ? (goal[0] ?? '') : vertexOf(story, story.start).name;
  const names =
    goal.length > MOST_GOALS_NAMED
      ? `any of the ${goal.length} endings that are its goal`
      : listOf(goal.map(quoted), 'or');
  const why = endings.find((each) => each.vertex === goal[0])?.why ?? null;
  report('goal-out-of-reach', [vertex], names, why);
}

function reportUnused(context: CheckContext, findings: Findings, explained: Explained): void {
  const { story, draft, verticesWith, report } = context;
  const { unreached, neverOffered, endings, blamed } = findings;
  const { mayOpen, isCutOff, isLinked } = explained;
  const faulty = verticesWith(...DEAD_RULES);
  for (const { vertex, list, index, label, why } of neverOffered) {
    const owner = story.vertices.get(vertex ?? '');
    const actions = (vertex === null ? story : owner)?.actions;
    const rule =
      list === 'actions' ? actions?.find(({ entry }) => entry === index) : owner?.adjacent[index];
    if (!rule || !mayOpen(rule) || faulty.has(vertex)) continue;
    // A link that is blamed for an ending or a trap has been named already.
    const isBlamed = blamed.some((each) => each.vertex === vertex && each.label === label);
    if (list === 'actions') report('never-offered', [vertex ?? '$story', list, index], label, why);
    else if (!isBlamed) report('never-offered', pathOfLink(draft, vertex ?? '', index), label, why);
  }
  const ends = new Set(endings.map(({ vertex }) => vertex));
  const unseen = unreached
    .flatMap((id) => (isCutOff(id) ? [] : vertexOf(story, id)))
    .filter(({ id, name }) => !ends.has(name) || !isLinked(id));
  for (const { id, name } of unseen.slice(0, MOST_UNREACHED_NAMED)) {
    report(isLinked(id) ? 'never-reached' : 'unreachable-vertex', [name], name);
  }
}

/** Whether an ending could be expected to work, with no static diagnostic to say why it does not. */
function seemsSound(vertex: Readonly<Vertex>, { mayOpen, isCutOff, isLinked }: Explained): boolean {
  const mayEnd =
    endsPlay(vertex) ||
    vertex.playsAgain === true ||
    vertex.staticLinks !== undefined ||
    vertex.adjacent.some((link) => link.to === EXIT && mayOpen(link));
  return mayEnd && !isCutOff(vertex.id) && isLinked(vertex.id);
}

function reportLimits({ story, verticesWith, report }: CheckContext, findings: Findings): void {
  const isLooping = verticesWith('forced-loop', 'effects-in-loop').size > 0;
  for (const at of isLooping ? [] : findings.cutShortAt) {
    report('forced-limit', [vertexOf(story, at).name], MOST_FORCED_RETURNS);
  }
  for (const item of findings.unnamedItems) {
    const home =
      story.byId.find(({ items }) => items.includes(item)) ?? vertexOf(story, story.start);
    report('item-untypable', [home.name, 'items'], itemOf(story, item).name);
  }
}

/** Reports the explorer's findings, leaving out what the static diagnostics already say. */
export function reportFindings(context: CheckContext, findings: Findings): void {
  const { story, incomplete, report } = context;
  const { endings, goal, goalReachable, traps, unreached, neverOffered } = findings;
  // With no ending at all there is no goal to miss, and a static rule says so.
  const lost = new Set(goalReachable === 'no' ? goal : []);
  if (lost.size > 0) reportLostGoal(context, findings);
  const missed = endings.filter(({ vertex, reachable }) => reachable === 'no' && !lost.has(vertex));
  if (missed.length + unreached.length + neverOffered.length > 0) {
    const explained = explainedBy(context);
    for (const { vertex: name, why } of missed) {
      const vertex = story.vertices.get(name);
      if (vertex && seemsSound(vertex, explained)) report('ending-out-of-reach', [name], name, why);
    }
    // With a part of the story left out, much may seem unused that is not.
    if (incomplete.size === 0) reportUnused(context, findings, explained);
  }
  reportLimits(context, findings);
  reportTraps(context, traps);
  reportScriptFindings(context, findings);
}
