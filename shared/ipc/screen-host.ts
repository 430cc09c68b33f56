import { note, refused, told } from '../engine/game/outcome';
import type { SavedGame } from '../play/saves/saved-game';
import { hostWithoutSaves, type Host } from '../play/session/host';
import { quoted } from '../util/text/prose';
import type { Screen } from './screen';

export const PREVIEW_HOST = hostWithoutSaves(
  'The preview does not save or restore games. Play the story to do that.',
);

/** The name of a save that the player has not named. */
export function nextSaveName({ saves }: SavedGame): string {
  const numbers = saves.list().map(({ name }) => Number(/^Save (\d+)$/.exec(name)?.[1] ?? 0));
  return `Save ${Math.max(0, ...numbers) + 1}`;
}

/** What `save`, `restore` and `map` do in the app and in an exported page. */
export function screenHost(play: SavedGame, screen: Screen): Host {
  return {
    save() {
      const name = nextSaveName(play);
      play.save(name);
      return play.saves.isBehind
        ? refused(
            `${quoted(name)} could not be written yet, and is lost if you leave before it is.`,
          )
        : told(note(`Saved as ${quoted(name)}. Type restore to return to it.`));
    },
    restore() {
      if (play.saves.list().length === 0) {
        return refused('This story has no saves yet. Type save to make one.');
      }
      screen.send({ type: 'panel', panel: 'saves' });
      return told(note('Choose a save to load.'));
    },
    endingsFound: () => play.endingsFound(),
    showMap() {
      screen.send({ type: 'panel', panel: 'map', staysOpen: true });
      return told(note('You open the map.'));
    },
  };
}
