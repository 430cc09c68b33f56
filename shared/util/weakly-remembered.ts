/** Memoises a function of one object, such as a story, without keeping that object alive. */
export function weaklyRemembered<Key extends object, T>(work: (key: Key) => T): (key: Key) => T {
  const results = new WeakMap<Key, T>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = work(key)));
    return result;
  };
}
