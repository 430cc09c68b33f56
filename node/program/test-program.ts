import { findMismatch, repeatsMost, type MissingText } from '../../shared/check/program/match';
import { inputsOf, type ProgramTurn } from '../../shared/check/program/moves';
import type { ProgramGame, ProgramPlan } from '../../shared/check/program/plan';
import type { ProgramFailure, ProgramResult } from '../../shared/check/program/result';
import { explain, explainStrays } from './explain';
import { RunningProgram, type Launch, type WaitEnd } from './running-program';

/** A turn may take `turn`, and `letter` more for each letter, as some programs print like a typewriter. */
const MS = { turn: 8000, letter: 50, silence: 5000, patience: 1500, opening: 50 };
/** The characters that a run may print, besides ten times the text of all the games. */
const MOST_OUTPUT = 200_000;

/** Replies to "Which file?", "Text or JSON?" and "Press Enter", besides the story's own file name. */
const ANSWERS = ['txt', 'text', '1', 'a', 'y'];
const PARTING = /again|another|replay|restart|(enter|key) to/i;

const lastLineOf = (output: string): string =>
  output.split('\n').findLast((line) => /\p{L}/u.test(line)) ?? '';

/** What ends a program that, after an ending, offers another game or plays the story's other file. */
function partingFrom(reply: string, turns: readonly ProgramTurn[]): string[] | null {
  const line = lastLineOf(reply);
  if (!findMismatch([...turns.slice(-1), ...turns.slice(0, 1)], reply)) return inputsOf(turns);
  return PARTING.test(line) ? [/yes/i.test(line) ? 'no' : 'n'] : null;
}

const never = (): boolean => false;
const lengthOf = (turns: readonly ProgramTurn[]): number =>
  turns.flatMap(({ expected }) => expected.map(({ texts }) => texts[0] ?? '')).join('').length;
const timeFor = (turns: readonly ProgramTurn[]): number => MS.turn + MS.letter * lengthOf(turns);

/**
 * Types each input as soon as the reply to the last is complete. A program that falls silent may be
 * wrong, slow, or keeping its output until it ends, as C does when it writes to a pipe. A "blind"
 * run tells which: it is given the whole game and the end of its input at once, so it cannot wait.
 */
class ProgramTester {
  /** How long a silence may last. It grows if a blind run shows that the program is slow. */
  private patience = MS.patience;
  private holdsOutput = false;
  private opening: RunningProgram | undefined;

  constructor(
    private readonly launch: Launch,
    private readonly mostOutput: number,
  ) {}

  async play(game: ProgramGame): Promise<ProgramFailure | null> {
    const { turns, stops } = game;
    const run = new RunningProgram(this.launch, this.mostOutput);
    let blind = undefined as RunningProgram | undefined;
    const waitFor = async (isDone: () => boolean, mostMs: number): Promise<WaitEnd> => {
      const end = await run.waitFor(isDone, this.patience, mostMs);
      if (end !== 'quiet' || blind) return end;
      blind = await this.runBlind(turns, MS.silence);
      const took = performance.now() - blind.startedAt;
      if (blind.status !== null) this.patience = Math.max(this.patience, 2 * took);
      return run.waitFor(isDone, this.patience, mostMs);
    };
    try {
      let typed = 0;
      for (const [turn, each] of this.holdsOutput ? [] : turns.entries()) {
        if (each.input !== null) run.type([each.input]);
        typed++;
        const end = await waitFor(() => !findMismatch([each], run.reply), timeFor([each]));
        const mismatch = findMismatch([each], run.reply);
        if (mismatch) {
          const isWrong =
            end !== 'quiet' || (run.reply && (await this.mismatchIn(blind ?? run, turns)));
          if (isWrong) return explain(run, turns, { ...mismatch, turn }, end === 'late');
          this.holdsOutput = true;
          break;
        }
        // The rest of what a program prints as it loads must not pass for its first reply.
        if (turn === 0) await run.waitFor(never, MS.opening, MS.patience);
      }
      const rest = turns.slice(typed);
      if (this.holdsOutput) run.type(inputsOf(rest));
      else if (stops) {
        await waitFor(() => partingFrom(run.reply, turns) !== null, timeFor(rest));
        const parting = partingFrom(run.reply, turns);
        if (parting) run.type(parting);
      }
      if (stops || this.holdsOutput) await waitFor(never, timeFor(rest));
      const whole = run.status === null ? (blind ?? run) : run;
      const mismatch = this.holdsOutput ? await this.mismatchIn(whole, turns) : null;
      const isLate = whole.status === null && !whole.hasFlooded;
      const failure = mismatch || stops ? explain(run, turns, mismatch, isLate) : null;
      return failure ?? (await this.straysIn(whole, game));
    } finally {
      run.kill();
    }
  }

