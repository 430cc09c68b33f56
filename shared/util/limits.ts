/** The caps on a file's lines, links, items and JSON values are in `formats/capacity.ts`. */
export const LIMITS = {
  fileBytes: 64 * 1024 * 1024,
  vertices: 200_000,
  nesting: 50,
  commandLength: 1_000,
  /** The most tokens in one condition or effect. */
  ruleTokens: 1_000,
} as const;
