import { commandBegunBy } from '../game/commands';

/** The words that completion and spelling correction may offer now, the likeliest first. */
export interface Lexicon {
  /** Command words that have a use in this story. */
  readonly commands: readonly string[];
  /** Directions, and those of the story's own verbs that the player has met. */
  readonly verbs: readonly string[];
  /** The commonest stock verbs, which are the same in every story and so give nothing away. */
  readonly stock: readonly string[];
  readonly scenery: readonly string[];
  readonly lying: readonly string[];
  readonly carried: readonly string[];
  readonly foes: readonly string[];
}

/** The nouns that a command word can sensibly take. */
export function nounsFor(command: string, lexicon: Lexicon): readonly string[] {
  const { lying, carried, scenery, foes } = lexicon;
  const kind = commandBegunBy(command)?.nouns;
  return kind ? lexicon[kind] : [...lying, ...carried, ...scenery, ...foes];
}
