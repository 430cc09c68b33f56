/** A function that works on each different text only once. */
export function remembered<T>(work: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) results.set(text, (result = work(text)));
    return result;
  };
}
