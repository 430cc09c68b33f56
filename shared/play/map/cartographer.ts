import { isDark } from '../../engine/game/conditions';
import { withValues } from '../../engine/game/narration/values';
import type { GameState } from '../../engine/game/state';
import { begin } from '../../engine/game/step';
import type { History } from '../session/history';
import type { Turn } from '../session/turn';
import { vertexOf, type Story } from '../../story/story';
import { hasPassages } from '../../story/traits';
import { NO_UNDO, type UndoLog } from '../places/turn-log';
import type { Chart } from './chart';
import { PlaceRecorder } from './place-recorder';
import { Sightings } from './sightings';
import { PathRecorder } from './path-recorder';

/** Keeps the map of one story up to date. It reads each turn once, and forgets turns that are undone. */
export class Cartographer {
  private readonly read: { readonly turn: Turn; readonly undo: UndoLog }[] = [];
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
      const undo: UndoLog = [];
      const index = this.read.push({ turn, undo }) - 1;
      const at = this.record(undo, turn) ?? (index === 0 ? this.start : null);
      if (at === null || !this.isChangeable(at)) continue;
      const then = past.reach(index);
      if (then.index === index) this.note(undo, then.state);
    }
    this.note(this.read.at(-1)?.undo ?? NO_UNDO, state);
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

  private note(undo: UndoLog, state: GameState): void {
    const vertex = vertexOf(this.story, state.at);
    if (this.sightings.isGated(state.at)) this.sightings.note(undo, state);
    if (state.script && this.recorder instanceof PathRecorder)
      this.recorder.see(undo, state.script);
    if (vertex.dark !== null && !isDark(this.story, state)) this.recorder.light(undo, vertex);
  }

  private forgetReplaced(turns: readonly Turn[]): void {
    const { read } = this;
    while (read.length > 0 && read.at(-1)?.turn !== turns[read.length - 1]) {
      for (const list of read.pop()?.undo ?? []) list.pop();
    }
  }

  /** Records a turn's moves. Returns the vertex where they ended, or `null` if there were none. */
  private record(undo: UndoLog, { moves }: Turn): number | null {
    let at: number | null = null;
    for (const move of moves) {
      const from = this.story.vertices.get(move.from);
      const to = this.story.vertices.get(move.to);
      if (!from || !to) continue;
      this.recorder.record(undo, move, from, to);
      at = to.id;
    }
    return at;
  }
}
