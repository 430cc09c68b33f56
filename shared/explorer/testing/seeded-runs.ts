const FIRST_SEED = Number(process.env.WAYFORK_FIRST_SEED ?? 0);

/** Checks the story of each seed, and counts the tags that the checks give. A long run prints them. */
export function countTags(count, storyOf, check) {
  const counts = { stories: count };
  for (let seed = FIRST_SEED; seed < FIRST_SEED + count; seed++) {
    const source = storyOf(seed);
    try {
      for (const tag of check(source, seed)) counts[tag] = (counts[tag] ?? 0) + 1;
    } catch (error) {
      error.message = `Story ${seed}: ${JSON.stringify(source)}\n${error.message}`;
      throw error;
    }
  }
  if (process.env.WAYFORK_RANDOM_STORIES)
    process.stdout.write(`${storyOf.name}: ${JSON.stringify(counts)}\n`);
  return counts;
}
