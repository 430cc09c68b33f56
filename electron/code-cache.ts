// Compiling functions as they are first called is much of the cost of a launch. Node's own cache is
// made before a module runs, so it holds almost none of them. This one is made afterwards.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';
import { attempt } from '../shared/util/attempt';

const DIGEST_BYTES = 32;

/**
 * V8 does not notice compiled code that is damaged, or that came from other source of equal length.
 * The runtime counts too, since two builds of Electron may share a data folder, as on a Mac.
 */
function digestOf(source: string, compiled: Buffer): Buffer {
  const runtime = JSON.stringify([process.arch, process.versions]);
  return createHash('sha256').update(runtime).update(source).update(compiled).digest();
}

function readCache(cacheFile: string, source: string): Buffer | undefined {
  const stored = attempt(() => readFileSync(cacheFile)) ?? Buffer.of();
  const [digest, compiled] = [stored.subarray(0, DIGEST_BYTES), stored.subarray(DIGEST_BYTES)];
  return digest.equals(digestOf(source, compiled)) ? compiled : undefined;
}

/** Runs a CommonJS file. Returns a function that saves its compiled code for the next launch. */
export function runWithCodeCache(file: string, cacheFile: string): () => void {
  const body = readFileSync(file).toString();
  const source = `(function (exports, require, __filename, __dirname) {${body}\n})`;
  const cachedData = readCache(cacheFile, source);
  const script = new Script(source, { filename: file, cachedData });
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
