// The package has types, but its "exports" hide them.
declare module 'extwee' {
  export function parseTwee(text: string): { size: () => number };
}
