import { choicesAt } from '../engine/game/script';
import { commandFor } from '../explorer/replay/typing';
import type { CommandRoute } from '../explorer/route-to';
import { valueOf } from '../engine/game/conditions';
import { offersAt } from '../engine/game/offers';
import {
  contentsOf,
  heldItems,
  isInState,
  placeOfWalker,
  type GameState,
} from '../engine/game/state';
import { engineOf } from '../languages/languages';
import { Session, type Reply } from '../play/session/session';
import { successorsOf } from '../play/session/stored-choices';
import { rewordedChoice, wordsOfMove } from '../play/session/stored-moves';
import type { Intervention, StoredMove } from '../play/session/turn';
import { WalkthroughPlayer } from '../play/walkthrough/player';
import { ITEM_STATES } from '../story/rules/syntax-tree';
import { itemOf, type Story } from '../story/story';
import { clip, countOf, listOf, quoted } from '../util/text/prose';
import { intervene, wordsOfIntervention } from './intervene';

/** The seed of a new preview. It is kept, so that a fight goes the same way after each edit. */
const SEED = 1;
const LONGEST_VALUE = 60;
const OPPOSITES = { open: 'closed', locked: 'unlocked', on: 'off', worn: 'not worn' };

type StoredTopicMove = Extract<StoredMove, { topic: unknown }>;

function commandForAction(
  story: Story,
  state: GameState,
  move: StoredTopicMove,
): string | undefined {
  const idOf = (thing: string | null): number | null =>
    thing === null ? null : story.items.findIndex(({ name }) => name === thing);
  const { type, verb, item, target, topic } = move;
  const action = { type, verb, item: idOf(item), target: idOf(target), topic };
  const same = commandFor(story, state, action);
  // Plain words may still work for an action that has changed, but would lose a target or a topic.
  return same ?? ((target ?? topic) === null ? wordsOfMove(move) : undefined);
}

/** A vertex's name after an edit. A missing name was renamed if a new name has the same id. */
function nameAfter(before: Story, after: Story, name: string): string {
  if (after.vertices.has(name) || after.byId.length !== before.byId.length) return name;
  const heir = after.byId[before.vertices.get(name)?.id ?? -1]?.name;
  return heir === undefined || before.vertices.has(heir) ? name : heir;
}

/** The author's own game of the story being written, played again after every edit. */
export class Preview {
  session: Session;
  /** Why the last replay stopped early, if it did. */
  stoppage: string | null = null;
  /** The vertex that the game jumped to, when "Play from here" had no route there. */
  from: string | null = null;
  /** How the game came to be here, if Wayfork played it. The author's next move clears this. */
  private arrival: string | null = null;
  private seed = SEED;
  /** The author's moves. All are kept if a replay stops early, so that a fix restores the game. */
  private moves: readonly (StoredMove | Intervention)[] = [];
  /** The version of the story in which the moves were made. */
  private playedIn: Story;
  /** The last version that had `from`, since a name that is retyped is gone for a while. */
  private begunIn: Story;

  constructor(private story: Story) {
    this.playedIn = this.begunIn = story;
    this.session = this.replay();
  }

  get variables(): [name: string, value: number | string][] {
    const { state } = this.session.game;
    if (state.script) {
      const engine = engineOf(this.session.story);
      const values = new Map(engine.variables(state.script));
      // A variable that the story will ask about is listed before it is set, so that the author can set it.
      // Finding those takes an analysis of all the code, which may be slow.
      const live = engine.declaresVariables ? [] : engine.liveValues?.(state.script);
      for (const { name, isVariable } of live ?? [])
        if (isVariable && !values.has(name)) values.set(name, 'not set');
      return [...values].map(([name, value]) => [name, clip(String(value), LONGEST_VALUE)]);
    }
    // Hidden counters are not shown: those of `once` have no name, and `things` tells of the others.
    return this.story.variables.flatMap((name, id) =>
      name && !this.story.counters[id]?.keeps ? [[name, valueOf(this.story, state, id)]] : [],
    );
  }

  /** A line for each thing that has a state, contents or a route, wherever it is. */
  get things(): string[] {
    const { story, state } = this.session.game;
    return story.items.flatMap(({ name, flags }, id) => {
      const place = story.byId[placeOfWalker(story, state, id) ?? -1];
      const contents = contentsOf(story, state, id).map((inner) => itemOf(story, inner).name);
      const facts = ITEM_STATES.filter((is) => is in flags).map((is): string =>
        isInState(story, state, id, is) ? is : OPPOSITES[is],
      );
      if (place) facts.push(`at ${place.name}`);
      if (contents.length > 0) facts.push(`holds ${listOf(contents, 'and')}`);
      return facts.length > 0 ? `${name} (${facts.join(', ')})` : [];
    });
  }

