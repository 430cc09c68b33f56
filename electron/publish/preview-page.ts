// Holds the page that the Publish dialog shows in its frame.

export const PREVIEW_SCHEME = 'wayfork-preview';

let offered: Buffer | null = null;
let version = 0;

/** Offers a page in place of the last. The URL keeps its path, by which the page finds its game. */
export function offerPage(html: string | null): string {
  offered = html === null ? null : Buffer.from(html);
  return `${PREVIEW_SCHEME}://story/page.html?${++version}`;
}

export const offeredPage = (): Buffer | null => offered;
