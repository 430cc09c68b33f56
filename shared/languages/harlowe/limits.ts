/** These limits keep any story from hanging a turn or filling the memory. */
export const HARLOWE_LIMITS = {
  /** Words and signs in one macro. */
  tokens: 10_000,
  /** Operators and macros inside one another. */
  depthOfCode: 300,
  /** Hooks, `display` and printed text inside one another. */
  depth: 150,
  /** Passages entered in one turn. */
  jumps: 1_000,
  /** Pieces of text, macros, operators and list entries handled in one turn. */
  work: 200_000,
  /** The characters and entries in one value, or on one page. */
  size: 1_000_000,
  /** Rounds of a `live` hook that never stops. */
  rounds: 2_000,
} as const;
