import path from 'node:path';
import { protocol } from 'electron';
import { offeredPicture, PICTURE_SCHEME } from './pictures';
import { offeredPage, PREVIEW_SCHEME } from './publish/preview-page';

const SCHEME = 'wayfork';
export const APP_URL = `${SCHEME}://app/index.html`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  `font-src 'self' ${PICTURE_SCHEME}:`,
  `img-src 'self' ${PICTURE_SCHEME}:`,
  `frame-src ${PREVIEW_SCHEME}:`,
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = { 'Content-Security-Policy': CONTENT_SECURITY_POLICY };
const PICTURE_HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
  'X-Content-Type-Options': 'nosniff',
};
/** The page has a policy of its own too. This one keeps it sandboxed however it is loaded. */
const PREVIEW_HEADERS = {
  'Content-Security-Policy': 'sandbox allow-scripts allow-forms',
  'Content-Type': 'text/html',
};
const FILE_NOT_FOUND = -6;

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
    { scheme: PICTURE_SCHEME, privileges: { standard: true, secure: true } },
    { scheme: PREVIEW_SCHEME, privileges: { standard: true, secure: true } },
  ]);
}

/** Serves the built renderer's folder, the pictures of open stories and the page being published, and nothing else. */
export function serveRenderer(folder: string): void {
  // The newer `protocol.handle` loads all of Node's `fetch`, which makes a launch a tenth slower.
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  protocol.registerFileProtocol(SCHEME, ({ url }, respond) => {
    const file = path.join(folder, new URL(url).pathname);
    const isServed = file.startsWith(folder + path.sep);
    respond(isServed ? { path: file, headers: HEADERS } : { error: FILE_NOT_FOUND });
  });
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- as above
  protocol.registerBufferProtocol(PICTURE_SCHEME, ({ url }, respond) => {
    const picture = offeredPicture(url);
    if (!picture) respond({ error: FILE_NOT_FOUND });
    else respond({ ...picture, headers: { ...PICTURE_HEADERS, 'Content-Type': picture.mimeType } });
  });
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- as above
  protocol.registerBufferProtocol(PREVIEW_SCHEME, (_request, respond) => {
    const data = offeredPage();
    respond(
      data ? { data, mimeType: 'text/html', headers: PREVIEW_HEADERS } : { error: FILE_NOT_FOUND },
    );
  });
}
