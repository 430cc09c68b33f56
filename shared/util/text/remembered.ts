/** A function that works on each different argument only once. */
export function remembered<T, Key = string>(work: (key: Key) => T): (key: Key) => T {
  const results = new Map<Key, T>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = work(key)));
    return result;
  };
}
