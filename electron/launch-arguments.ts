import path from 'node:path';
import { fileURLToPath } from 'node:url';

function asPath(argument: string): string {
  try {
    // Linux launchers pass file:// URLs.
    return argument.startsWith('file://') ? fileURLToPath(argument) : argument;
  } catch {
    return argument;
  }
}

/** The file named on Electron's command line. Unpackaged, the app's own folder comes before it. */
export function fileArgument(
  argv: readonly string[],
  isPackaged: boolean,
  cwd: string,
): string | null {
  const names = argv.slice(1).filter((argument) => !argument.startsWith('-'));
  const file = names[isPackaged ? 0 : 1];
  return file === undefined ? null : path.resolve(cwd, asPath(file));
}
