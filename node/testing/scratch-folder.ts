import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that lasts as long as the test. `write` takes an object for JSON, and gives the path. */
export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'wayfork-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  function write(name: string, content: string | object) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
    return file;
  }

  return { folder, write };
}
