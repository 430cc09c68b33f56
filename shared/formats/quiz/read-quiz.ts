import { isDirection } from '../../story/directions';
import { ANY_VERB, FORCED } from '../../story/story';
import { cleanName } from '../../text/clean';
import type { Format } from '../format';
import { continued, linesOf, type Line } from '../reader';
import { firstLinesOf } from '../rooms/first-lines';
import { passageTo, readPassage, type IsRoom, type Passage } from '../rooms/read-passage';
import { readDialect, type Dialect } from '../rooms/read-rooms';
import { splitWorld } from '../rooms/split-rooms';

// A teaching machine's course: a name, a question, dashes, and then lines of `ANSWER: Name`.

/** An answer is any text, colons included. */
export function colonIn(line: string): number {
  return Math.max(line.lastIndexOf(':'), line.lastIndexOf('：'));
}

function readAnswer(line: string, isRoom: IsRoom): Passage | null {
  const colon = colonIn(line);
  if (colon < 0) return readPassage(line, isRoom);
  const [answer, name] = [cleanName(line.slice(0, colon)), cleanName(line.slice(colon + 1))];
  return answer === '' || name === '' ? null : passageTo(answer, name, '', isRoom);
}

export const QUIZ_DIALECT: Dialect = {
  controls: 'answers',
  destinationIn(text, isLine) {
    const { to } = (colonIn(text) > 0 && readAnswer(text, isLine)) || { to: '' };
    return to === null ? '' : to !== '' && isLine(to) ? to : null;
  },
  readPassage: readAnswer,
  shortsIn: (rooms) => ({ has: false, isSure: firstLinesOf(rooms).title <= 0.5 }),
};

/** Wrapped lines are joined, but one that is set in, as a line of code is, keeps to itself. */
function joiner(text: string): (lines: readonly Line[]) => string {
  const written = text.split('\n');
  const indentOf = (line?: Line): number => written[(line?.number ?? 0) - 1]?.search(/\S/) ?? 0;
  return (lines) =>
    lines.reduce((all, line, at) => {
      const [indent, margin] = [indentOf(line), indentOf(lines[0])];
      const standsAlone = at > 0 && Math.max(indent, indentOf(lines[at - 1])) > margin;
      if (!standsAlone) return continued(all, line);
      return `${all}${line.followsBlank ? '\n\n' : '\n'}${' '.repeat(Math.max(0, indent - margin))}${line.text}`;
    }, '');
}

/** Rooms have directions, and a quiz has questions. It outbids a rooms file only when it is one. */
function evidence(opening: string): number {
  if (!/^[ \t]*[-–—_=]{2}/m.test(opening) || !/[?？؟*]/.test(opening)) return 0;
  const { rooms } = splitWorld([...linesOf(opening)], QUIZ_DIALECT.destinationIn);
  const asking = rooms.flatMap(({ head, passages, hasDashes }) => {
    const answers = passages
      .filter(({ text }) => QUIZ_DIALECT.destinationIn(text, () => true) !== null)
      .map(({ text }) => text.slice(0, colonIn(text)).trim().toLowerCase())
      .filter((answer) => answer !== FORCED);
    return hasDashes && answers.length > 0 ? { head, answers } : [];
  });
  const answers = asking.flatMap((room) => room.answers);
  const { none, title } = firstLinesOf(rooms);
  const questions = asking.filter(({ head }) => head.some(({ text }) => /[?？؟]/.test(text)));
  const isQuiz =
    none === 0 &&
    answers.filter(isDirection).length * 4 < answers.filter((each) => each !== ANY_VERB).length &&
    (questions.length * 3 >= asking.length || (answers.includes(ANY_VERB) && title < 0.5));
  // A pipe story may have a byline under its underlined title.
  if (!isQuiz || /^START *\|/m.test(opening)) return 0;
  return rooms.reduce((sum, { passages }) => sum + passages.length, 1);
}

export const QUIZ_FORMAT: Format = {
  extensions: ['txt'],
  evidence,
  read: (sources) => readDialect(sources, QUIZ_DIALECT, joiner(sources.main.text)),
  companions: null,
  isUnmistakable: false,
};
