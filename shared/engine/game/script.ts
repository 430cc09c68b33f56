import { harlowe } from '../../languages/harlowe/harlowe';
import type {
  PageHook,
  Cue,
  Program,
  HarloweQuestion,
  HarloweState,
} from '../../languages/harlowe/program';
import { choicesOf, type Choice } from '../../story/labels';
import { MISSING, plainLink, STAY, vertexOf, type Link, type Story } from '../../story/story';
import { Lines } from '../../languages/twine/lines';
import { findPassage } from '../../languages/twine/names';
import { linesOf } from '../../languages/twine/page';
import type { Shown } from '../../languages/twine/syntax';
import { fairDice } from './dice';
import type { Ruling, StepContext } from './events';
import { slot, withSlot } from '../../util/slots';
import { copyOf, type GameState } from './state';

// Where a story with Harlowe's macros meets the rules of play. Its passages make their links as they
// are run, so those are part of the state and not of the vertex.

const NO_LINKS: readonly Link[] = [];

function remembering<Value>(
  make: (story: Story, script: HarloweState) => Value,
): (story: Story, script: HarloweState) => Value {
  const known = new WeakMap<HarloweState, Value>();
  return (story, script) => {
    const value = known.get(script) ?? make(story, script);
    known.set(script, value);
    return value;
  };
}

const linksOf = remembering(({ twine }, { page, question }): readonly Link[] => {
  const program = twine?.program;
  if (question || !program) return NO_LINKS;
  const linkTo = (name: string): Link =>
    plainLink(findPassage(program.names, name) ?? MISSING, name);
  return harlowe()
    .displayOf(page)
    .openings.map((opening) =>
      typeof opening === 'string' ? linkTo(opening) : plainLink(STAY, null),
    );
});

export const linesOfPage = remembering((_story, { page }): Lines =>
  linesOf([harlowe().displayOf(page).shown], 'harlowe'),
);

/** The page without its settled text, so it costs the same however long the page has grown. */
export const briefLinesOf = (page: PageHook): Lines =>
  new Lines<Shown>([harlowe().displayOf(page).shown], false, true);

export const briefLinesOfPage = remembering((_story, { page }) => briefLinesOf(page));

const choicesOfPage = remembering((story, script): readonly Choice[] =>
  linksOf(story, script).map((link, index) => ({
    index,
    position: index,
    link,
    label: briefLinesOfPage(story, script).labels[index] || '…',
  })),
);

/** The links where the player is, open or not. */
export function linksAt(story: Story, { at, script }: GameState): readonly Link[] {
  return script ? linksOf(story, script) : vertexOf(story, at).adjacent;
}

/** The choices among them. */
export function choicesAt(story: Story, { at, script }: GameState): readonly Choice[] {
  return script ? choicesOfPage(story, script) : choicesOf(vertexOf(story, at));
}

/** Runs passages until they wait for the player. The game ends when no link is on show. */
export function runScript(
  context: StepContext,
  before: GameState,
  program: Program,
  from: HarloweState,
  cue: Cue,
  tape?: HarloweQuestion['tape'],
): GameState {
  const { story, dice, events } = context;
  const state = copyOf(before);
  const roll = (low: number, high: number): number => {
    const rolled = dice(state.random, [low, high]);
    state.random = rolled.random;
    return rolled.roll;
  };
  const { state: script, ...played } = harlowe().play(
    program,
    from,
    cue,
    { roll, flavour: fairDice },
    tape,
  );
  [state.script, state.at] = [script, script.at];
  state.isFirstVisit = slot(before.visited, script.at) === null;
  if (state.isFirstVisit) state.visited = withSlot(before.visited, script.at, true);
  if (!script.question && linksOf(story, script).length === 0) state.status = 'ended';
  events.push({ type: 'ran', ...played });
  return state;
}

/** Answers the story's own question. */
export function reply(
  context: StepContext,
  state: GameState,
  { text }: { readonly text: string },
): Ruling {
  const [program, question] = [context.story.twine?.program, state.script?.question];
  if (!program || !question) return { reason: 'The story has not asked you anything.' };
  return runScript(context, state, program, question.before, question.cue, [
    ...question.tape,
    text,
  ]);
}
