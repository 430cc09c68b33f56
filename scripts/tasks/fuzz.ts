import { build as bundle } from 'vite';
import { FUZZ_BUNDLE, fuzzTarget } from '../build/targets';
import { execute } from './task';

export async function fuzz(args: string[]): Promise<void> {
  await bundle(fuzzTarget);
  await execute([process.execPath, FUZZ_BUNDLE, ...args]);
}
