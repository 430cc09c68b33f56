import type { Story } from '../story/story';
import type { Cell, Way } from './chart';
import type { Notebook } from './notebook';
import type { Sightings } from './sightings';

/** What never changes about a visited place. */
export interface Site {
  readonly id: number;
  readonly cell: Cell;
  readonly name: string;
  /** Its order among the places of that name. */
  readonly number: number;
}

/** A way that the player has tried from one vertex to another, and what came of it. */
export interface Trip {
  readonly from: number;
  readonly to: number;
  readonly way: Way;
  readonly end: Site | 'blocked' | 'loop' | 'ending';
}

export interface Findings {
  readonly story: Story;
  readonly sightings: Sightings;
  readonly sites: Notebook<number, Site>;
  readonly namesakes: Notebook<string, Site>;
  /** The vertices as which a place has been seen: a hall with its snake, and without. */
  readonly guises: Notebook<Site, number>;
  /** Added to whenever a place is seen in another guise than the time before. */
  readonly lastGuise: Notebook<Site, number>;
  readonly trips: Notebook<Site, Trip>;
  readonly neighbours: Notebook<Site, Site>;
}
