// This folder holds all that Wayfork knows about the files of its earlier releases. All releases so far
// write version 1, so an old file is recognised by the fields that it lacks. The functions here add
// those fields to freshly parsed JSON, before it is checked against today's schema.

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Upgrades, in place, the settings, a library record, a draft or the header of a save. */
export function upgradeFile(file: Fields): void {
  if (file.wayfork === 'settings') file.writing ??= null;
  // Stories once had no look. A reader who had left the default theme or typeface had made a choice.
  if (file.wayfork === 'settings' && isFields(file.appearance)) {
    file.appearance.usesStoryColours ??= file.appearance.theme === 'system';
    file.appearance.usesStoryFont ??= file.appearance.typeface === 'serif';
  }
  // An old record counted the pages seen without naming them, so only its endings can be carried over.
  if (file.wayfork === 'library-record') file.ever ??= { seen: [], endings: file.endingsFound };
}

/** Upgrades, in place, one turn of a save. */
export function upgradeTurnLine(line: unknown): void {
  if (!isFields(line) || !Array.isArray(line.moves)) return;
  // `hint` no longer asks which ending to aim for.
  if (isFields(line.asks) && line.asks.about === 'goal') delete line.asks;
  for (const move of line.moves) if (isFields(move) && move.type === 'act') upgradeAction(move);
}

/**
 * An action once had only a verb and an item. There were no stock replies then, so stories had a
 * catch-all action for each everyday verb, such as `open`, which their authors may since have deleted.
 */
function upgradeAction(move: Fields): void {
  if (move.target === undefined && move.item === null) move.acceptsStockReply = true;
  for (const slot of ['item', 'target', 'topic']) move[slot] ??= null;
}
