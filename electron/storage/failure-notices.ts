import type { Notice } from '../../shared/util/notices';
import { reasonsIn, type Failure } from '../../shared/story/diagnostics';
import { capitalise, someOf } from '../../shared/util/text/prose';
import { reasonFor } from '../../node/files/file-errors';

const MOST_REASONS = 3;

/** Why a story does not open. Each reason names its file, unless that is the one called `named`. */
export function explain(failure: Failure, named: string): string {
  const reasons = reasonsIn(failure).map(({ file, line, message }) => {
    if (line === null) return message;
    return `${file === named ? 'Line' : `${file}, line`} ${line}: ${message}`;
  });
  return someOf(reasons, MOST_REASONS, (count) => `… and ${count} more.`).join('\n');
}

export function unopenedNotice(failure: Failure): Notice {
  const { file } = failure.problem;
  const title = `Could not open ${file}`;
  return { tone: 'problem', title, text: explain(failure, file), endsOnOpening: true };
}

/** A notice of an error. The title is also its topic, by which a later success can withdraw it. */
export function failureNotice(title: string, error: unknown, sequel = ''): Notice {
  const text = `${capitalise(reasonFor(error))}. ${sequel}`.trim();
  return { tone: 'problem', topic: title, title, text };
}
