import type { Point } from '../../util/geometry';
import type { PlaceName } from '../places/place-names';

/** A square of the map's grid. East and south are positive. */
export type Cell = Point;

/** A direction, a word that the player has used, or a choice's label in quotes. */
export type ExitName = string;

/** A way out that joins no two places on the chart. `beyond` leads to a place that was left out. */
export interface Exit {
  readonly way: ExitName;
  readonly state: 'untried' | 'blocked' | 'loop' | 'ending' | 'beyond';
}

export interface Place extends Cell, PlaceName {
  /** Counts the places in the order found, so it says nothing of the rest of the story. */
  readonly id: number;
  readonly exits: readonly Exit[];
  readonly items: readonly string[];
  readonly monster: string | null;
}

/** One line on the map, with the ways by which the player has gone along it and come back. */
export interface Connection {
  readonly from: number;
  readonly to: number;
  readonly out: readonly ExitName[];
  readonly back: readonly ExitName[];
  /** Every exit at the far end has been tried, and none leads back. */
  readonly isOneWay: boolean;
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
  /** Its position on the whole path, from 1. */
  readonly step: number;
  readonly title: string;
  /** How the player left it; `null` on the page being read. */
  readonly taken: string | null;
  /** Listed only at a page's latest appearance. */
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
