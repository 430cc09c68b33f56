import type { Notice } from '../notices';
import { capitalise } from '../text/prose';

export function newerNotice(what: string, sequel = ''): Notice {
  return {
    tone: 'problem',
    title: `${capitalise(what)} is from a newer Wayfork`,
    text: `It has been left untouched. Update Wayfork to use it. ${sequel}`.trim(),
  };
}

export function damagedNotice(what: string, aside: string, sequel: string): Notice {
  return {
    tone: 'problem',
    title: `${capitalise(what)} was damaged`,
    text: `${sequel} The damaged file has been set aside as ${aside}`,
  };
}
