import type { Handlers } from './contract';
import type { Host } from '../play/session/host';
import type { Reply, Session } from '../play/session/session';
import { offersForThing } from '../play/session/thing-offers';
import { findInTranscript } from '../play/transcript/find';
import { showTurn } from '../play/transcript/shown-turn';
import type { AppearanceSettings } from './appearance';
import type { Presenter } from './presenter';
import { nextSaveName, PREVIEW_HOST } from './screen-host';

/** Where commands go: to the game, or to the editor's preview. */
interface CommandTarget {
  readonly session: Session | undefined;
  advance(act: (session: Session) => Reply, clickedAt?: number | null): void;
}

/** What the Play screen's requests do, in the app and in an exported page. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- its keys are the list
export function playHandlers(
  player: Presenter,
  appearance: AppearanceSettings,
  stage: () => CommandTarget = () => player,
) {
  const host = (): Host | undefined => (stage() === player ? player.host : PREVIEW_HOST);
  return {
    setAppearance: (changes) => appearance.change(changes),
    command: ({ text, serial }) => stage().advance((session) => session.send(text, host()), serial),
    travel: ({ place, serial }) => player.advance((session) => session.travelTo(place), serial),
    rewind: ({ turn, serial }) => stage().advance((session) => session.rewind(turn), serial),
    restart: () => stage().advance((session) => session.restart()),
    complete: (line) => stage().session?.complete(line),
    offersForThing: (name) => (player.session ? offersForThing(player.session, name) : []),
    turns: ({ from, to }) => stage().session?.turns.slice(from, to).map(showTurn),
    find: (query) => findInTranscript(player.session?.turns ?? [], query),
    chart: () => player.play?.chart(),
    listSaves: () => player.play?.saves.list(),
    save: (name) => player.play?.save(name || nextSaveName(player.play)),
    loadSave: (id) => player.load(id),
    deleteSave: (id) => player.play?.saves.delete(id),
  } satisfies Partial<Handlers>;
}
