import type { Point } from '../../util/geometry';
import type { PlaceName } from '../places/place-names';

/** A square of the map's grid. East and south are positive. */
export type Cell = Point;

/** The name of an exit: a direction, a word that the player has used, or a choice's label in quotes. */
export type ExitName = string;

/** An exit that is not drawn as a line between two places. `beyond` leads to a place too far off to show. */
export interface Exit {
  readonly way: ExitName;
  readonly state: 'untried' | 'blocked' | 'loop' | 'ending' | 'beyond';
  /** The name of the door that the exit goes through. */
  readonly door?: string;
}

export interface Place extends Cell, PlaceName {
  /** Places are numbered in the order found, so that an id gives nothing away about the rest of the story. */
  readonly id: number;
  readonly exits: readonly Exit[];
  readonly items: readonly string[];
  readonly monster: string | null;
}

/** One line on the map. `out` and `back` are the exits by which the player has gone each way along it. */
export interface Connection {
  readonly from: number;
  readonly to: number;
  readonly out: readonly ExitName[];
  readonly back: readonly ExitName[];
  /** Whether every exit at the far end has been tried, and none leads back. */
  readonly isOneWay: boolean;
  readonly door?: string;
}

export interface PlaceChart {
  readonly kind: 'places';
  readonly places: readonly Place[];
  readonly connections: readonly Connection[];
  readonly here: number;
  /** How many visited places are too far off to be shown. */
  readonly omitted: number;
}

export interface PathPage {
  /** The page's position on the whole path, from 1. */
  readonly step: number;
  readonly title: string;
  /** The move by which the player left the page, or `null` on the page being read. */
  readonly taken: string | null;
  /** The choices not yet taken here. They are listed only at the page's latest appearance on the path. */
  readonly untried: readonly string[];
  readonly isRevisit: boolean;
}

export interface PathChart {
  readonly kind: 'path';
  readonly pages: readonly PathPage[];
  readonly isOver: boolean;
  /** How many earlier pages are not shown. */
  readonly omitted: number;
}

/** The map, as plain data that holds only what the player may know. */
export type Chart = PlaceChart | PathChart;
