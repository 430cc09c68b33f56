// V8 compiles a function when it is first called, and that was much of the time that a launch took.
// Node's own compile cache is made before a module runs, so it holds almost no functions. This one
// is made afterwards, and holds every function that was called.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';
import { attempt } from '../shared/util/attempt';

const DIGEST_BYTES = 32;

/** V8 does not notice compiled code that is damaged, or that came from other source of equal length. */
function digestOf(source: Buffer, compiled: Buffer): Buffer {
  return createHash('sha256').update(source).update(compiled).digest();
}

function readCache(cacheFile: string, source: Buffer): Buffer | undefined {
  const stored = attempt(() => readFileSync(cacheFile));
  const compiled = stored?.subarray(DIGEST_BYTES);
  return compiled && stored?.subarray(0, DIGEST_BYTES).equals(digestOf(source, compiled))
    ? compiled
    : undefined;
}

/** Runs a CommonJS file. Returns a function that saves its compiled code for the next launch. */
export function runWithCodeCache(file: string, cacheFile: string): () => void {
  const source = readFileSync(file);
  const cachedData = readCache(cacheFile, source);
  const wrapped = `(function (exports, require, __filename, __dirname) {${source.toString()}\n})`;
  const script = new Script(wrapped, { filename: file, cachedData });
  const run = script.runInThisContext() as (...args: unknown[]) => void;
  run({}, createRequire(file), file, path.dirname(file));

  const cachedBytes = script.cachedDataRejected ? 0 : (cachedData?.length ?? 0);
  return () => {
    const compiled = script.createCachedData();
    // The cache is written only if more has been compiled. A failed write only slows the next launch.
    if (compiled.length <= cachedBytes) return;
    attempt(() => writeFileSync(cacheFile, Buffer.concat([digestOf(source, compiled), compiled])));
  };
}
