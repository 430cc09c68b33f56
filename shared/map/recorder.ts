import type { GameState } from '../game/state';
import type { StoredMove } from '../session/turn';
import type { Vertex } from '../story/story';
import type { Chart } from './chart';

/** Keeps one kind of chart up to date, a move at a time. */
export interface Recorder {
  record(turn: number, move: StoredMove, from: Readonly<Vertex>, to: Readonly<Vertex>): void;
  forgetFrom(turn: number): void;
  chart(state: GameState): Chart;
}
