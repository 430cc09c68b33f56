import { expect } from '@playwright/test';
import type { View } from '../../shared/engine/game/view';
import { holdsGame } from './model';
import { movesIn, type SeededRun } from './run';
import type { UserStep } from './steps';

const isPlaying = ({ screen }: SeededRun) => screen.type === 'story';
const hasMoves = (run: SeededRun) => isPlaying(run) && run.games.current.length > 0;
const hasSaves = (run: SeededRun) => isPlaying(run) && run.saves.length > 0;

function movesOffered({ status, choices, exits, here, inventory, monster, canRun }: View) {
  if (status !== 'playing') return [];
  if (monster) return ['fight', 'fight', ...(canRun ? ['run'] : [])];
  return [
    ...choices.map(({ key }) => key),
    ...(exits ?? []),
    ...here.map(({ name }) => `take ${name}`),
    ...inventory.map(({ name }) => `drop ${name}`),
  ];
}

/** The app lists saves by time, which no seed repeats. */
function pickSave(run: SeededRun) {
  const save = run.pick(run.saves.toSorted((a, b) => a.moves.join().localeCompare(b.moves.join())));
  run.note(`"${save.name}" [${save.moves.join(', ')}]`);
  return save;
}

export const PLAY_STEPS: Record<string, UserStep> = {
  move: {
    weight: 30,
    when: (run) => isPlaying(run) && movesOffered(run.screen.latest.view).length > 0,
    async take(run) {
      const move = run.pick(movesOffered(run.screen.latest.view));
      run.note(move);
      await run.app.type(move);
    },
  },
  'look about': { weight: 2, when: isPlaying, take: ({ app }) => app.type('look') },
  undo: {
    weight: 5,
    when: isPlaying,
    async take({ app, games, safeGames }) {
      safeGames?.undo(games.current);
      games.undo(games.current);
      await app.type('undo');
    },
  },
  rewind: {
    weight: 3,
    when: hasMoves,
    async take(run) {
      const { turns, latest } = run.screen;
      const turn = run.pick(turns.slice(0, -1)).index;
      run.note(`to turn ${turn}`);
      await run.app.request('rewind', { turn, serial: latest.serial });
    },
  },
  'type restart': {
    weight: 3,
    when: hasMoves,
    async take(run) {
      await run.app.type('restart');
      await run.check();
      if (run.screen.latest.answers.length === 0) return;
      const reply = run.pick(['yes', 'yes', 'no']);
      run.note(reply);
      await run.app.type(reply);
    },
  },
  'ask for a restart': { weight: 3, when: isPlaying, take: ({ app }) => app.request('restart') },
  'save the game': {
    weight: 3,
    when: hasMoves,
    async take(run) {
      const [name, moves] = [`Step ${run.log.length}`, run.games.current];
      const earlier = await run.app.notices();
      await run.app.request('save', name);
      await run.look();
      const save = run.saves.find((each) => each.name === name);
      // The app may refuse, and say so. The game itself is still owed.
      const notices = (await run.app.notices()).slice(earlier.length);
      if (run.isFailing && notices.includes('The game could not be saved')) return;
      expect(save, 'the save just made').toBeDefined();
      // A change to the story may have cut the game just before it was saved.
      run.games.addNamed({ ...save, moves: holdsGame(run.games.current, moves) ? moves : [] });
    },
  },
  'load a save': {
    weight: 4,
    when: hasSaves,
    take: (run) => run.app.request('loadSave', pickSave(run).id),
  },
  'delete a save': {
    weight: 3,
    when: hasSaves,
    async take(run) {
      const save = pickSave(run);
      const others = (saves) => saves.filter(({ id }) => id !== save.id);
      // While writes fail, the game on screen may be on disk only in this save.
      const { saves, autosave } = run.gamesOnDisk;
      run.safeGames?.delete(save, others(saves), autosave);
      run.games.delete(save, others(run.saves), run.games.current);
      await run.app.request('deleteSave', save.id);
    },
  },
};

/** Has every game back as a user would, where the check after each step trusts the files. */
export async function loadEverySave(run: SeededRun) {
  const [owed, playing] = [run.games.copy(), run.games.current];
  const loaded = [];
  for (const save of [...run.saves]) {
    await run.app.request('loadSave', save.id);
    await run.look();
    loaded.push({ ...save, moves: movesIn(run.screen.turns) });
  }
  expect(owed.missingFrom(playing, loaded), 'what no save loads').toEqual([]);
}
