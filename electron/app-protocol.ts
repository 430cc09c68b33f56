import { readFile } from 'node:fs/promises';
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

const CONTENT_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
  ['.woff2', 'font/woff2'],
]);

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ]);
}

/** Serves the built renderer, and nothing outside its folder. */
export function serveRenderer(folder: string): void {
  protocol.handle(SCHEME, async (request): Promise<Response> => {
    const file = path.join(folder, new URL(request.url).pathname);
    const type = CONTENT_TYPES.get(path.extname(file));
    const isServed = type !== undefined && file.startsWith(folder + path.sep);
    const body = isServed ? await readFile(file).catch(() => null) : null;
    if (!type || !body) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: { 'Content-Type': type, 'Content-Security-Policy': CONTENT_SECURITY_POLICY },
    });
  });
}
