import { GIF } from 'image-size/types/gif';
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import { SVG } from 'image-size/types/svg';
import { WEBP } from 'image-size/types/webp';
import { attempt } from '../../shared/attempt';
import type { PictureFault } from '../../shared/story/pictures';

export interface Measures {
  readonly mimeType: string;
  readonly width: number;
  readonly height: number;
}

/** A small file can unpack to gigabytes. */
const MOST_PIXELS = 50_000_000;
const SVG_OPENING_BYTES = 16_384;
/** From this EXIF orientation on, a photograph is shown on its side. */
const FIRST_TURNED = 5;
const RASTERS = Object.entries({ png: PNG, jpeg: JPG, gif: GIF, webp: WEBP });

const UNKNOWN = { fault: 'it is not a PNG, JPEG, GIF, WebP or SVG picture' };
const DAMAGED = { fault: 'it is damaged' };

function measureSvg(opening: Buffer): Measures | PictureFault {
  const text = opening.toString();
  if (!/^\s*</.test(text) || !/<svg[\s>]/.test(text)) return UNKNOWN;
  if (!text.includes('http://www.w3.org/2000/svg')) {
    return { fault: 'its <svg> tag lacks xmlns="http://www.w3.org/2000/svg"' };
  }
  const { width = 0, height = 0 } = attempt(() => SVG.calculate(opening)) ?? {};
  return [width, height].every((side) => side > 0 && Number.isFinite(side))
    ? { mimeType: 'image/svg+xml', width, height }
    : { fault: 'its <svg> tag has no viewBox, and no width and height' };
}

/** Goes by what a file holds, whatever it is called. */
export function measure(content: Buffer): Measures | PictureFault {
  // The library reads past the end of a short file, into whatever shares its memory.
  const bytes = Buffer.from(new Uint8Array(content).buffer);
  const [type, reader] = RASTERS.find(([, each]) => attempt(() => each.validate(bytes))) ?? [];
  if (!type || !reader) return measureSvg(bytes.subarray(0, SVG_OPENING_BYTES));
  const size = attempt(() => reader.calculate(bytes));
  if (!size?.width || !size.height) return DAMAGED;
  if (size.width * size.height > MOST_PIXELS) return { fault: 'it has over 50 million pixels' };
  const isTurned = (size.orientation ?? 1) >= FIRST_TURNED;
  const [width, height] = isTurned ? [size.height, size.width] : [size.width, size.height];
  return { mimeType: `image/${type}`, width, height };
}
