import { matching } from '../matching';

export function findNames(names: readonly string[], query: string): string[] {
  return matching(new Set(names), query, (name) => name);
}
