import { HINT, type Format } from '../format';
import { readJson } from './read-json';

const COMMENTS = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*/;
const JSON_START = /^(?:\{\s*(?:["'“}/]|\w+\s*:\s*[{["']|$)|\[\s*[{"])/;
const JSON_FIELD = /"(?:text|adjacent)"\s*:/;

function evidence(opening: string): number {
  const start = opening.replace(COMMENTS, '');
  if (JSON_START.test(start)) return Infinity;
  return /^(?:\{|\[[\s\d,[\]]*$)/.test(start) || JSON_FIELD.test(start) ? HINT : 0;
}

export const JSON_FORMAT: Format = {
  extensions: ['json', 'story'],
  evidence,
  read: readJson,
  companions: null,
  isUnmistakable: false,
};
