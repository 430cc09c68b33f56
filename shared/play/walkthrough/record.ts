import { lineFor } from '../../engine/commands/reply';
import { lockedOffersAt, offersAt } from '../../engine/game/offers';
import { textOf } from '../../engine/game/outcome';
import type { Story } from '../../story/story';
import type { Session } from '../session/session';
import { wordsOfMove } from '../session/stored-moves';
import type { Playthrough, Turn } from '../session/turn';
import { expectedOf } from './excerpts';
import { DEFAULT_SEED, evenlySpaced } from './parse';
import { WalkthroughPlayer } from './player';

/** The lines that may play a turn again, best first. A choice's words come before its letter. */
function linesFor({ story, game }: Session, turn: Turn, previous: Turn | undefined): string[] {
  const [move] = turn.moves;
  const label = move && 'label' in move ? (move.shown ?? move.label) : undefined;
  const locked = lockedOffersAt(story, game.state).find(({ key }) => key === turn.input);
  const lines = [
    move?.type === 'reply' ? lineFor(move.text) : (label ?? locked?.label),
    turn.input,
    // The player may have said "yes" to a guess, which is not recorded.
    previous?.asks?.about === 'guess' ? previous.asks.line : null,
    ...offersAt(story, game.state).map((offer) => (offer.label === label ? offer.key : null)),
    move && wordsOfMove(move, story),
  ];
  return lines.map((line) => evenlySpaced(line ?? '')).filter((line) => line !== '');
}

/** What a turn did: its moves or, if it made none, what it said. */
function effectOf({ moves, paragraphs }: Turn): string {
  return moves.length > 0 ? JSON.stringify(moves) : textOf(paragraphs);
}

/** A slip of the keys, or a question about what was meant, is not worth testing. */
function isSlip({ moves, input, result, asks }: Turn): boolean {
  const isAskedBack = asks !== undefined && asks.about !== 'noun';
  return moves.length === 0 && (input === null || result === 'not-understood' || isAskedBack);
}

/**
 * Finds a command for each turn, by trying lines until one has the turn's very effect. A turn with no
 * move that cannot be repeated, such as the reply to `undo`, is left out.
 */
function commandsOf(story: Story, { seed, turns }: Playthrough): string[] | null {
  const commands: string[] = [];
  let player = new WalkthroughPlayer(story, seed);
  const repeats = (line: string, turn: Turn): boolean => {
    const { session } = player;
    const last = session.turns.at(-1);
    const [again, more] = player.send(line).turns;
    if (again && !more && !isSlip(again) && effectOf(again) === effectOf(turn)) return true;
    if (last && session.turns[last.index] === last) session.rewind(last.index);
    else {
      // The line took back earlier turns, so the game is played again from its start.
      player = new WalkthroughPlayer(story, seed);
      for (const command of commands) player.send(command);
    }
    return false;
  };
  for (const [index, turn] of turns.entries()) {
    if (isSlip(turn)) continue;
    const lines = linesFor(player.session, turn, turns[index - 1]);
    const command = lines.find((line) => repeats(line, turn));
    if (command !== undefined) commands.push(command);
    else if (turn.moves.length > 0) return null;
  }
  return commands;
}

const movesOf = (turns: readonly Turn[]): string =>
  JSON.stringify(turns.flatMap(({ moves }) => moves));

/**
 * Writes a game down as a walkthrough. Gives `null` if it has no commands, or if they do not play
 * the same way from the story's start.
 */
export function recordGame(story: Story, game: Playthrough): string | null {
  const commands = commandsOf(story, game);
  if (!commands?.length) return null;
  const player = new WalkthroughPlayer(story, game.seed);
  const { session } = player;
  let before = session.turns[0]?.paragraphs ?? [];
  const lines = commands.flatMap((command) => {
    const reply = player.send(command);
    const expected = expectedOf(story, reply, before);
    before = reply.paragraphs;
    return [`> ${command}`, ...expected];
  });
  if (movesOf(session.turns) !== movesOf(game.turns)) return null;
  const needsSeed = game.seed !== DEFAULT_SEED || session.game.state.random !== game.seed;
  return `${needsSeed ? `seed: ${game.seed}\n` : ''}${lines.join('\n')}\n`;
}

/** Writes down a route that the explorer found. A story that ends as it opens is tested by `look`. */
export function recordRoute(
  story: Story,
  commands: readonly string[],
  seed: number | null,
): string | null {
  const player = new WalkthroughPlayer(story, seed ?? DEFAULT_SEED);
  for (const command of commands.length > 0 ? commands : ['look']) player.send(command);
  return recordGame(story, player.session.history);
}
