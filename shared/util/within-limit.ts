/* global setTimeout, clearTimeout -- Node and the browser both have these. */

/** Waits for `work`, but gives `undefined` once `limitMs` has passed. The work itself is not stopped. */
export function withinLimit<T>(work: Promise<T>, limitMs: number): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), limitMs);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
