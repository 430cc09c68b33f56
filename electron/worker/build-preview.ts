import { withDesign } from '../../node/files/designs';
import type { StoryOnDisk } from '../../node/files/read-story';
import { writeWebPage } from '../../node/files/write-web-page';
import type { StoryDesign } from '../../shared/story/design';
import type { DiagnosticCode } from '../../shared/story/diagnostics';

const OF_THE_LOOK: readonly DiagnosticCode[] = ['bad-colour', 'bad-font', 'low-contrast'];

/**
 * Runs in the previewed page before its own script. The frame's sandbox has no `localStorage`, so this
 * stands in for it. The entries are kept in the frame's name, which outlasts a reload and nothing else.
 */
const STORAGE_STAND_IN = `{
  const keep = (entries) => void (window.name = JSON.stringify(entries));
  const methods = {
    getItem(key) { return this[key] ?? null; },
    setItem(key, text) { keep(Object.assign(this, { [key]: text })); },
    removeItem(key) { delete this[key]; keep(this); },
  };
  const value = Object.assign(Object.create(methods), JSON.parse(window.name || '{}'));
  Object.defineProperty(window, 'localStorage', { value });
}`;

/** Builds the page for the Publish dialog's frame, with notes on what it could not take from the design. */
export function buildPreview(
  source: StoryOnDisk,
  design: StoryDesign,
): { html: string; notes: string[] } {
  const designed = withDesign(source, design);
  const { text, notes } = writeWebPage(designed, STORAGE_STAND_IN);
  const faults = designed.diagnostics.filter(({ code }) => OF_THE_LOOK.includes(code));
  return { html: text, notes: [...faults.map(({ message }) => message), ...notes] };
}
