import { isDark } from '../../engine/game/conditions';
import { withValues } from '../../engine/game/narration/values';
import type { GameState } from '../../engine/game/state';
import { begin } from '../../engine/game/step';
import type { History } from '../session/history';
import type { Turn } from '../session/turn';
import { vertexOf, type Story } from '../../story/story';
import { hasPassages } from '../../story/traits';
import type { Chart } from './chart';
import { PlaceRecorder } from './place-recorder';
import { Sightings } from './sightings';
import { PathRecorder } from './path-recorder';

/** Keeps the map of one story up to date. It reads each turn once, and forgets turns that are undone. */
export class Cartographer {
  private readonly read: Turn[] = [];
  private readonly start: number;
  private readonly sightings: Sightings;
  private readonly recorder: PlaceRecorder | PathRecorder;

  /** The game's seed is needed here because a roll may decide where play begins. */
  constructor(
    private readonly story: Story,
    readonly seed = 0,
  ) {
    this.start = begin(story, seed).state.at;
    this.sightings = new Sightings(story);
    const start = vertexOf(story, this.start);
    const Recorder = hasPassages(story) ? PlaceRecorder : PathRecorder;
    this.recorder = new Recorder(story, this.sightings, start);
  }

  /** The map of a game, whose last turn left it in `state`. */
  chart(past: History, state: GameState): Chart {
    const { turns } = past;
    this.forgetReplaced(turns);
    for (const turn of turns.slice(this.read.length)) {
      const index = this.read.push(turn) - 1;
      const at = this.record(index, turn) ?? (index === 0 ? this.start : null);
      if (at === null || !this.isChangeable(at)) continue;
      const then = past.reach(index);
      if (then.index === index) this.note(index, then.state);
    }
    this.note(turns.length - 1, state);
    const chart = this.recorder.chart(state);
    if (this.story.counters.length === 0) return chart;
    // Names and labels are recorded as written, and show what their counters hold now.
    return JSON.parse(JSON.stringify(chart), (_key, value: unknown) =>
      typeof value === 'string' ? withValues(this.story, state, value) : value,
    ) as Chart;
  }

  /** Whether what the player sees at a vertex depends on the state of the game. */
  private isChangeable(at: number): boolean {
    return this.sightings.isGated(at) || vertexOf(this.story, at).dark !== null;
  }

  private note(turn: number, state: GameState): void {
    const vertex = vertexOf(this.story, state.at);
    if (this.sightings.isGated(state.at)) this.sightings.note(turn, state);
    if (state.script && this.recorder instanceof PathRecorder)
      this.recorder.see(turn, state.script);
    if (vertex.dark !== null && !isDark(this.story, state)) this.recorder.light(turn, vertex);
  }

  private forgetReplaced(turns: readonly Turn[]): void {
    let kept = Math.min(this.read.length, turns.length);
    while (kept > 0 && this.read[kept - 1] !== turns[kept - 1]) kept--;
    if (kept === this.read.length) return;
    this.read.length = kept;
    for (const notes of [this.recorder, this.sightings]) notes.forgetFrom(kept);
  }

  /** Records a turn's moves. Returns the vertex where they ended, or `null` if there were none. */
  private record(index: number, { moves }: Turn): number | null {
    let at: number | null = null;
    for (const move of moves) {
      const from = this.story.vertices.get(move.from);
      const to = this.story.vertices.get(move.to);
      if (!from || !to) continue;
      this.recorder.record(index, move, from, to);
      at = to.id;
    }
    return at;
  }
}
