import { findInTranscript } from '../shared/transcript/find';
import { showTurn } from '../shared/transcript/shown-turn';
import type { Look } from './appearance';
import type { FileActions } from './file-actions';
import type { Handlers } from './ipc-server';
import type { Player } from './play/player';
import type { Library } from './storage/library';

export interface Parts {
  readonly player: Player;
  readonly library: Library;
  readonly files: FileActions;
  readonly look: Look;
}

/** What each request does. Those about a game do nothing while none is open. */
export function createHandlers(
  { player, library, files, look }: Parts,
  ready: () => Promise<void>,
): Handlers {
  return {
    ready,
    setAppearance: (changes) => look.change(changes),

    openDialog: () => files.chooseAndOpen('story'),
    openStory: (id) => files.openFromLibrary(id),
    locateStory: (id) => files.locate(id),
    removeStory: (id): void => {
      library.remove(id);
      player.show();
    },
    showLibrary: () => player.leave(),

    command: ({ text, serial }) => player.advance((session) => session.send(text), serial),
    rewind: ({ turn, serial }) => player.advance((session) => session.rewind(turn), serial),
    restart: () => player.advance((session) => session.restart()),
    complete: (line) => player.play?.session.complete(line),
    turns: ({ from, to }) => player.play?.session.turns.slice(from, to).map(showTurn),
    find: (query) => findInTranscript(player.play?.session.turns ?? [], query),
    chart: () => player.play?.chart(),

    listSaves: () => player.play?.saves.list(),
    save: (name) => player.play?.save(name),
    loadSave: (id): void => {
      const save = player.play?.saves.read(id);
      if (!save) return;
      player.play?.load(save);
      player.show();
    },
    deleteSave: (id) => player.play?.saves.delete(id),
    importSave: () => files.chooseAndOpen('save'),
    exportSave: () => files.exportSave(),
    exportTranscript: () => files.exportTranscript(),
  };
}
