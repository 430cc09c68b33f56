import { homedir } from 'node:os';
import path from 'node:path';

/** Two levels up both from here and from the bundle in `dist/cli`. */
export const packageRoot = path.resolve(import.meta.dirname, '../..');

/** Where downloads are kept between runs. */
export function cacheFolder(): string {
  const configured = process.env.XDG_CACHE_HOME ?? '';
  const caches = path.isAbsolute(configured) ? configured : path.join(homedir(), '.cache');
  return path.join(caches, 'wayfork');
}
