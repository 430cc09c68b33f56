import type { StoryDesign } from '../../../shared/story/design';

export type WrittenLook = NonNullable<StoryDesign['look']>;

export const PRESET_FIELDS = ['background', 'text', 'accent', 'font'] as const;

/** Colours and fonts that go well together. "Usual" sets none, and leaves them to the reader. */
export const PRESETS: Record<string, Pick<WrittenLook, (typeof PRESET_FIELDS)[number]>> = {
  Usual: {},
  Fable: { background: '#f4e9d0', text: '#38281a', accent: '#2f6148', font: 'serif' },
  Gallery: { background: '#ffffff', text: '#1b1f27', accent: '#2450c8', font: 'sans' },
  Harbour: { background: '#071a24', text: '#d8eef2', accent: '#ffb454', font: 'serif' },
  Velvet: { background: '#1e1019', text: '#f0e2e6', accent: '#ff8fa3', font: 'serif' },
  Console: { background: '#0a110c', text: '#bfe8c6', accent: '#5ff08a', font: 'mono' },
};
