import { createHash } from 'node:crypto';
import type { PictureFault } from '../../shared/story/pictures';
import type { Story } from '../../shared/story/story';
import { attempt } from '../../shared/util/attempt';
import { measure, type Measures } from './measure-picture';

export interface EmbeddedPicture extends Measures {
  readonly bytes: Buffer;
  readonly stamp: string;
}

/** Decodes a picture that a Twine story embeds as a `data:` URL. `null` if the name is a file's. */
export function embeddedPicture(
  { twine }: Story,
  name: string,
): EmbeddedPicture | PictureFault | null {
  const address = twine?.pictures.get(name);
  if (address === undefined || address === name) return null;
  const comma = address.indexOf(',');
  const data = address.slice(comma + 1);
  const isBase64 = /;base64$/i.test(address.slice(0, comma));
  const bytes = isBase64
    ? Buffer.from(data, 'base64')
    : Buffer.from(attempt(() => decodeURIComponent(data)) ?? data);
  const measures = measure(bytes);
  return 'fault' in measures
    ? measures
    : { ...measures, bytes, stamp: createHash('sha256').update(bytes).digest('hex') };
}
