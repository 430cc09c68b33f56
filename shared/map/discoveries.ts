import type { Story } from '../story/story';
import type { Cell, Way } from './chart';
import { TurnLog } from './turn-log';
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

/** What the player has found out about a story's places and the ways between them. */
export class Discoveries {
  readonly sites = new TurnLog<number, Site>();
  readonly namesakes = new TurnLog<string, Site>();
  /** The vertices as which a place has been seen: a hall with its snake, and without. */
  readonly guises = new TurnLog<Site, number>();
  /** Added to whenever a place is seen in another guise than the time before. */
  readonly lastGuise = new TurnLog<Site, number>();
  readonly trips = new TurnLog<Site, Trip>();
  readonly neighbours = new TurnLog<Site, Site>();

  constructor(
    readonly story: Story,
    readonly sightings: Sightings,
  ) {}
}
