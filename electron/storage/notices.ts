import type { Notice } from '../../shared/ipc';
import { capitalise } from '../../shared/text/prose';
import { reasonFor } from '../files/file-errors';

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

export function failureNotice(title: string, error: unknown, sequel = ''): Notice {
  return { tone: 'problem', title, text: `${capitalise(reasonFor(error))}. ${sequel}`.trim() };
}
