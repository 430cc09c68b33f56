import type { Edits } from '../../formats/texts';

export interface Refusal {
  /** Why not, in words for the author. */
  readonly refused: string;
}

export type Renamed = { readonly edits: Edits } | Refusal;

/** `cursor` is where to go on writing, in the main file once the edits are made. */
export type Created = { readonly edits: Edits; readonly cursor: number } | Refusal;
