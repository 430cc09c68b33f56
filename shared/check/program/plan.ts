import { fairDice } from '../../engine/game/dice';
import { itemsAt, type GameState } from '../../engine/game/state';
import { begin } from '../../engine/game/step';
import { routeTo } from '../../explorer/route-to';
import { decodeFile } from '../../formats/decode';
import type { LoadedStory, StoryFiles } from '../../formats/load-story';
import { Session } from '../../play/session/session';
import { orThrow } from '../../story/diagnostics';
import { EXIT, itemOf, MISSING, Vertex, vertexOf, type Link, type Story } from '../../story/story';
import { letterAt } from '../../util/text/prose';
import { lettersOf } from './match';
import { hasRooms, itemTurns, linkTurns, textAt, turnOf } from './moves';
import type { Expected, PlayedTurn, ProgramTurn } from './moves';
import type { ProgramResult } from './result';

/** A game looks for no more new links after this many turns, so that a student can type it again. */
const LONG_GAME = 30;
const MOST_GAMES = 200;
const MOST_SEARCHES = 200;
/** A text as short as "The end" may be one of the program's own phrases. */
const STRAYS = { most: 20, leastLetters: 8 };

export interface ProgramGame {
  readonly turns: readonly ProgramTurn[];
  /** Whether the program must then stop. It need not, where no ending can be reached. */
  readonly stops: boolean;
  /** The letters of pages that have no place in the reply to the first input. Only one game has them. */
  readonly strays?: readonly string[];
}

/** Games that together take every link that can be taken. There are none for other kinds of story. */
export interface ProgramPlan extends Pick<ProgramResult, 'story' | 'links' | 'untested'> {
  readonly games: readonly ProgramGame[];
}

/** The same story, except that one link leads to a new ending, whose name is empty. */
function endingAt(story: Story, from: Readonly<Vertex>, link: Link): Story {
  const [last, changed] = [new Vertex(story.byId.length, ''), new Vertex(from.id, from.name)];
  const adjacent = from.adjacent.map((each) => (each === link ? { ...each, to: last.id } : each));
  const byId = [...story.byId.with(from.id, Object.assign(changed, from, { adjacent })), last];
  return { ...story, byId, vertices: new Map(byId.map((each) => [each.name, each])) };
}

function rivalsOf(story: Story, from: GameState | undefined, [text]: readonly string[]): string[] {
  const links = from && !hasRooms(story) ? vertexOf(story, from.at).adjacent : [];
  const others = links.map(({ to }) => story.byId[to]?.text ?? '');
  return others.filter((other) => text && other !== text && other.includes(text));
}

type Source = LoadedStory & { readonly files: StoryFiles };

/** The assignment's loader reads only the first line of a page in pipe text. That is no fault of the program. */
function firstLines({ story, draft, files }: Source): Map<string, string> {
  const lines = orThrow(decodeFile(files.main)).text.split('\n');
  const pairs = draft.vertices.map(({ name, line }) => {
    const text = story.vertices.get(name)?.text ?? '';
    const first = lines[line - 1]?.split('|')[2]?.trim();
    return [text, first && text.startsWith(first) ? first : text] as const;
  });
  return new Map(pairs);
}

class Planner {
  readonly games: ProgramGame[] = [];
  readonly taken = new Set<Link>();
  private readonly story: Story;
  private readonly opening: PlayedTurn;
  private readonly firstLines: ReadonlyMap<string, string>;

  constructor(private readonly loaded: Source) {
    this.firstLines = firstLines(loaded);
    this.story = loaded.story;
    this.opening = turnOf(this.story, null, begin(this.story, 0, fairDice));
  }

  /** Adds a game that begins with these turns, goes on to the nearest new links, and then ends. */
  addGame(start: readonly PlayedTurn[] = []): void {
    const turns: PlayedTurn[] = [];
    let { state } = this.opening;
    const follow = (way: readonly PlayedTurn[] | null): boolean => {
      for (const turn of way ?? []) {
        turns.push(turn);
        state = turn.state;
        for (const link of turn.links) this.taken.add(link);
      }
      return way !== null;
    };
    follow([this.opening, ...start]);
    // A game that starts far in goes on for as long again, so that no long way is walked many times.
    while (turns.length < 2 * start.length + LONG_GAME && follow(this.wayToNewLink(state)));
    const isOver = (turn: PlayedTurn): boolean => turn.state.status !== 'playing';
    if (!hasRooms(this.story)) follow(this.nearest(state, isOver));
    this.keep(turns);
  }

  wayToNewLink(from = this.opening.state): PlayedTurn[] | null {
    return this.nearest(from, ({ links }) => links.some((link) => !this.taken.has(link)));
  }

  /** The explorer's way to a link that walking does not reach, such as one that needs a key. */
  searchFor(from: Readonly<Vertex>, link: Link): PlayedTurn[] | null {
    const { story, loaded } = this;
    const session = new Session(story);
    const keyOf = ({ at, carried }: GameState): string => [at, ...carried].join();
    const turns: PlayedTurn[] = [];
    for (const command of routeTo(endingAt(story, from, link), '')?.commands ?? []) {
      session.send(command);
      const { state } = turns.at(-1) ?? this.opening;
      const alike = linkTurns(loaded, state)
        .concat(itemTurns(story, state, 'take'), itemTurns(story, state, 'drop'))
        .filter((turn) => keyOf(turn.state) === keyOf(session.game.state));
      const turn = alike.find(({ links }) => links.includes(link)) ?? alike[0];
      if (!turn) return null;
      turns.push(turn);
    }
    return turns.at(-1)?.links.includes(link) ? turns : null;
  }

