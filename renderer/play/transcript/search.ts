export interface Search {
  readonly query: string;
  /** The turn that holds the current match. */
  readonly turn: number | null;
}
