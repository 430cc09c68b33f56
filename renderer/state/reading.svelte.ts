import type { View } from '../../shared/engine/game/view';
import type { Latest, StoryInfo } from '../../shared/ipc/play';
import type { ShownTurn } from '../../shared/play/transcript/shown-turn';
import type { Tool } from '../../shared/story/look';
import { noteMove } from './double-click';
import { request } from './bridge';

/** Only a stretch of the transcript is on the page, so that turn 5,000 is as quick as turn 10. */
const TURNS_KEPT = 24;
const TURNS_FETCHED = 30;

/** The open story, and the stretch of its transcript that is on screen. */
export class ReaderState {
  latest: Latest;
  turns: readonly ShownTurn[];
  /** The first of the turns that the reader has not read yet. */
  firstNew: number;

  constructor(
    readonly story: StoryInfo,
    latest: Latest,
  ) {
    this.latest = $state.raw(latest);
    this.turns = $state.raw(latest.turns);
    this.firstNew = $state(this.lastIndex);
  }

  get view(): View {
    return this.latest.view;
  }

  get lastIndex(): number {
    return this.latest.turns.at(-1)?.index ?? 0;
  }

  get hasLater(): boolean {
    return this.lastShown < this.lastIndex;
  }

  /** Whether an exported page leaves a tool out. */
  hides(tool: Tool): boolean {
    return this.story.published?.hiddenTools.includes(tool) ?? false;
  }

  /** A hidden command box still comes out for a question, or where no button leads on. */
  get hasCommandBox(): boolean {
    if (!this.hides('command box') || this.story.published?.needsTyping) return true;
    const { isAsking = false, status, choices, monster } = this.view;
    return isAsking || (status === 'playing' && choices.length === 0 && !monster);
  }

  advance(latest: Latest): void {
    const first = latest.turns[0]?.index ?? 0;
    const followsOn = !latest.isAnotherGame && this.lastShown >= first - 1;
    const kept = followsOn ? this.turns.filter(({ index }) => index < first) : [];
    this.turns = [...kept.slice(-TURNS_KEPT), ...latest.turns];
    this.latest = latest;
    this.firstNew = latest.isAnotherGame ? this.lastIndex : first;
  }

  type(text: string): void {
    void request('command', { text, serial: null });
  }

  click(text: string): void {
    noteMove();
    void request('command', { text, serial: this.latest.serial });
  }

  /** Walks to a place on the map. */
  travel(place: number): void {
    void request('travel', { place, serial: this.latest.serial });
  }

  async showEarlier(): Promise<void> {
    const earlier = await this.fetch(this.firstShown - TURNS_FETCHED, this.firstShown);
    if (earlier) this.turns = [...earlier, ...this.turns];
  }

  async showLater(): Promise<void> {
    const later = await this.fetch(this.lastShown + 1, this.lastShown + 1 + TURNS_FETCHED);
    if (later) this.turns = [...this.turns, ...later];
  }

  async showTurn(index: number): Promise<void> {
    if (index >= this.firstShown && index <= this.lastShown) return;
    this.turns =
      (await this.fetch(index - TURNS_FETCHED / 2, index + TURNS_FETCHED / 2)) ?? this.turns;
  }

  get firstShown(): number {
    return this.turns[0]?.index ?? 0;
  }

  private get lastShown(): number {
    return this.turns.at(-1)?.index ?? 0;
  }

  /** `undefined` if what is on screen changed while the turns were on their way. */
  private async fetch(from: number, to: number): Promise<readonly ShownTurn[] | undefined> {
    const { turns } = this;
    const fetched = await request('turns', { from: Math.max(0, from), to });
    return turns === this.turns ? fetched : undefined;
  }
}
