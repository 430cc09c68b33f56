import { Parser } from 'htmlparser2';
import iconv from 'iconv-lite';
import { GIF } from 'image-size/types/gif';
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import { WEBP } from 'image-size/types/webp';
import { attempt } from '../../shared/util/attempt';
import { markedEncoding } from '../../shared/formats/decode';
import type { PictureFault } from '../../shared/story/pictures';

export interface Measures {
  readonly mimeType: string;
  readonly width: number;
  readonly height: number;
}

/** A small file can unpack to gigabytes. */
const MOST_PIXELS = 50_000_000;
/** What a browser gives a picture that states no size. */
const USUAL = { width: 300, height: 150 };
const PIXELS_IN: Readonly<Record<string, number>> = {
  '': 1,
  px: 1,
  pt: 4 / 3,
  pc: 16,
  em: 16,
  ex: 8,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
};
/** From this EXIF orientation on, a photograph is shown on its side. */
const FIRST_TURNED = 5;
const RASTERS = Object.entries({ png: PNG, jpeg: JPG, gif: GIF, webp: WEBP });

const UNKNOWN = { fault: 'it is not a PNG, JPEG, GIF, WebP or SVG picture' };
const DAMAGED = { fault: 'it is damaged' };

/** Converts an SVG length to pixels. Returns 0 if it is missing or relative, as a percentage is. */
function pixelsOf(length = ''): number {
  const unit = /[a-z%]{0,4}$/.exec(length.trim().toLowerCase())?.[0] ?? '';
  const pixels = parseFloat(length) * (PIXELS_IN[unit] ?? 0);
  return pixels > 0 && Number.isFinite(pixels) ? pixels : 0;
}

/** The attributes of the first element, if that is an `<svg>`. Any amount of prologue may precede it. */
function svgRootOf(text: string): Record<string, string> | undefined {
  let root: Record<string, string> | undefined;
  const onopentag = (name: string, attributes: Record<string, string>): void => {
    if (/^(\w+:)?svg$/.test(name)) root = attributes;
    parser.pause();
  };
  const parser = new Parser({ onopentag }, { xmlMode: true });
  if (/^\s*</.test(text)) parser.write(text);
  return root;
}

function measureSvg(bytes: Buffer): Measures | PictureFault {
  const text = iconv.decode(bytes, markedEncoding(bytes) ?? 'utf-8');
  const root = svgRootOf(text);
  if (!root) return UNKNOWN;
  // Illustrator gives the address in the prologue, as an entity.
  if (!text.includes('http://www.w3.org/2000/svg')) {
    return { fault: 'its <svg> tag lacks xmlns="http://www.w3.org/2000/svg"' };
  }
  const [, , across = 0, down = 0] = (root.viewBox ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(pixelsOf);
  const box = across && down ? { width: across, height: down } : USUAL;
  const [width, height] = [pixelsOf(root.width), pixelsOf(root.height)];
  const scale = width / box.width || height / box.height || 1;
  return {
    mimeType: 'image/svg+xml',
    width: width || box.width * scale,
    height: height || box.height * scale,
  };
}

/** Finds a picture's type and size from its contents, whatever its extension. */
export function measure(content: Buffer): Measures | PictureFault {
  // The bytes are copied because image-size can read past the end of a short buffer into shared memory.
  const bytes = Buffer.from(new Uint8Array(content).buffer);
  const [type, reader] = RASTERS.find(([, each]) => attempt(() => each.validate(bytes))) ?? [];
  if (!type || !reader) return measureSvg(bytes);
  const size = attempt(() => reader.calculate(bytes));
  if (!size?.width || !size.height) return DAMAGED;
  if (size.width * size.height > MOST_PIXELS) return { fault: 'it has over 50 million pixels' };
  const isTurned = (size.orientation ?? 1) >= FIRST_TURNED;
  const [width, height] = isTurned ? [size.height, size.width] : [size.width, size.height];
  return { mimeType: `image/${type}`, width, height };
}
