import type { FormatId } from '../../formats/formats';
import { rewriteJson } from './rewrite-json';
import { rewritePipe } from './rewrite-pipe';
import { rewriteRooms } from './rewrite-rooms';
import { passagesAgree, rewriteTwee } from './rewrite-twee';
import type { Rewriter } from './rewriter';

/** A format that is not listed here is read-only on the canvas. */
export const REWRITERS: Partial<Record<FormatId, Rewriter>> = {
  pipe: { rewrite: rewritePipe, hasLabelsInText: true },
  json: { rewrite: rewriteJson },
  rooms: { rewrite: rewriteRooms },
  twee: { rewrite: rewriteTwee, agrees: passagesAgree },
};
