import type { Notice } from '../../shared/util/notices';
import type { Diagnostic, Failure } from '../../shared/story/diagnostics';
import { capitalise } from '../../shared/util/text/prose';
import { reasonFor } from '../../node/files/file-errors';

export function explain({ line, message }: Diagnostic): string {
  return line === null ? message : `Line ${line}: ${message}`;
}

export function unopenedNotice({ problem }: Failure): Notice {
  const title = `Could not open ${problem.file}`;
  return { tone: 'problem', title, text: explain(problem), endsOnOpening: true };
}

/** A notice of an error. The title is also its topic, by which a later success can withdraw it. */
export function failureNotice(title: string, error: unknown, sequel = ''): Notice {
  const text = `${capitalise(reasonFor(error))}. ${sequel}`.trim();
  return { tone: 'problem', topic: title, title, text };
}
