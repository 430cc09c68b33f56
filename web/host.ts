import type { Host } from '../renderer/state/bridge';
import type { Answer, Payload, RequestName, Response, Update } from '../shared/ipc';
import { findInTranscript } from '../shared/transcript/find';
import { showTurn } from '../shared/transcript/shown-turn';
import type { EmbeddedStory } from './embedded-story';
import { PagePlay } from './page-play';
import { StoredAppearance } from './stored-appearance';

type Handlers = { readonly [Name in RequestName]?: (payload: Payload<Name>) => Answer<Name> };

/** The page's stand-in for the main process. The screens leave out whatever is not handled here. */
export function createHost(embedded: EmbeddedStory): Host {
  const listeners: ((update: Update) => void)[] = [];
  const send = (update: Update): void => listeners.forEach((listener) => listener(update));
  const appearance = new StoredAppearance();
  const play = new PagePlay(embedded, send);

  const handlers: Handlers = {
    ready: (): void => {
      send({ type: 'appearance', appearance: appearance.current });
      play.show();
    },
    setAppearance: (changes) =>
      send({ type: 'appearance', appearance: appearance.change(changes) }),
    command: ({ text, serial }) => play.advance((session) => session.send(text), serial),
    rewind: ({ turn, serial }) => play.advance((session) => session.rewind(turn), serial),
    restart: () => play.advance((session) => session.restart()),
    complete: (line) => play.game.session.complete(line),
    turns: ({ from, to }) => play.game.session.turns.slice(from, to).map(showTurn),
    find: (query) => findInTranscript(play.game.session.turns, query),
    chart: () => play.game.chart(),
    listSaves: () => play.game.saves.list(),
    save: (name) => play.game.save(name),
    loadSave: (id) => play.load(id),
    deleteSave: (id) => play.game.saves.delete(id),
  };

  return {
    offers: (name) => name in handlers,
    onUpdate: (listener) => void listeners.push(listener),
    openDropped: () => undefined,
    async request<Name extends RequestName>(
      name: Name,
      payload: Payload<Name>,
    ): Promise<Response<Name>> {
      // As in the app, nothing changes while the click or the effect that asked is still running.
      await Promise.resolve();
      const handle: Handlers[Name] = handlers[name];
      if (!handle) return { ok: false, reason: 'a web page cannot do that' };
      try {
        return { ok: true, answer: handle(payload) };
      } catch (error) {
        console.error(error);
        return { ok: false, reason: error instanceof Error ? error.message : String(error) };
      }
    },
  };
}
