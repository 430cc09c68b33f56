// These stand apart from their schema, so that the first screen does not load the validator.

export const THEMES = ['system', 'light', 'sepia', 'dark'] as const;
export const LINE_WIDTHS = ['narrow', 'normal', 'wide'] as const;
export const TEXT_SIZE = { least: 12, usual: 18, most: 32 } as const;
