import type { Story } from '../../story/story';

/** `near` lists the likeliest names, and decides between two that differ only in their spaces. */
export type NameUpgrade = (stored: string, near?: readonly string[]) => string;

const squeezed = (name: string): string => name.replace(/ +/g, ' ');

/**
 * Earlier releases read a run of spaces in a Twine passage's name as one space, and stored it so.
 * Gives a function from a stored name to today's, or `null` if the story has no such name.
 */
export function nameUpgradeFor({ byId, vertices }: Story): NameUpgrade | null {
  const wide = byId.filter(({ name }) => name.includes('  '));
  if (wide.length === 0) return null;
  const names = new Map(wide.map(({ name }) => [squeezed(name), name]));
  return (stored, near = []) => {
    const name = names.get(stored) ?? stored;
    return !vertices.has(stored) || (near.includes(name) && !near.includes(stored)) ? name : stored;
  };
}
