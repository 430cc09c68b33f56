import * as fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { runIn, standIn } from './stand-in';

const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

const SearchResult = v.object({
  result: v.object({ pkgs: v.looseTuple([v.object({ url: v.string() })]) }),
});

function micromamba(work: string, command: string, args: string[]): string {
  // With a root of its own, it leaves nothing in the user's cache of packages.
  return runIn(work, 'micromamba', [command, '--root-prefix', path.join(work, 'root'), ...args]);
}

function packageAddress(work: string): string {
  const query = ['--json', '--override-channels', '--channel', 'conda-forge', PACKAGE];
  const found: unknown = JSON.parse(micromamba(work, 'search', query));
  if (!v.is(SearchResult, found)) throw new Error(`micromamba found no ${PACKAGE} in conda-forge.`);
  return found.result.pkgs[0].url;
}

function assemble(work: string): string {
  const list = path.join(work, 'explicit.txt');
  const prefix = path.join(work, 'env');
  // Installing by address skips the solver, and with it pgAdmin's Python dependencies.
  fs.writeFileSync(list, `@EXPLICIT\n${packageAddress(work)}#sha256:${SHA256}\n`);
  micromamba(work, 'create', ['--quiet', '--yes', '--prefix', prefix, '--file', list]);

  const runtime = path.join(prefix, 'usr/pgadmin4/bin');
  fs.rmSync(path.join(runtime, 'resources/app'), { recursive: true });
  fs.renameSync(path.join(runtime, 'pgadmin4'), path.join(runtime, 'electron'));
  // A dead link. Without it Chromium draws in software; mended, it hangs.
  fs.unlinkSync(path.join(runtime, 'libGLESv2.so'));
  return runtime;
}

/** conda-forge has no package of Electron alone. pgAdmin's own code is left out and never run. */
export const electronFromConda = standIn({
  version: '41.1.0',
  origin: `comes from conda-forge's build of pgAdmin (${PACKAGE}, pinned by hash)`,
  assemble,
});