  /** Adds a game for the action verbs, which carries the nearest object to another room. */
  addVerbGame(): void {
    const { story } = this;
    const turns = [this.opening];
    const now = (): GameState => (turns.at(-1) ?? this.opening).state;
    const ask = (input: string, expected: Expected, items: readonly number[] = []): void => {
      const objects = items.map((item) => itemOf(story, item)).filter(({ isFixed }) => !isFixed);
      const listed = objects.map(({ name, description }) => ({
        what: `the object ${name}`,
        texts: [description, name],
      }));
      turns.push({ input, expected: [...expected, ...listed], state: now(), links: [] });
    };
    const lookAround = (): void => {
      ask('LOOK', textAt(story, now().at), itemsAt(story, now()));
      ask('INVENTORY', [{ what: 'what the player carries', texts: [] }], now().carried);
    };
    const canTake = ({ state }: PlayedTurn): boolean => itemTurns(story, state, 'take').length > 0;
    if (now().status !== 'playing') return;
    ask('HELP', [{ what: 'instructions', texts: [] }]);
    lookAround();
    if (!canTake(this.opening)) turns.push(...(this.nearest(now(), canTake) ?? []));
    const [take] = itemTurns(story, now(), 'take');
    if (take) {
      turns.push(take);
      lookAround();
      turns.push(...(this.nearest(now(), ({ state }) => state.status === 'playing') ?? []));
      turns.push(...itemTurns(story, now(), 'drop').slice(-1));
      lookAround();
    }
    this.keep(turns);
  }

  /** Breadth-first search for the fewest links that end in a wanted turn. It enters each vertex once. */
  private nearest(from: GameState, isWanted: (turn: PlayedTurn) => boolean): PlayedTurn[] | null {
    type Visit = { readonly state: GameState; readonly by?: readonly [Visit, PlayedTurn] };
    const visits = new Map<number, Visit>([[from.at, { state: from }]]);
    for (const visit of visits.values())
      for (const turn of linkTurns(this.loaded, visit.state)) {
        const { state } = turn;
        if (isWanted(turn)) {
          const way = [turn];
          for (let { by } = visit; by; { by } = by[0]) way.push(by[1]);
          return way.reverse();
        }
        if (state.status === 'playing' && !visits.has(state.at))
          visits.set(state.at, { state, by: [visit, turn] });
      }
    return null;
  }

  /** Pages that are no part of these turns, nor of a menu that shows where the next choices lead. */
  private straysAfter(turns: readonly PlayedTurn[]): string[] {
    const ahead = turns.slice(-1).flatMap(({ state }) => linkTurns(this.loaded, state));
    const expected = [...turns, ...ahead].flatMap((turn) => turn.expected);
    const own = lettersOf(expected.flatMap(({ texts }) => texts).join(''));
    return [...new Set(Array.from(this.firstLines.values(), lettersOf))]
      .filter((page) => page.length >= STRAYS.leastLetters && !own.includes(page))
      .slice(0, STRAYS.most);
  }

  private keep(played: readonly PlayedTurn[]): void {
    const { state, links } = played.at(-1) ?? this.opening;
    const turns = played.map(({ input, expected }, turn): ProgramTurn => ({
      input,
      expected: expected.map(({ what, texts }) => ({
        what,
        texts: texts.map((text) => this.firstLines.get(text) ?? text),
        rivals: rivalsOf(this.story, played[turn - 1]?.state, texts),
      })),
    }));
    // A room with no passages ends Wayfork's game, but only EXIT and QUIT must end the program.
    const quits = hasRooms(this.story) && !links.some(({ to }) => to === EXIT);
    if (quits) turns.push({ input: 'QUIT', expected: [] });
    // After an ending, a program may rightly list every page again as it loads the story's other file.
    const isProbe = played.length > 2 && !this.games.some(({ strays }) => strays);
    const strays = isProbe ? this.straysAfter(played.slice(0, 2)) : undefined;
    this.games.push({ turns, stops: quits || state.status !== 'playing', strays });
  }
}

export function planGames(loaded: Source): ProgramPlan {
  const { story, file } = loaded;
  if (story.twine || story.script || !(hasRooms(story) || story.controls === 'choices'))
    return { story: file, games: [], links: 0, untested: [] };
  const planner = new Planner(loaded);
  const { games, taken } = planner;
  do planner.addGame(planner.wayToNewLink() ?? []);
  while (games.length < MOST_GAMES && planner.wayToNewLink());

  const linked = new Set([vertexOf(story, story.start)]);
  for (const { adjacent } of linked)
    for (const { to } of adjacent) if (to >= 0) linked.add(vertexOf(story, to));
  let searches = 0;
  const isFull = (): boolean => games.length >= MOST_GAMES || searches >= MOST_SEARCHES;
  for (const from of linked)
    for (const link of from.adjacent) {
      if (taken.has(link) || link.to === MISSING || isFull()) continue;
      searches++;
      const way = planner.searchFor(from, link);
      if (way) planner.addGame(way);
    }

  const untested = story.byId.flatMap((from) =>
    from.adjacent.flatMap((link, at) => {
      if (taken.has(link)) return [];
      let why = isFull() ? 'the story is too large to test in full' : 'no way to take it was found';
      if (!linked.has(from)) why = `nothing leads to ${from.name}`;
      if (link.to === MISSING) why = `there is no ${link.target}`;
      const name = link.verb?.toUpperCase() ?? `Choice ${letterAt(at) ?? at + 1}`;
      return `${name} from ${from.name} was not tested, because ${why}.`;
    }),
  );
  if (hasRooms(story)) planner.addVerbGame();
  return { story: file, games, links: taken.size, untested };
}
