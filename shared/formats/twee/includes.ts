import { cleanText } from '../../util/text/clean';
import type { Include } from '../includes';
import { linesOf } from '../reader';
import type { TweePassage } from './passages';

export const INCLUDES = 'StoryIncludes';

export function includesIn({ body, bodyLine }: TweePassage): Include[] {
  const lines = [...linesOf(cleanText(body))];
  return lines.map(({ text, number }) => ({ written: text, line: bodyLine + number - 1 }));
}
