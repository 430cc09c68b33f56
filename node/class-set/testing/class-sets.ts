import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import AdmZip from 'adm-zip';
import { onTestFinished } from 'vitest';
import { checkFiles } from '../check-files';
import { findStories as search } from '../find-stories';

export const PIPE = 'START| END| Do you a) go?\nEND|| Fin.';
export const JSON_COPY = JSON.stringify({
  START: { adjacent: ['END'], text: 'Do you a) go?' },
  END: { adjacent: [], text: 'Fin.' },
});

export function folderOf(files) {
  const folder = mkdtempSync(path.join(tmpdir(), 'wayfork-class-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** `files` may also be a list of pairs, whose names may repeat or be bytes. */
export function zipOf(files) {
  const zip = new AdmZip();
  (Array.isArray(files) ? files : Object.entries(files)).forEach(([name, content], at) => {
    // The library would tidy a name that it is given at first.
    zip.addFile(String(at), Buffer.from(content)).entryName = name;
  });
  return zip.toBuffer();
}

export const slashed = (name) => name.replaceAll(path.sep, '/');
export const findStories = (paths) => search(paths, folderOf({}));

export function eventsOf(paths, options = {}) {
  const events = [];
  checkFiles(paths, { scratch: folderOf({}), ...options }, (event) => events.push(event));
  return events;
}

export const reportsOf = (...args) => eventsOf(...args).flatMap(({ report }) => report ?? []);

/** Each row's file, with its format or else its one message. */
export const rowsOf = (...args) =>
  reportsOf(...args).map(
    ({ file, format, diagnostics }) => `${slashed(file)}: ${format ?? diagnostics[0].message}`,
  );
