import { Supplies } from '../../explorer/analysis/supplies';
import { hidesPart } from '../left-out';
import { isInPlay, linkLocator, reachedIn } from '../links';
import type { Findings, NeverOffered, Trap } from '../../explorer/exploration';
import type { LoadedStory } from '../../formats/load-story';
import { MOST_FORCED_RETURNS } from '../../engine/game/movement';
import { diagnose, type DiagnosticCode, type Diagnostic } from '../../story/diagnostics';
import { endsPlay, EXIT, itemOf, MISSING, vertexOf } from '../../story/story';
import type { Link, Story } from '../../story/story';
import { listOf, quoted, letterAt } from '../../util/text/prose';
import { scriptDiagnostics } from './script-diagnostics';

/** What the static diagnostics already explain. */
interface Explained {
  /** False if the rule's condition can never hold, because it needs something that the story lacks. */
  readonly mayOpen: (rule: Pick<Link, 'condition'>) => boolean;
  /** Whether a vertex is unlinked, or every way to it passes a forced loop or a rule that cannot open. */
  readonly isCutOff: (id: number) => boolean;
  readonly isLinked: (id: number) => boolean;
}

function explainedBy(story: Story, found: readonly Diagnostic[]): Explained {
  const supplies = new Supplies(story);
  const mayOpen = ({ condition }: Pick<Link, 'condition'>): boolean => supplies.mayHold(condition);
  const namesWith = (code: DiagnosticCode): Set<string | null> =>
    new Set(found.filter((each) => each.code === code).map(({ vertex }) => vertex));
  const [looping, unlinked] = [namesWith('forced-loop'), namesWith('unreachable-vertex')];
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
const DEAD_RULES = new Set<DiagnosticCode>([
  'already-visited',
  'item-out-of-reach',
  'item-never-found',
  'item-is-fixed',
  'unknown-item',
]);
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

function trapWarnings({ story, draft }: LoadedStory, traps: readonly Trap[]): Diagnostic[] {
  const locateLink = linkLocator(draft);
  return traps.flatMap(({ vertex, commands, labels, why, intended }) => {
    if (intended) return [];
    const { adjacent = [], staticLinks } = story.vertices.get(vertex) ?? {};
    // In a scripted passage the letters depend on which links are showing, so the label is matched.
    const index = staticLinks
      ? [...adjacent.keys()].find((at) => adjacent[at]?.label === labels?.at(-1))
      : linkTakenBy(commands.at(-1) ?? '', adjacent);
    // Being stuck behind a broken link is that link's fault, and has its own error.
    const beyond = story.byId[adjacent[index ?? -1]?.to ?? -1];
    if (beyond?.adjacent.some(({ to }) => to === MISSING)) return [];
    const at = index === undefined ? draft.locate([vertex]) : locateLink(vertex, index);
    return diagnose('trap', at, why);
  });
}

function goalError({ story, draft }: LoadedStory, { goal, endings }: Findings): Diagnostic {
  const vertex = goal.length === 1 ? (goal[0] ?? '') : vertexOf(story, story.start).name;
  const names =
    goal.length > MOST_GOALS_NAMED
      ? `any of the ${goal.length} endings that are its goal`
      : listOf(goal.map(quoted), 'or');
  const why = endings.find((each) => each.vertex === goal[0])?.why ?? null;
  return diagnose('goal-out-of-reach', draft.locate([vertex]), names, why);
}

function neverUsed(
  { story, draft }: LoadedStory,
  { unreached, neverOffered, endings, blamed }: Findings,
  statics: readonly Diagnostic[],
  { mayOpen, isCutOff, isLinked }: Explained,
): Diagnostic[] {
  // With a part of the story left out, much may seem unused that is not.
  if (statics.some(hidesPart)) return [];
  const locateLink = linkLocator(draft);
  const faulty = new Set(
    statics.flatMap(({ code, vertex }) => (DEAD_RULES.has(code) ? [vertex] : [])),
  );
  const offerWarning = ({ vertex, list, index, label, why }: NeverOffered): Diagnostic[] => {
    const owner = story.vertices.get(vertex ?? '');
    const actions = (vertex === null ? story : owner)?.actions;
    const rule =
      list === 'actions' ? actions?.find(({ entry }) => entry === index) : owner?.adjacent[index];
    if (!rule || !mayOpen(rule) || faulty.has(vertex)) return [];
    // A link that is blamed for an ending or a trap has been named already.
    const isBlamed = blamed.some((each) => each.vertex === vertex && each.label === label);
    if (isBlamed && list === 'adjacent') return [];
    const at =
      list === 'actions'
        ? draft.locate([vertex ?? '$story', list, index])
        : locateLink(vertex ?? '', index);
    return [diagnose('never-offered', at, label, why)];
  };
  const ends = new Set(endings.map(({ vertex }) => vertex));
  const unseen = unreached
    .flatMap((id) => (isCutOff(id) ? [] : vertexOf(story, id)))
    .filter(({ id, name }) => !ends.has(name) || !isLinked(id))
    .slice(0, MOST_UNREACHED_NAMED);
  return [
    ...neverOffered.flatMap(offerWarning),
    ...unseen.map(({ id, name }) =>
      diagnose(isLinked(id) ? 'never-reached' : 'unreachable-vertex', draft.locate([name]), name),
    ),
  ];
}

function missedEndings(
  { story, draft }: LoadedStory,
  missed: Findings['endings'],
  { mayOpen, isCutOff, isLinked }: Explained,
): Diagnostic[] {
  return missed.flatMap(({ vertex: name, why }) => {
    const vertex = story.vertices.get(name);
    if (!vertex || isCutOff(vertex.id) || !isLinked(vertex.id)) return [];
    const mayEnd =
      endsPlay(vertex) ||
      vertex.playsAgain === true ||
      vertex.staticLinks !== undefined ||
      vertex.adjacent.some((link) => link.to === EXIT && mayOpen(link));
    return mayEnd ? diagnose('ending-out-of-reach', draft.locate([name]), name, why) : [];
  });
}

function limitsMet(
  { story, draft }: LoadedStory,
  { cutShortAt, unnamedItems }: Findings,
): Diagnostic[] {
  const homeOf = (item: number): string =>
    (story.byId.find(({ items }) => items.includes(item)) ?? vertexOf(story, story.start)).name;
  return [
    ...cutShortAt.map((at) =>
      diagnose('forced-limit', draft.locate([vertexOf(story, at).name]), MOST_FORCED_RETURNS),
    ),
    ...unnamedItems.map((item) =>
      diagnose('item-untypable', draft.locate([homeOf(item), 'items']), itemOf(story, item).name),
    ),
  ];
}

/** Turns the explorer's findings into diagnostics, leaving out what the static ones already say. */
export function explorerDiagnostics(
  loaded: LoadedStory,
  findings: Findings,
  statics: readonly Diagnostic[],
): Diagnostic[] {
  const { endings, goal, goalReachable, traps, unreached, neverOffered } = findings;
  // With no ending at all there is no goal to miss, and a static rule says so.
  const isLost = goalReachable === 'no' && goal.length > 0;
  const said = new Set(isLost ? goal : []);
  const missed = endings.filter(({ vertex, reachable }) => reachable === 'no' && !said.has(vertex));
  const hasLosses = missed.length + unreached.length + neverOffered.length > 0;
  const explained = hasLosses ? explainedBy(loaded.story, statics) : null;
  const isLooping = statics.some(({ code }) => ['forced-loop', 'effects-in-loop'].includes(code));
  return [
    ...(isLost ? [goalError(loaded, findings)] : []),
    ...(explained ? missedEndings(loaded, missed, explained) : []),
    ...(explained ? neverUsed(loaded, findings, statics, explained) : []),
    ...limitsMet(loaded, isLooping ? { ...findings, cutShortAt: [] } : findings),
    ...trapWarnings(loaded, traps),
    ...scriptDiagnostics(loaded, findings, statics),
  ];
}
