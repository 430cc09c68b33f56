import { createRequire } from 'node:module';
import type { harlowe as real } from '../../../shared/languages/harlowe/harlowe.ts';

// Stands in for the Harlowe code in the bundles. That is a file of its own, which only a story with
// Harlowe's macros loads.

let loaded: ReturnType<typeof real> | undefined;

export const harlowe: typeof real = () =>
  (loaded ??= (
    createRequire(import.meta.filename)('../harlowe/harlowe.cjs') as { harlowe: typeof real }
  ).harlowe());
