import type { SpellingSettings } from '../../../shared/play/saves/settings';
import { app } from '../../state/app.svelte';
import { request } from '../../state/bridge';
import { baseOf } from './prose-words';

/** The author's spelling settings, and the dictionary, which a worker loads when it is first asked. */
class Spelling {
  /** Nothing is marked until the stored settings have arrived. */
  settings = $state.raw<SpellingSettings>({ isOn: false, words: [] });
  /** The personal words, and those in the story's names. It is made anew whenever a setting changes. */
  readonly ownWords = $derived.by(() => {
    const { vertices = [], items, variables, verbs } = app.writing?.outline ?? {};
    const names = [vertices.map(({ name }) => name), items, variables, verbs, this.settings.words];
    return new Set(
      names
        .join()
        .match(/[\p{L}\p{M}'’]+/gu)
        ?.map(baseOf),
    );
  });
  readonly isMisspelt = new Map<string, boolean>();
  private worker: Worker | undefined;
  /** The worker answers in the order that it is asked. */
  private readonly waiting: ((answer: string[]) => void)[] = [];

  /** Changes the settings, or with no changes reads them. */
  async change(changes?: Partial<SpellingSettings>): Promise<void> {
    const changed = changes ? { ...this.settings, ...changes } : null;
    this.settings = (await request('spelling', changed)) ?? this.settings;
  }

  /** Fills in `isMisspelt` for some words. */
  async lookUp(words: string[]): Promise<void> {
    const misspelt = await this.ask(words);
    for (const word of words) this.isMisspelt.set(word, false);
    for (const word of misspelt) this.isMisspelt.set(word, true);
  }

  ask(question: string | string[]): Promise<string[]> {
    this.worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.worker.onmessage = ({ data }: MessageEvent<string[]>): void =>
      this.waiting.shift()?.(data);
    this.worker.postMessage(question);
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}

export const spelling = new Spelling();
