import path from 'node:path';
import { protocol } from 'electron';

const SCHEME = 'wayfork';
export const APP_URL = `${SCHEME}://app/index.html`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = { 'Content-Security-Policy': CONTENT_SECURITY_POLICY };
const FILE_NOT_FOUND = -6;

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the built renderer, and nothing outside its folder. */
export function serveRenderer(folder: string): void {
  // Its successor, `protocol.handle`, loads all of Node's `fetch`, which adds a tenth to a launch.
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  protocol.registerFileProtocol(SCHEME, ({ url }, respond) => {
    const file = path.join(folder, new URL(url).pathname);
    const isServed = file.startsWith(folder + path.sep);
    respond(isServed ? { path: file, headers: HEADERS } : { error: FILE_NOT_FOUND });
  });
}
