import type { harlowe as real } from '../../shared/languages/harlowe/harlowe';

// Stands in for the Harlowe code in an exported page, which has that script only if its story needs it.

declare const wayforkHarlowe: { harlowe: typeof real };

export const harlowe: typeof real = () => wayforkHarlowe.harlowe();
