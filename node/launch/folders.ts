import { homedir } from 'node:os';
import path from 'node:path';

/** The folder of package.json. It is two levels up both from this file and from `dist/cli`. */
export const packageRoot = path.resolve(import.meta.dirname, '../..');

/** Where downloads are kept between runs. */
export function cacheFolder(): string {
  const configured = process.env.XDG_CACHE_HOME ?? '';
  const caches = path.isAbsolute(configured) ? configured : path.join(homedir(), '.cache');
  return path.join(caches, 'wayfork');
}
