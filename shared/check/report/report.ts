import { checkStory, inReadingOrder } from '../check-story';
import { notesOn } from '../left-out';
import type { Exploration, Findings } from '../../explorer/exploration';
import { explore } from '../../explorer/explore';
import type { FormatId } from '../../formats/formats';
import type { LoadedStory } from '../../formats/load-story';
import { diagnose, type Diagnostic } from '../../story/diagnostics';
import { NameTable } from '../../story/name-table';
import { endingsOf, type Story } from '../../story/story';
import { vertexNoun } from '../../story/traits';
import { reportFindings } from './explorer-diagnostics';
import type { Rubric } from '../marking/rubric';
import { checkContext } from '../check-context';

/** All that is known about one story, as plain data. `wayfork check --json` prints it. */
export interface Report extends Exploration {
  readonly file: string;
  /** The format and the title are `null` for a file that cannot be read. The diagnostics then say why. */
  readonly format: FormatId | null;
  readonly title: string | null;
  /** The encoding that was guessed for a file that is not Unicode, else `null`. */
  readonly encoding: string | null;
  readonly vertices: number;
  /** What this kind of story calls a vertex. */
  readonly noun: 'page' | 'place';
  readonly diagnostics: readonly Diagnostic[];
  /** What the author should know, although nothing is wrong. No count or verdict includes these. */
  readonly notes: readonly Diagnostic[];
  /** The best `winShare` among the goal's endings; `null` without fights. */
  readonly winShare: number | null;
  /** The assignment's rubric, or `null` if it was not asked for. */
  readonly rubric: Rubric | null;
  /** In a class set, the first few of the other students' files that are the same story. */
  readonly sameAs: readonly string[];
}

export interface ReportOptions {
  /** The name of an ending. */
  readonly goal?: string;
  readonly maxStates?: number;
  readonly onProgress?: (states: number, maxStates: number) => void;
}

const UNEXPLORED: Findings = {
  endings: [],
  goal: [],
  goalReachable: 'unknown',
  deadline: null,
  traps: [],
  trapKinds: [],
  trapsComplete: false,
  complete: false,
  whyIncomplete: null,
  budgetMayHelp: false,
  states: 0,
  unreached: [],
  neverOffered: [],
  blamed: [],
  runtimeErrors: [],
  cutShortAt: [],
  unnamedItems: [],
};

/** The findings for a story whose macros are not run. They might lead anywhere, so nothing is known. */
function withUnknownEndings(story: Story): Findings {
  const why = "The story has Twine macros that are not Harlowe's, and so are never run.";
  const none = { commands: null, labels: null, seed: null, winShare: null };
  const unknown = { reachable: 'unknown', ...none, why } as const;
  const endings = endingsOf(story).map(({ name }) => ({ vertex: name, ...unknown }));
  return { ...UNEXPLORED, endings, whyIncomplete: why };
}

function findGoal({ story, file }: LoadedStory, name: string): number | Diagnostic {
  // Macros may end the story anywhere.
  const ends = story.hasMacros || story.script ? story.byId : endingsOf(story);
  const endings = new NameTable(new Map(ends.map((end) => [end.name, end.id])));
  return endings.find(name) ?? diagnose('unknown-goal', { file }, name, endings.suggest(name));
}

function bestWinShare({ endings, goal }: Exploration): number | null {
  const wanted = new Set(goal);
  return endings
    .filter(({ vertex, winShare }) => winShare !== null && wanted.has(vertex))
    .reduce<number | null>((best, { winShare }) => Math.max(best ?? 0, winShare ?? 0), null);
}

type Heading = Omit<Report, keyof Exploration | 'winShare' | 'rubric' | 'sameAs'>;

function assemble(heading: Heading, exploration: Exploration): Report {
  const { endings, goal, goalReachable, traps, trapKinds, complete, whyIncomplete, states } =
    exploration;
  const winShare = bestWinShare(exploration);
  const found = { endings, goal, goalReachable, winShare, traps, trapKinds, complete };
  const { deadline, trapsComplete, budgetMayHelp } = exploration;
  const search = { trapsComplete, whyIncomplete, budgetMayHelp, states };
  return { ...heading, ...found, deadline, ...search, rubric: null, sameAs: [] };
}

export function reportOnFailure(problem: Diagnostic, others: readonly Diagnostic[] = []): Report {
  const { file } = problem;
  const heading = {
    file,
    format: null,
    title: null,
    vertices: 0,
    diagnostics: [problem, ...others],
  };
  return assemble({ ...heading, notes: [], encoding: null, noun: 'page' }, UNEXPLORED);
}

/** Runs the static rules and the explorer. A goal that is not an ending is reported, then ignored. */
export function reportOn(loaded: LoadedStory, options: ReportOptions = {}): Report {
  const { story, file, format, encoding = null } = loaded;
  const goal = options.goal === undefined ? undefined : findGoal(loaded, options.goal);
  const exploration =
    story.hasMacros && !story.script
      ? withUnknownEndings(story)
      : explore(story, { ...options, goal: typeof goal === 'number' ? goal : undefined });
  const context = checkContext(loaded, checkStory(loaded));
  if (typeof goal === 'object') context.found.push(goal);
  reportFindings(context, exploration);
  const diagnostics = inReadingOrder(context.found, file);
  const { title, byId } = story;
  const size = { vertices: byId.length, noun: vertexNoun(story) };
  return assemble(
    { file, format, title, encoding, ...size, diagnostics, notes: notesOn(loaded) },
    exploration,
  );
}
