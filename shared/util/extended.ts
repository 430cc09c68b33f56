/**
 * Gives `{ ...base, ...more }`, for code that runs often. In Node 20, a spread that adds a field gives
 * each object a hidden class of its own, which slows everything that reads those objects.
 */
export function extended<Base extends object, const More extends object>(
  base: Base,
  more: More,
): NoInfer<Omit<Base, keyof More> & More> {
  return Object.assign({}, base, more);
}
