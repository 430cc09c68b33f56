import type { Tool } from './look';
import type { Story } from './story';

/** Whether a tool is kept from the player. That is only ever so in an exported page. */
export function hides({ hiddenTools }: Pick<Story, 'hiddenTools'>, tool: Tool): boolean {
  return hiddenTools?.includes(tool) ?? false;
}

/** Whether some of the story can be reached only by typing, so that the command box must stay. */
export function needsTyping({ controls, uses, items }: Story): boolean {
  const hasVerbs = uses.passageVerbs.size + uses.actionVerbs.size > 0;
  // Scenery and kept things have an Examine button, but others may have only Take and Drop.
  const hasReadables = items.some(
    ({ text, isFixed, isDroppable }) => text !== null && !isFixed && isDroppable,
  );
  return controls !== 'choices' || hasVerbs || hasReadables;
}
