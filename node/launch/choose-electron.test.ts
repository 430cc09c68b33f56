import { mkdtempSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { chooseElectron } from './choose-electron';
import { cacheFolder } from './folders';

beforeEach(() => void vi.stubEnv('XDG_CACHE_HOME', mkdtempSync(path.join(tmpdir(), 'wayfork-'))));
afterEach(() => {
  rmSync(process.env.XDG_CACHE_HOME, { recursive: true });
  vi.unstubAllEnvs();
});

/** Each source is `here` already, `online` or `offline`. A machine may have no stand-in. */
function machine(...states) {
  const [said, asked, tried] = [[], [], []];
  const [official, standIn] = ['official', 'conda'].slice(0, states.length).map((id, index) => ({
    name: id,
    notice: `The stand-in is ${id}.`,
    installed: () => (states[index] === 'here' ? id : undefined),
    fetch: () => {
      tried.push(id);
      if (states[index] === 'offline') throw new Error(`No route to ${id}.\n  at a stack frame`);
      states[index] = 'here';
      return id;
    },
  }));
  const choose = (answer = true) =>
    chooseElectron(official, standIn, {
      notify: (message) => said.push(message),
      confirm: async (question) => (asked.push(question), answer),
    });
  return { choose, said, asked, tried };
}

describe('chooseElectron', () => {
  it.each([
    [['here', 'here'], 'official', []],
    [['online', 'here'], 'official', ['official']],
    [['offline', 'here'], 'conda', ['official']],
    [['offline', 'online'], 'conda', ['official', 'conda']],
    [['offline', 'offline'], undefined, ['official', 'conda']],
    [['offline'], undefined, ['official']],
  ])('with %j gives %s', async (states, executable, fetches) => {
    const { choose, tried } = machine(...states);
    expect([(await choose())?.executable, tried]).toEqual([executable, fetches]);
  });

  it('uses an installed official Electron silently', async () => {
    const { choose, said } = machine('here');
    expect([(await choose()).source, said]).toEqual(['official', []]);
  });

  it('says why it passed a source over', async () => {
    const { choose, said } = machine('offline', 'here');
    expect((await choose()).source).toBe('stand-in');
    expect(said).toContain('The download failed. No route to official.');
    expect(said.at(-1)).toBe('The stand-in is conda.');
  });

  it('fetches no stand-in when the answer is no', async () => {
    const { choose, tried } = machine('offline', 'online');
    expect([await choose(false), tried]).toEqual([undefined, ['official']]);
  });

  it('neither waits nor asks again for a day after falling back, but still gives notice', async () => {
    const { choose, said, asked, tried } = machine('offline', 'online');
    await choose();
    for (const list of [said, asked, tried]) list.length = 0;
    await choose();
    expect([said, asked, tried]).toEqual([['The stand-in is conda.'], [], []]);

    for (const name of readdirSync(cacheFolder())) utimesSync(path.join(cacheFolder(), name), 1, 1);
    await choose();
    expect(tried).toEqual(['official']);
  });

  it('retries at once when there is nothing to fall back on', async () => {
    await machine('offline', 'offline').choose();
    expect((await machine('online').choose()).source).toBe('official');
  });
});
