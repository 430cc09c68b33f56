import type { Attachment } from 'svelte/attachments';
import { colourOf, readableOn, type Colour } from '../../../shared/util/colours';
import { remembered } from '../../../shared/util/text/remembered';
import { trackPaper } from '../../common/wear-look';

const readable = remembered((paper: Colour) =>
  remembered((colour: Colour) => readableOn([paper], colour)),
);

/**
 * Colours an element's words, as near to `written` as can be read on the paper that they are on.
 * The colour is checked again here, because it may come from a saved game.
 */
export function inkedWith(written = ''): Attachment<HTMLElement> {
  return (element) => {
    trackPaper();
    // The theme and the look are put on by other effects, which must finish first.
    queueMicrotask(() => {
      const paper = colourOf(getComputedStyle(element).getPropertyValue('--paper'));
      const colour = colourOf(written);
      element.style.color = paper && colour ? readable(paper)(colour) : '';
    });
  };
}
