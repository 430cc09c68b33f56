// This is apart from `program.ts` so that the editor can have it without inkjs.

/** The vertex for the text above the first knot, where play begins. No knot can have this name. */
export const TOP = '(start)';
