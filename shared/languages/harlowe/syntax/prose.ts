import type { Program } from '../program';
import { everyNodeIn } from './tree';

/** Each passage's name, with all its text outside macros, whether or not a condition hides it. */
export function proseOf({ passages }: Program): [name: string, prose: string][] {
  return passages.map(({ name, script }) => {
    const texts = everyNodeIn(script).filter((node) => typeof node === 'string');
    return [name, texts.join(' ')];
  });
}
