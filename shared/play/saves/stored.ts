import * as v from 'valibot';
import { attempt } from '../../util/attempt';
import { upgradeFile } from '../upgrade/stored-files';

/** The result of reading one of Wayfork's own files. */
export type Stored<T> =
  | { readonly state: 'whole'; readonly value: T }
  | { readonly state: 'newer' }
  | { readonly state: 'damaged' };

/** A kind of file that Wayfork writes. Each is JSON that names its kind and its format version. */
export interface StoredFormat<T> {
  readonly kind: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
}

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const labelled = v.object({ wayfork: v.string(), version: v.pipe(count, v.minValue(1)) });

/** Gives `undefined` for text that is not JSON. A byte order mark is ignored. */
export function parseJson(text: string): unknown {
  return attempt((): unknown => JSON.parse(text.startsWith('\ufeff') ? text.slice(1) : text));
}

export function readStored<T>(format: StoredFormat<T>, text: string): Stored<T> {
  const data = parseJson(text);
  if (!v.is(labelled, data) || data.wayfork !== format.kind) return { state: 'damaged' };
  if (data.version > format.version) return { state: 'newer' };
  upgradeFile(data);
  const parsed = v.safeParse(format.schema, data);
  return parsed.success ? { state: 'whole', value: parsed.output } : { state: 'damaged' };
}

/** The value as one line of JSON, labelled with its kind and version. */
export function writeStored<T>({ kind, version }: StoredFormat<T>, value: T): string {
  return `${JSON.stringify({ wayfork: kind, version, ...value })}\n`;
}
