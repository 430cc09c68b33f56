import { capitalise } from './text/prose';

export interface Notice {
  readonly tone: 'problem' | 'warning' | 'news';
  readonly title: string;
  readonly text: string;
  /** Names a situation that may end, such as a failing save. A later notice on it replaces this one. */
  readonly topic?: string;
  /** Whether the notice is dismissed as soon as a story opens. */
  readonly endsOnOpening?: boolean;
  /** Whether the notice stays up when the user moves to another story. */
  readonly isAppWide?: boolean;
}

/** A request to dismiss the notice on a topic, if there is one. */
export interface Withdrawal {
  readonly withdraw: string;
}

/** A notice that replaces the earlier one, on the same topic, that saving had failed. */
export function savingAgainNotice(topic: string, text: string): Notice {
  return { tone: 'news', topic, title: 'Saving works again', text };
}

/** The notices to show after a new notice or a withdrawal arrives. */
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
