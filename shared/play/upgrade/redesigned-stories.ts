/**
 * The bundled stories that have changed only in look or layout since they were released: the
 * fingerprint of each as it was then, and as it is now. A game saved in one is not told of an edit.
 */
const REDESIGNED_STORIES: ReadonlyMap<string, string> = new Map([
  // lot-forty.json
  [
    'ccdf853a08066ce2f94a7c07e8fdc4dd7fd68f5348a22ca37699c5c19141891a',
    '1a52356e044efbf063330c66334a569e21ba46217fd88f53a22a685692661ad4',
  ],
  // the-night-ferry.txt
  [
    'c4420a44a39f230ccc71ee1d99577283c375a8ffd87740b5e67b6e3d0f12b9ec',
    '820aee0dfb8f4a939e8588f826a3d26bed363fd81482b383f9dc231aed0a396e',
  ],
  // the-night-ferry.json
  [
    'f1ea2c3115e9f12a98e5af4647a6cb55ea703a08f080806d8bfd35148ff84201',
    'e7de8c7e4c683b3ddc84acb6e748ebcee1419eef395b2861f23c052fc59bfdf2',
  ],
]);

/** The fingerprint that a saved game's story has today, if only its look has changed. */
export const upgradeFingerprint = (saved: string): string => REDESIGNED_STORIES.get(saved) ?? saved;
