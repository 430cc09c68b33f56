import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { fileArgument } from './launch-arguments';

const home = path.resolve('/home');
const story = path.join(home, 'my story.txt');

it.each([
  [['electron', '.', '--no-sandbox', 'my story.txt'], false, story],
  [['electron', '--inspect=0', '.'], false, null],
  [['wayfork', story], true, story],
  [['wayfork', pathToFileURL(story).href], true, story],
  [['wayfork'], true, null],
])('reads %j', (argv, isPackaged, file) => {
  expect(fileArgument(argv, isPackaged, home)).toBe(file);
});
