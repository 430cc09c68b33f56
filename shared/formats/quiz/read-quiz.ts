import { isDirection } from '../../story/directions';
import { ANY_VERB, FORCED } from '../../story/story';
import { cleanName } from '../../util/text/clean';
import type { Format } from '../format';
import { continued, linesOf, type SourceLine } from '../reader';
import { firstLinesOf } from '../rooms/first-lines';
import { passageTo, readPassage, type IsRoom, type WrittenPassage } from '../rooms/read-passage';
import { readDialect, type RoomsDialect } from '../rooms/read-rooms';
import { splitRoomsFile, type RoomLines } from '../rooms/split-rooms';
import { WORLD_FILES } from '../rooms/world-files';

// Reads a quiz. Each entry is a name, a question, a row of dashes, and then lines of `ANSWER: Name`.

/** The offset of the colon that ends an answer. It is the last one, since an answer may hold colons. */
export function colonIn(line: string): number {
  return Math.max(line.lastIndexOf(':'), line.lastIndexOf('：'));
}

function readAnswer(line: string, isRoom: IsRoom): WrittenPassage | null {
  const colon = colonIn(line);
  if (colon < 0) return readPassage(line, isRoom);
  const [answer, name] = [cleanName(line.slice(0, colon)), cleanName(line.slice(colon + 1))];
  return answer === '' || name === '' ? null : passageTo(answer, name, '', isRoom);
}

/** Tells rooms (directions, keys and titles) from a quiz (questions, and `*` for wrong answers). */
function kindOf(rooms: readonly RoomLines[]): 'rooms' | 'quiz' | 'likely quiz' {
  const names = new Set(rooms.flatMap(({ head }) => head.map(({ text }) => text.toLowerCase())));
  const isName = (name: string): boolean => names.has(name.toLowerCase());
  const asking = rooms.flatMap(({ head, passages, hasDashes }) => {
    const links = passages.flatMap(
      ({ text }) => (colonIn(text) > 0 && readAnswer(text, isName)) || [],
    );
    const answers = links.map(({ verb }) => verb.toLowerCase()).filter((verb) => verb !== FORCED);
    return hasDashes && answers.length > 0 ? { head, links, answers } : [];
  });
  const share = (test: (room: (typeof asking)[number]) => boolean): number =>
    asking.filter(test).length / asking.length;
  const { none, title, either } = firstLinesOf(rooms);
  const hasKeys =
    share(({ links }) => links.some(({ to }) => to?.includes('/') && !isName(to))) > 0;
  const hasWorkingLink =
    share(({ links }) => links.some(({ to }) => to === null || isName(to))) > 0;
  if (none > 0 || hasKeys || !hasWorkingLink) return 'rooms';

  const questions = share(
    ({ head, answers }) =>
      head.some(({ text }) => /[?？؟]/.test(text)) ||
      answers.some((answer) => /^(yes|true)$/.test(answer)),
  );
  const catchAlls = share(({ answers }) => answers.includes(ANY_VERB));
  if (title <= 0.5 && questions >= 0.5 && catchAlls >= 0.5) return 'quiz';
  if (share(({ answers }) => answers.some(isDirection)) > 1 / 3) return 'rooms';
  if (title >= 0.5) return questions >= 1 / 3 ? 'likely quiz' : 'rooms';
  return title + either <= 0.5 || catchAlls > 0 ? 'quiz' : 'likely quiz';
}

export const QUIZ_DIALECT: RoomsDialect = {
  controls: 'answers',
  destinationIn(text, isLine) {
    const { to } = (colonIn(text) > 0 && readAnswer(text, isLine)) || { to: '' };
    return to === null ? '' : to !== '' && isLine(to) ? to : null;
  },
  readPassage: readAnswer,
  shortsIn: (rooms) => ({ has: false, isSure: kindOf(rooms) === 'quiz' }),
};

/** Joins wrapped lines, but keeps an indented line, such as code, on a line of its own. */
function joiner(text: string): (lines: readonly SourceLine[]) => string {
  const written = text.split('\n');
  const indentOf = (line?: SourceLine): number =>
    written[(line?.number ?? 0) - 1]?.search(/\S/) ?? 0;
  return (lines) =>
    lines.reduce((all, line, at) => {
      const [indent, margin] = [indentOf(line), indentOf(lines[0])];
      const standsAlone = at > 0 && Math.max(indent, indentOf(lines[at - 1])) > margin;
      if (!standsAlone) return continued(all, line);
      return `${all}${line.followsBlank ? '\n\n' : '\n'}${' '.repeat(Math.max(0, indent - margin))}${line.text}`;
    }, '');
}

/** Scores one more than the rooms format would if the file looks like a quiz, and otherwise 0. */
function evidence(opening: string, file: string): number {
  // A pipe story with an underlined title and a line such as `By: Ann` must not be taken for a quiz.
  if (!/^[ \t]*[-–—_=]{2}/m.test(opening) || /^START *\|/m.test(opening)) return 0;
  if (WORLD_FILES.partOf(file) !== null) return 0;
  const { rooms } = splitRoomsFile([...linesOf(opening)], QUIZ_DIALECT.destinationIn);
  return kindOf(rooms) === 'rooms'
    ? 0
    : rooms.reduce((sum, { passages }) => sum + passages.length, 1);
}

export const QUIZ_FORMAT: Format = {
  extensions: ['txt'],
  evidence,
  read: (sources) => readDialect(sources, QUIZ_DIALECT, joiner(sources.main.text)),
};
