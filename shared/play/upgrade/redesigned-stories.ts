/**
 * The bundled stories that have gained only a look and a cover since they were released: the
 * fingerprint of each as it was then, and as it is now. A game saved in one is not told of an edit.
 */
const REDESIGNED_STORIES: ReadonlyMap<string, string> = new Map([
  // lot-forty.json
  [
    'ccdf853a08066ce2f94a7c07e8fdc4dd7fd68f5348a22ca37699c5c19141891a',
    '1a52356e044efbf063330c66334a569e21ba46217fd88f53a22a685692661ad4',
  ],
]);

/** The fingerprint that a saved game's story has today, if only its look has changed. */
export const upgradeFingerprint = (saved: string): string => REDESIGNED_STORIES.get(saved) ?? saved;
