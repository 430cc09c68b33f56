/** Without these fields a story is broken, and may fail for another reason. */
const KEPT = ['text', 'ending', 'verb', 'to', 'min', 'max', 'START', 'WIN'];
const MOST_TRIES = 400;

/** Copies of a piece of JSON that each lack one field, one entry or one part of a condition. */
function* smaller(value) {
  if (typeof value === 'string') {
    const parts = value.split(/ (?:and|or) /);
    if (parts.length > 1) yield* parts;
  }
  if (typeof value !== 'object' || value === null) return;
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  const isList = Array.isArray(value);
  for (const [key] of entries.filter(([key]) => !KEPT.includes(key)))
    yield isList ? value.toSpliced(key, 1) : { ...value, [key]: undefined };
  for (const [key, each] of entries) {
    for (const less of smaller(each))
      yield isList ? value.with(key, less) : { ...value, [key]: less };
  }
}

/** Cuts a JSON story down for as long as it still fails. */
export function shrink(source, fails) {
  let tries = 0;
  // After a cut, the search goes on from the same position, and then round again until nothing can go.
  for (let [from, hasShrunk] = [0, false]; ;) {
    const candidates = [...smaller(source)];
    const index = candidates.findIndex(
      (each, at) => at >= from && tries++ < MOST_TRIES && fails(each),
    );
    if (index >= 0) [source, from, hasShrunk] = [candidates[index], index, true];
    else if (hasShrunk) [from, hasShrunk] = [0, false];
    else return source;
  }
}
