import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { attempt } from '../shared/util/attempt';

/** The file named on Electron's command line. Unpackaged, the app's own folder comes before it. */
export function fileArgument(
  argv: readonly string[],
  isPackaged: boolean,
  cwd: string,
): string | null {
  const names = argv.slice(1).filter((argument) => !argument.startsWith('-'));
  const file = names[isPackaged ? 0 : 1];
  if (file === undefined) return null;
  // Linux launchers pass file:// URLs.
  return path.resolve(cwd, attempt(() => fileURLToPath(file)) ?? file);
}
