import { expect, it } from 'vitest';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from '../play/saves/settings';
import { readStored, writeStored } from '../play/saves/stored';
import { AppearanceSettings } from './appearance';

const ownOf = ({ usesStoryColours, usesStoryFont }) => [usesStoryColours, usesStoryFont];

it.each([
  ['system', 'serif', [true, true]],
  ['dark', 'serif', [false, true]],
  ['system', 'mono', [true, false]],
])(
  'takes %s and %s, from before stories had looks, as the reader meant',
  (theme, typeface, own) => {
    const appearance = { theme, typeface, lineWidth: 'normal', textSize: 18 };
    const text = writeStored(SETTINGS_FORMAT, { ...DEFAULT_SETTINGS, appearance });
    const stored = readStored(SETTINGS_FORMAT, text).value.appearance;
    expect(stored).toMatchObject(appearance);
    expect(ownOf(stored)).toEqual(own);
  },
);

it("puts a chosen theme before the story's own, until the reader goes back", () => {
  const kept = { current: DEFAULT_SETTINGS, change: (to) => (kept.current = to) };
  const settings = new AppearanceSettings(kept, { send: () => undefined });
  const after = (changes) => (settings.change(changes), ownOf(settings.current));
  expect(after({ theme: 'dark' })).toEqual([false, true]);
  expect(after({ textSize: 20 })).toEqual([false, true]);
  expect(after({ usesStoryColours: true })).toEqual([true, true]);
  expect(settings.current.theme).toBe('dark');
  expect(after({ typeface: 'serif', usesStoryFont: false })).toEqual([true, false]);
});
