import { InvalidArgumentError } from 'commander';
import { readSource } from '../../node/files/read-story';
import { BUNDLED_SCHEMES } from '../../shared/check/marking/bundled-schemes';
import { placeInWords } from '../../shared/check/marking/feedback';
import { readScheme, type Scheme } from '../../shared/check/marking/scheme';
import { isFailure } from '../../shared/story/diagnostics';
import { listOf } from '../../shared/util/text/prose';

export const SCHEME_NAMES = listOf(Object.keys(BUNDLED_SCHEMES), 'or');

/** Reads the value of `--scheme`, which is a bundled scheme's name or a file. */
export function parseScheme(given: string): Scheme {
  const bundled = Object.entries(BUNDLED_SCHEMES).find(([name]) => name === given);
  if (bundled) return bundled[1];
  const source = readSource(given);
  if (isFailure(source))
    throw new InvalidArgumentError(`${source.problem.message} Name a file, or ${SCHEME_NAMES}.`);
  const read = readScheme(source);
  if ('fault' in read)
    throw new InvalidArgumentError(`${placeInWords(read.fault)}: ${read.fault.message}`);
  return read;
}
