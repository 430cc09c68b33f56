/** Memoises `work`, so that it runs only once for each different argument. */
export function remembered<T, Key = string>(work: (key: Key) => T): (key: Key) => T {
  const results = new Map<Key, T>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = work(key)));
    return result;
  };
}
