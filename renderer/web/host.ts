import type { ScreenBackend } from '../state/bridge';
import type { Handlers, Payload, RequestName, Response, Update } from '../../shared/ipc/contract';
import { AppearanceSettings } from '../../shared/ipc/appearance';
import { playHandlers } from '../../shared/ipc/play-handlers';
import { PageScreen } from '../../shared/ipc/screen';
import type { EmbeddedStory } from './embedded-story';
import { PagePlayer } from './page-player';
import { storedSettings } from './storage';

/** Answers the screens' requests in an exported page, as the main process does in the app. */
export function createHost(embedded: EmbeddedStory): ScreenBackend {
  const listeners: ((update: Update) => void)[] = [];
  const screen = new PageScreen();
  const appearance = new AppearanceSettings(storedSettings(), screen);
  const player = new PagePlayer(embedded, screen);
  const ready = (): void => {
    screen.connect((update) => listeners.forEach((listener) => listener(update)));
    appearance.show();
    player.show();
  };
  const handlers: Partial<Handlers> = { ...playHandlers(player, appearance), ready };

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
      const handle: Handlers[Name] | undefined = handlers[name];
      if (!handle) return { ok: false, reason: 'a web page cannot do that' };
      try {
        return { ok: true, answer: await handle(payload) };
      } catch (error) {
        console.error(error);
        return { ok: false, reason: error instanceof Error ? error.message : String(error) };
      }
    },
  };
}
