import { capitalise } from './text/prose';

export interface Notice {
  readonly tone: 'problem' | 'warning' | 'news';
  readonly title: string;
  readonly text: string;
  /** What it is about, if it can stop being true. A later notice on the topic takes its place. */
  readonly topic?: string;
  /** Whether it stops mattering once a story does open. */
  readonly endsOnOpening?: boolean;
  /** Whether it still matters in another story. Any other notice is left behind. */
  readonly isAppWide?: boolean;
}

/** Takes down the notice on a topic, if there is one, and puts nothing in its place. */
export interface Withdrawal {
  readonly withdraw: string;
}

/** Takes the place of the notice, on the same topic, that saving had failed. */
export function savingAgainNotice(topic: string, text: string): Notice {
  return { tone: 'news', topic, title: 'Saving works again', text };
}

/** The notices that still stand once another has come. */
export function withNotice(standing: readonly Notice[], next: Notice | Withdrawal): Notice[] {
  if ('withdraw' in next) return standing.filter(({ topic }) => topic !== next.withdraw);
  const isReplaced = ({ topic, title, text }: Notice): boolean =>
    (topic !== undefined && topic === next.topic) || (title === next.title && text === next.text);
  return [...standing.filter((notice) => !isReplaced(notice)), next];
}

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
