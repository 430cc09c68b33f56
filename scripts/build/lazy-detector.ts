import { createRequire } from 'node:module';
import type * as Library from 'jschardet';

// Stands in for jschardet in the bundles. Its models are over a megabyte, which every start would
// have to parse, so they are a file of their own that only a story in an older encoding loads.

const load = (): typeof Library =>
  createRequire(import.meta.filename)('../encodings/detector.cjs') as typeof Library;

export const chardet: Pick<typeof Library.chardet, 'detectAll'> = {
  detectAll: (bytes, options) => load().chardet.detectAll(bytes, options),
};