  /** The names of the things that the author can give the player. */
  get gifts(): string[] {
    const { story, state } = this.session.game;
    const held = new Set(heldItems(story, state));
    return story.items.flatMap(({ name, isFixed, isDoor }, id) =>
      isFixed || isDoor || held.has(id) ? [] : name,
    );
  }

  get remark(): string | null {
    if (this.from === null) return this.arrival;
    return `No route to ${this.from} was found, so the preview jumped there with only what a new game has.`;
  }

  /** Why the game cannot be kept as a test, which is played from the start by a player's commands. */
  get whyNoTest(): string | null {
    if (this.from !== null)
      return `This game jumped to ${this.from}, as no player can. Play from the start instead.`;
    return this.session.turns.some(({ intervention }) => intervention)
      ? 'You changed this game by hand, as no player can. Undo that, or play from the start.'
      : null;
  }

  follow(story: Story): void {
    [this.story, this.arrival] = [story, null];
    this.from &&= nameAfter(this.begunIn, story, this.from);
    this.session = this.replay();
  }

  /** Begins a new game at the start or at a vertex. It gets there by the route, and with none it jumps. */
  playFrom(vertex: string | null, route: CommandRoute | null = null): void {
    if (vertex !== null && route) {
      const moves = countOf(route.commands.length, 'move');
      this.play(route, `Came to ${vertex} in ${moves}, by a route that a player could take.`);
      return;
    }
    [this.from, this.moves, this.arrival, this.seed] = [vertex, [], null, SEED];
    this.session = this.replay();
  }

  /** Begins a new game at the start, and plays these commands in it as if they were the author's. */
  play({ commands, seed }: CommandRoute, arrival: string): void {
    const player = new WalkthroughPlayer(this.story, (this.seed = seed ?? SEED));
    for (const command of commands) player.send(command);
    [this.session, this.from] = [player.session, null];
    this.keepMoves();
    this.arrival = arrival;
  }

  advance(act: (session: Session) => Reply): Reply {
    const reply = act(this.session);
    this.keepMoves();
    return reply;
  }

  /** Changes a value or gives a thing. Gives a sentence instead of a reply if that cannot be done. */
  intervene(intervention: Intervention): Reply | string {
    const reply = intervene(this.session, intervention);
    if (typeof reply !== 'string') this.keepMoves();
    return reply;
  }

  private keepMoves(): void {
    this.moves = this.session.turns.flatMap<StoredMove | Intervention>(
      ({ moves, intervention }) => intervention ?? moves,
    );
    this.playedIn = this.story;
    this.stoppage = this.arrival = null;
  }

  private replay(): Session {
    const { story, from, moves } = this;
    const start = from === null ? story.start : story.vertices.get(from)?.id;
    if (start !== undefined) this.begunIn = story;
    const session = new Session(
      start === undefined || start === story.start ? story : { ...story, start },
      { newSeed: () => this.seed },
    );
    this.stoppage =
      start === undefined ? `There is no longer a page named ${quoted(from ?? '')}.` : null;
    for (const [made, move] of start === undefined ? [] : moves.entries()) {
      const { at } = session.view();
      if (this.remake(session, move)) continue;
      const progress = `Stopped at ${at} after ${made} of your ${countOf(moves.length, 'move')}`;
      const words = 'type' in move ? wordsOfMove(move, story) : wordsOfIntervention(move);
      this.stoppage = `${progress}: ${quoted(words)} no longer does what it did.`;
      break;
    }
    return session;
  }

  private commandFor({ story, game: { state } }: Session, move: StoredMove): string | undefined {
    if ('target' in move && 'verb' in move) return commandForAction(story, state, move);
    if (!('label' in move)) return wordsOfMove(move, story);
    const offers = offersAt(story, state);
    const target = move.target && nameAfter(this.playedIn, story, move.target);
    const choices = choicesAt(story, state);
    const reworded = rewordedChoice(story, state, move);
    return successorsOf(this.playedIn, story, choices, { ...move, target })
      .concat([choices.filter(({ index }) => index === reworded)])
      .map((group) => offers.filter(({ index }) => group.some((each) => each.index === index)))
      .find((fitting) => fitting.length === 1)?.[0]?.key;
  }

  private remake(session: Session, move: StoredMove | Intervention): boolean {
    if (!('type' in move)) return typeof intervene(session, move) !== 'string';
    const last = session.turns.length - 1;
    const command = this.commandFor(session, move);
    const isDone = command !== undefined && session.send(command).result === 'done';
    // A destination that is gone altogether has most likely been renamed.
    if (isDone && (session.view().at === move.to || !this.story.vertices.has(move.to))) return true;
    session.rewind(last);
    return false;
  }
}
