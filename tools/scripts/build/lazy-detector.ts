import { createRequire } from 'node:module';
import type * as Library from 'chardet';

// Stands in for chardet in the bundles. Every start would have to parse its tables, so they are a
// file of their own that only a story in an older encoding loads.

const load = (): typeof Library =>
  createRequire(import.meta.filename)('../encodings/detector.cjs') as typeof Library;

export const detect: typeof Library.detect = (bytes) => load().detect(bytes);
