import fs from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { writeWhole } from '../../node/files/disk';
import { readStory } from '../../node/files/read-story';
import { createProfile } from '../testing/profile';
import { canLimitWrites, runWithShortWrites } from '../../node/testing/short-writes';
import { WriteGuard } from './write-guard';

/** Nothing can be written in the data folder until `mend` is called. */
function blocked() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const profile = createProfile();
  fs.writeFileSync(profile.data, '');
  const mend = () => {
    fs.rmSync(profile.data);
    vi.runOnlyPendingTimers();
  };
  const guard = new WriteGuard('your notes', profile.notify);
  const attempt = (text) => guard.attempt(() => writeWhole(`${profile.data}/notes`, text));
  return { ...profile, mend, guard, attempt };
}

describe('a write that failed', () => {
  it('is tried again unasked, in its latest form, and its alert is replaced', () => {
    const { data, mend, attempt, notices, standing } = blocked();
    expect([attempt('First'), attempt('Second')]).toEqual([false, false]);
    vi.runOnlyPendingTimers();
    expect(notices).toMatchObject([{ title: 'Wayfork cannot save your notes' }]);
    mend();
    expect(fs.readFileSync(`${data}/notes`, 'utf8')).toBe('Second');
    expect(standing).toMatchObject([{ title: 'Saving works again' }]);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('can be given up, with its alert', () => {
    const { data, mend, guard, attempt, standing } = blocked();
    attempt('First');
    guard.cancel();
    mend();
    expect([fs.existsSync(data), standing]).toEqual([false, []]);
  });

  it('is tried again for each library record, except one that was removed', async () => {
    const { data, mend, write, launch } = blocked();
    const { library } = await launch();
    const files = ['a', 'b', 'c'].map((name) => write(`${name}.txt`, 'START|| The end.'));
    for (const file of files) library.remember(readStory(file));
    const [removed, ...kept] = files.map((file) => library.idOf(file));
    fs.rmSync(data);
    library.remove(removed);
    fs.writeFileSync(data, '');
    mend();
    expect(fs.readdirSync(`${data}/stories`).sort()).toEqual(kept.sort());
  });

  it.runIf(canLimitWrites)('is tried again at quit, which it does not delay', () => {
    const file = createProfile().write('notes', 'Old');
    const printed = runWithShortWrites(`
      const { writeWhole } = await load('node/files/disk.ts');
      const { WriteGuard } = await load('electron/storage/write-guard.ts');
      const guard = new WriteGuard('your notes', () => undefined);
      limitFiles(5);
      console.log(guard.attempt(() => writeWhole(${JSON.stringify(file)}, 'Longer than five')));
      limitFiles('unlimited');`);
    expect([printed, fs.readFileSync(file, 'utf8')]).toEqual(['false', 'Longer than five']);
  });
});
