import { textOf } from '../../engine/game/outcome';
import { vertexOf, type Story } from '../../story/story';
import type { Session } from '../session/session';
import { OLD_RULES, type Playthrough, type StoredMove, type Turn } from '../session/turn';
import { nameUpgradeFor } from './passage-names';

/** Whether an earlier release may have made some of the moves. Only `clocked` rules that out. */
export function mayBeOld({ turns }: Playthrough): boolean {
  return turns.some(({ moves }) => moves.some(({ clocked }) => !clocked));
}

/** The part of a save's upgrade that needs its story. A game with nothing to upgrade keeps its turns. */
export function upgradeTurns(story: Story, game: Playthrough): readonly Turn[] {
  const turns = withTodaysNames(story, game.turns);
  if (!story.script || !mayBeOld(game)) return turns;
  const first = turns.find(({ moves }) => moves.length > 0)?.moves[0];
  return mapMoves(turns, (move) =>
    move.clocked ? move : { ...move, [OLD_RULES]: move === first ? { seed: game.seed } : {} },
  );
}

/** Lets each move of an earlier release jump to where it led, from the turn `first` on. */
export function withJumps(turns: readonly Turn[], first: number): Turn[] {
  const mark = (move: StoredMove): StoredMove => (move.clocked ? move : { ...move, mayJump: true });
  return [...turns.slice(0, first), ...mapMoves(turns.slice(first), mark)];
}

function withTodaysNames(story: Story, turns: readonly Turn[]): readonly Turn[] {
  const nameNow = nameUpgradeFor(story);
  if (!nameNow) return turns;
  let at = vertexOf(story, story.start).name;
  return mapMoves(turns, (move) => {
    const from = nameNow(move.from, [at]);
    const links = move.clocked ? [] : (story.vertices.get(from)?.adjacent ?? []);
    const near = links.flatMap(({ to }) => story.byId[to]?.name ?? []);
    const to = (at = nameNow(move.to, near));
    const target = 'label' in move && move.target !== null ? nameNow(move.target, near) : null;
    return { ...move, from, to, ...(target !== null && { target }) };
  });
}

function mapMoves(turns: readonly Turn[], change: (move: StoredMove) => StoredMove): Turn[] {
  return turns.map((turn) => ({ ...turn, moves: turn.moves.map(change) }));
}

/** Explains why a stored opening may show text that is still to come: timers once all ran at once. */
export function remarkOnOldOpening({ game, history, turns }: Session): string | null {
  if (!game.state.script || history.lastMove()) return null;
  const isRemarked = turns.some(({ input, index }) => input === null && index > 0);
  const canWait = game.view().choices.some(({ label }) => label === 'Wait');
  const isSame = textOf(turns[0]?.paragraphs ?? []) === textOf(game.opening.paragraphs);
  if (!canWait || isRemarked || isSame) return null;
  return 'This page now leaves you time to act before its timers run.';
}
