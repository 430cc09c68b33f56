import { HINT, type Format } from '../format';
import { readPipe } from './read-pipe';

function evidence(opening: string): number {
  const vertices = opening.match(/^[ \t]*[^|\s][^|\n]*\|[^|\n]*\|/gm)?.length ?? 0;
  return vertices || (opening.includes('|') ? HINT / 2 : 0);
}

export const PIPE_FORMAT: Format = {
  extensions: ['txt', 'story'],
  evidence,
  read: readPipe,
  companions: null,
  isUnmistakable: false,
};
