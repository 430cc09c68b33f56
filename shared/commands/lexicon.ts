/** The words that may be offered to a player now, the likeliest first. */
export interface Lexicon {
  /** Command words that have a use in this story. */
  readonly commands: readonly string[];
  /** Directions, and those of the story's own verbs that the player has met. */
  readonly verbs: readonly string[];
  readonly lying: readonly string[];
  readonly carried: readonly string[];
  readonly foes: readonly string[];
}

/** The nouns that a command word can sensibly take. */
export function nounsFor(command: string, { lying, carried, foes }: Lexicon): readonly string[] {
  if (['take', 'get', 'pick'].includes(command)) return lying;
  if (['drop', 'put', 'sweep', 'drink'].includes(command)) return carried;
  return command === 'fight' ? foes : [...lying, ...carried, ...foes];
}
