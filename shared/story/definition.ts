import { quoted } from '../util/text/prose';

export interface Definition<Facts extends unknown[]> {
  readonly severity: 'error' | 'warning';
  /** Names the cause and says how to fix it. */
  readonly message: (...facts: Facts) => string;
}

export function error<Facts extends unknown[]>(
  message: (...facts: Facts) => string,
): Definition<Facts> {
  return { severity: 'error', message };
}

export function warning<Facts extends unknown[]>(
  message: (...facts: Facts) => string,
): Definition<Facts> {
  return { severity: 'warning', message };
}

/** The advice that ends a message: "Did you mean …?" if there is a near name, and else `otherwise`. */
export function guess(near: string | null, otherwise: string): string {
  return near === null ? otherwise : `Did you mean ${quoted(near)}?`;
}
