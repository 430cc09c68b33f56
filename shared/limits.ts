export const LIMITS = {
  fileBytes: 64 * 1024 * 1024,
  vertices: 200_000,
  nesting: 50,
  commandLength: 1_000,
  /** Words and signs in one condition or effect. */
  ruleTokens: 1_000,
} as const;
