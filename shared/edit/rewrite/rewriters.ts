import type { FormatId } from '../../formats/formats';
import type { CANVAS_FORMATS } from '../story-edit';
import { rewriteJson } from './rewrite-json';
import { rewritePipe } from './rewrite-pipe';
import { rewriteRooms } from './rewrite-rooms';
import { passagesAgree, rewriteTwee } from './rewrite-twee';
import type { Rewriter } from './rewriter';

export const REWRITERS: Partial<Record<FormatId, Rewriter>> = {
  pipe: { rewrite: rewritePipe, hasLabelsInText: true },
  json: { rewrite: rewriteJson },
  rooms: { rewrite: rewriteRooms },
  twee: { rewrite: rewriteTwee, agrees: passagesAgree },
} satisfies Record<(typeof CANVAS_FORMATS)[number], Rewriter>;
