import { cleanText } from '../../util/text/clean';
import type { FormatEditing } from '../format';
import { newRoom, passageTokens, ROOMS_EDITING, spansOf } from '../rooms/edit-rooms';
import type { IsRoom } from '../rooms/read-passage';
import { span, type Token } from '../token';
import { colonIn, QUIZ_DIALECT } from './read-quiz';

function answerTokens(line: string, isRoom: IsRoom): Token[] {
  const colon = colonIn(line);
  const answer = QUIZ_DIALECT.readPassage(cleanText(line), isRoom);
  if (colon < 0 || !answer) return passageTokens(line, isRoom);
  const name = answer.to ?? undefined;
  return [
    ...span('verb', line, 0, colon),
    ...span('punctuation', line, colon, colon + 1),
    ...span(name ? 'link' : 'keyword', line, colon + 1, line.length, { name }),
  ];
}

export const QUIZ_EDITING: FormatEditing = {
  ...ROOMS_EDITING,
  spans: { main: spansOf(QUIZ_DIALECT, answerTokens) },
  newVertex: newRoom(''),
  declareStart: () => 'In a quiz, play begins at the first question.',
};
