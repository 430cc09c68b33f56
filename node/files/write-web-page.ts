import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { deflateSync } from 'node:zlib';
import { escapeText } from 'entities/escape';
import { decodeStory } from '../../shared/formats/load-story';
import { TWINE_FORMATS } from '../../shared/formats/twine-formats';
import { isFailure } from '../../shared/story/diagnostics';
import type { Look } from '../../shared/story/look';
import { paletteOf } from '../../shared/story/palette';
import type { Pictures } from '../../shared/story/pictures';
import { CANNOT_START, STORY_ELEMENT, type PackedStory } from '../../shared/ipc/packed-story';
import { embedPictures } from './carry-pictures';
import { withBundledDesign } from './designs';
import { savedStoryOf, type StoryOnDisk } from './read-story';

/** `dist` is two levels up from this file, and from the bundles in `dist/cli` and `dist/electron`. */
const PARTS_FOLDER = path.join(import.meta.dirname, '../../dist');

function readPart(name: string): string {
  const file = path.join(PARTS_FOLDER, name);
  if (!existsSync(file)) throw new Error(`this copy of Wayfork lacks dist/${name}`);
  // A browser hashes a script or a style after changing its line ends.
  return readFileSync(file, 'utf8').replace(/\r\n?/g, '\n');
}

/** Base64 keeps the text from closing its <script> element, and deflating offsets the extra size. */
function deflated(text: string): string {
  return deflateSync(text, { level: 9 }).toString('base64');
}

/** Inflates the player's script and runs it. The policy names both scripts by their hashes. */
const LAUNCHER = `(async () => {
  const packed = atob(document.getElementById('player').textContent);
  const bytes = new Response(Uint8Array.from(packed, (byte) => byte.charCodeAt(0))).body;
  const text = await new Response(bytes.pipeThrough(new DecompressionStream('deflate'))).text();
  document.head.append(Object.assign(document.createElement('script'), { text }));
})().catch(() => {
  const apology = { className: 'apology', textContent: ${JSON.stringify(CANNOT_START)} };
  document.body.replaceChildren(Object.assign(document.createElement('p'), apology));
});`;

function pack(source: StoryOnDisk, pictures: Pictures): string {
  const { draft, file, files } = source;
  const own = draft.portable;
  const decoded = decodeStory(own ? { main: { name: file, bytes: Buffer.from(own) } } : files);
  if (isFailure(decoded)) throw new Error('the story cannot be read');
  const { format, sources } = decoded;
  const design = { look: source.story.look, cover: source.story.cover };
  const packed: PackedStory = { ...savedStoryOf(source), file, format, sources, pictures, design };
  return deflated(JSON.stringify(packed));
}

function policyFor(script: string, style: string): string {
  const hash = (text: string): string =>
    `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  return [
    "default-src 'none'",
    `script-src ${hash(LAUNCHER)} ${hash(script)}`,
    `style-src ${hash(style)}`,
    'font-src data:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Colours the page until its script has started, so that a dark story does not open with a flash. */
function firstPaint(look: Look | null): string {
  const { paper, ink } = (look && paletteOf(look, false))?.tokens ?? {};
  return paper ? `:root:not([data-theme]){--paper:${paper};--ink:${ink}}` : '';
}

/** The folder of the build of the page that has the code which a story needs, and little more. */
function buildFor({ story, format }: StoryOnDisk): string {
  if (story.script) return `web-${story.script.language}`;
  return format in TWINE_FORMATS ? 'web-twine' : 'web';
}

/** Makes a single self-contained HTML file that plays the story in a browser. `prelude` is a script to run first. */
export function writeWebPage(story: StoryOnDisk, prelude = ''): { text: string; notes: string[] } {
  const source = withBundledDesign(story);
  const build = buildFor(source);
  const script = prelude + readPart(`${build}/page.js`);
  const style = readPart(`${build}/page.css`) + firstPaint(source.story.look);
  const licences = readPart(`${build}/licences.txt`).replace(/(?<=--!?)>/g, ' >');
  const { pictures, notes } = embedPictures(source);
  // The empty icon keeps a browser from asking a server for one.
  const text = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyFor(script, style)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Wayfork">
<title>${escapeText(source.story.title)}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript><p class="apology">This story needs JavaScript. Open the file in a web browser, with JavaScript turned on.</p></noscript>
<script type="text/plain" id="${STORY_ELEMENT}">${pack(source, pictures)}</script>
<script type="text/plain" id="player">${deflated(script)}</script>
<script>${LAUNCHER}</script>
<!--
The story belongs to its author. The software and the typeface that show it have these licences.

${licences}-->
</body>
</html>
`;
  return { text, notes };
}
