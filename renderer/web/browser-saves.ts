import { savingAgainNotice, type Notice } from '../../shared/util/notices';
import { timeOfId } from '../../shared/play/saves/named-saves';
import { AUTOSAVE, type SaveStorage } from '../../shared/play/saves/storage';
import { retrieve, storedKeys } from './storage';

const CANNOT_SAVE: Notice = {
  tone: 'problem',
  topic: 'saving',
  title: 'This page cannot save your place',
  text: "The browser's storage is blocked or full. You can play on, but closing the page will lose your latest moves.",
};
const SAVING_AGAIN = savingAgainNotice('saving', 'Your place has been saved.');

/** One story's saves in `localStorage`, which other tabs may write to as well. */
export class BrowserSaves implements SaveStorage {
  /** The autosave's text as this tab last read or wrote it. */
  private seen: string | null = null;
  private isFailing = false;

  constructor(
    private readonly placeKey: string,
    readonly notify: (notice: Notice) => void,
  ) {}

  get wasWrittenElsewhere(): boolean {
    const stored = retrieve(this.placeKey);
    return stored !== null && stored !== this.seen;
  }

  ids(): string[] {
    const prefix = this.keyOf('');
    return storedKeys(prefix).map((key) => key.slice(prefix.length));
  }

  read(id: string): string | null {
    const text = retrieve(this.keyOf(id));
    if (id === AUTOSAVE) this.seen = text;
    return text;
  }

  peek(id: string): { opening: string; savedAt: number } {
    return { opening: this.read(id) ?? '', savedAt: timeOfId(id) };
  }

  write(id: string, text: string): void {
    localStorage.setItem(this.keyOf(id), text);
    if (id === AUTOSAVE) this.seen = text;
  }

  append(id: string, text: string): void {
    const before = this.read(id);
    if (before === null) throw new Error('The save has been cleared.');
    this.write(id, before + text);
  }

  delete(id: string): void {
    localStorage.removeItem(this.keyOf(id));
  }

  setAside(id: string): string {
    const key = `wayfork:damaged:${Date.now()}`;
    localStorage.setItem(key, this.read(id) ?? '');
    this.delete(id);
    return `${key}, in the browser's storage.`;
  }

  attempt(write: () => void): boolean {
    const { isFailing: wasFailing } = this;
    try {
      write();
      this.isFailing = false;
    } catch {
      this.isFailing = true;
    }
    if (this.isFailing !== wasFailing) this.notify(wasFailing ? SAVING_AGAIN : CANNOT_SAVE);
    return !this.isFailing;
  }

  reasonFor(): string {
    return "the browser's storage is blocked or full";
  }

  private keyOf(id: string): string {
    return id === AUTOSAVE ? this.placeKey : `wayfork:save:${this.placeKey}\n${id}`;
  }
}
