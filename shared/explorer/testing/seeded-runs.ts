import { shrink } from './shrink';

const FIRST_SEED = Number(process.env.WAYFORK_FIRST_SEED ?? 0);

/** The error that a check throws, or `null`. */
function failureOf(check) {
  try {
    check();
    return null;
  } catch (error) {
    return error;
  }
}

/** The line of the project's code that threw. Two failures on one line count as the same fault. */
const placeOf = (error) => error?.stack.match(/^\s+at .*\/shared\/(.*:\d+):\d+/m)?.[1];

/** The failure of the smallest part of the story that still fails in the same way, with that part. */
function shrunkFailure(source, seed, check, error) {
  const failure = (each) => failureOf(() => check(each, seed));
  const small = shrink(source, (each) => placeOf(failure(each)) === placeOf(error));
  const shown = failure(small) ?? error;
  shown.message = `Story ${seed}, cut down to: ${JSON.stringify(small)}\n${shown.message}`;
  return shown;
}

/** Checks the story of each seed, and counts the tags that the checks give. A long run prints them. */
export function countTags(count, storyOf, check) {
  const counts = { stories: count };
  for (let seed = FIRST_SEED; seed < FIRST_SEED + count; seed++) {
    const source = storyOf(seed);
    try {
      for (const tag of check(source, seed)) counts[tag] = (counts[tag] ?? 0) + 1;
    } catch (error) {
      throw shrunkFailure(source, seed, check, error);
    }
  }
  if (process.env.WAYFORK_RANDOM_STORIES)
    process.stdout.write(`${storyOf.name}: ${JSON.stringify(counts)}\n`);
  return counts;
}
