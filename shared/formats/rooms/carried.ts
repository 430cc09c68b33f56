/** What an objects file writes in place of a room, for a thing carried from the start. */
export const CARRIED = /^\s*(player|0)\s*$/i;
