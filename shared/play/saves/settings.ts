import * as v from 'valibot';
import { TYPEFACES } from '../../story/look';
import { LINE_WIDTHS, TEXT_SIZE, THEMES } from './appearance-choices';
import { count, type StoredFormat } from './stored';

export const appearanceSchema = v.object({
  theme: v.picklist(THEMES),
  typeface: v.picklist(TYPEFACES),
  /** Whether a story's own colours, and its own font, come before `theme` and `typeface`. */
  usesStoryColours: v.boolean(),
  usesStoryFont: v.boolean(),
  lineWidth: v.picklist(LINE_WIDTHS),
  textSize: v.pipe(count, v.minValue(TEXT_SIZE.least), v.maxValue(TEXT_SIZE.most)),
});

export const spellingSchema = v.object({ isOn: v.boolean(), words: v.array(v.string()) });

const settingsSchema = v.object({
  appearance: appearanceSchema,
  window: v.nullable(v.object({ width: count, height: count, maximised: v.boolean() })),
  /** Where the Open dialog starts. */
  folder: v.nullable(v.string()),
  /** The library id of the story to reopen at the next launch. */
  playing: v.nullable(v.string()),
  /** The file to reopen in the editor instead. */
  writing: v.nullable(v.string()),
  /** The folder or zip that was checked last. */
  lastClass: v.optional(v.string()),
  /** Absent until the author first changes it. */
  spelling: v.optional(spellingSchema),
});

export type Appearance = v.InferOutput<typeof appearanceSchema>;
export type SpellingSettings = v.InferOutput<typeof spellingSchema>;
export type Settings = v.InferOutput<typeof settingsSchema>;

export const SETTINGS_FORMAT: StoredFormat<Settings> = {
  kind: 'settings',
  version: 1,
  schema: settingsSchema,
};

export const DEFAULT_SETTINGS: Settings = {
  appearance: {
    theme: 'system',
    typeface: 'serif',
    usesStoryColours: true,
    usesStoryFont: true,
    lineWidth: 'normal',
    textSize: TEXT_SIZE.usual,
  },
  window: null,
  folder: null,
  playing: null,
  writing: null,
};
