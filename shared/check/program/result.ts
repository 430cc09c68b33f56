import { countOf, someOf } from '../../util/text/prose';

/** The first thing that a student's program got wrong. */
export interface ProgramFailure {
  /** `no-command` means that the command itself was not found, which is no fault of the program. */
  readonly kind:
    | 'no-command'
    | 'no-program'
    | 'no-story'
    | 'wrong-text'
    | 'crashed'
    | 'too-slow'
    | 'too-much-output'
    | 'did-not-stop'
    | 'left-running';
  /** What happened and what to look at, in sentences. */
  readonly reason: string;
  /** The lines that were typed, up to the one that went wrong. */
  readonly inputs: readonly string[];
  readonly expected?: string;
  readonly got?: string;
  /** The last lines of the program's error output. */
  readonly error?: string;
}

/** The outcome of testing one program. `wayfork test --program --json` prints it. */
export interface ProgramResult {
  /** The name of the story file that the program was held to. */
  readonly story: string;
  /** `null` if every game went as the story says. */
  readonly failure: ProgramFailure | null;
  readonly games: number;
  /** How many of the story's links the games take. */
  readonly links: number;
  /** A sentence for each link that no game takes. */
  readonly untested: readonly string[];
}

const MOST_UNTESTED_SHOWN = 10;

/** A result in words: the verdict, and for a pass the links that it does not cover. */
export function resultInWords({ story, failure, games, links, untested }: ProgramResult): string[] {
  if (failure) return [failure.reason];
  return [
    `The program plays ${story} correctly: ${countOf(links, 'link')} in ${countOf(games, 'game')}.`,
    ...someOf(untested, MOST_UNTESTED_SHOWN, (count) => `${count} more links were not tested.`),
  ];
}

/** The labelled parts of a failure that follow its reason. A text may have several lines. */
export function failureDetails(failure: ProgramFailure | null): [label: string, text: string][] {
  const { inputs = [], expected, got, error } = failure ?? {};
  const parts = { typed: inputs.join(', '), expected, got: got === '' ? '(nothing)' : got, error };
  return Object.entries(parts).flatMap(([label, text]) => (text ? [[label, text]] : []));
}
