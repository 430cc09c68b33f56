import { quoted } from '../util/text/prose';

export interface Definition<Facts extends unknown[]> {
  readonly severity: 'error' | 'warning';
  /** Names the cause and says how to fix it. */
  readonly message: (...facts: Facts) => string;
}

const withSeverity =
  (severity: 'error' | 'warning') =>
  <Facts extends unknown[]>(message: (...facts: Facts) => string): Definition<Facts> => ({
    severity,
    message,
  });

export const error = withSeverity('error');
export const warning = withSeverity('warning');

export function guess(near: string | null, otherwise: string): string {
  return near === null ? otherwise : `Did you mean ${quoted(near)}?`;
}