  /** A tester that first answers the question at which the program waits, if some answer leads on to the story. */
  async pastQuestion({ turns }: ProgramGame, file: string): Promise<ProgramTester | null> {
    const question = lastLineOf((await this.runBlind([], this.patience)).output);
    const tries = [
      [file],
      ...ANSWERS.map((each) => [each]),
      ...ANSWERS.map((each) => [each, file]),
    ];
    for (const answers of question ? tries : []) {
      const tester = new ProgramTester({ ...this.launch, answers }, this.mostOutput);
      const run = await tester.runBlind(turns.slice(0, 2), this.patience);
      // A question that comes again is the prompt for a choice, or was not answered.
      const isAnswered = run.output.split(question).length === 2;
      if (isAnswered && !(await tester.mismatchIn(run, turns.slice(0, 2)))) return tester;
    }
    return null;
  }

  /**
   * A program that prints every page each turn has the right one among them. Lists that it prints as it
   * loads do no harm, so a run with one input is compared with a run with none.
   */
  private async straysIn(
    { output }: RunningProgram,
    { turns, strays = [] }: ProgramGame,
  ): Promise<ProgramFailure | null> {
    if (!repeatsMost(strays, Math.max(2, turns.length - 2), output)) return null;
    const first = turns.slice(0, 2);
    this.opening ??= await this.runBlind([], this.patience);
    const run = await this.runBlind(first, this.patience);
    const isWrong = repeatsMost(strays, 1, run.output, this.opening.output);
    return isWrong ? explainStrays(run, first) : null;
  }

  private async mismatchIn(
    { output }: RunningProgram,
    turns: readonly ProgramTurn[],
  ): Promise<MissingText | null> {
    if (output !== '') this.opening ??= await this.runBlind([], this.patience);
    return findMismatch(turns, output, this.opening?.output);
  }

  private async runBlind(turns: readonly ProgramTurn[], quietMs: number): Promise<RunningProgram> {
    const run = new RunningProgram(this.launch, this.mostOutput);
    run.type(inputsOf(turns), true);
    await run.waitFor(never, quietMs, timeFor(turns)).finally(run.kill);
    return run;
  }
}

/** Plays the games up to the first that goes wrong. It throws only if `launch.signal` stops it. */
export async function testProgram(
  { games, ...plan }: ProgramPlan,
  launch: Launch,
): Promise<ProgramResult> {
  const mostOutput = MOST_OUTPUT + 10 * lengthOf(games.flatMap(({ turns }) => turns));
  let tester = new ProgramTester(launch, mostOutput);
  const reason =
    'A program can only be tested against a choice story or a room adventure that Wayfork can read.';
  let failure: ProgramFailure | null =
    games.length > 0 ? null : { kind: 'no-story', reason, inputs: [] };
  for (const game of games) {
    failure = await tester.play(game);
    const mayHaveAsked =
      game === games[0] && failure?.kind === 'wrong-text' && failure.inputs.length < 2;
    const past = mayHaveAsked && (await tester.pastQuestion(game, plan.story));
    if (past) failure = await (tester = past).play(game);
    if (failure) break;
  }
  return { ...plan, games: games.length, failure };
}
