/** Splits a tag such as `author: Ann` into its name, in lower case, and its value. */
export function readInkTag(tag: string): [name: string, value: string] {
  const [, name = '', value = ''] = /^\s*(\w+)\s*:(.*)$/s.exec(tag) ?? [];
  return [name.toLowerCase(), value.trim()];
}

/** The address in a tag such as `IMAGE: cave.png`, which Inky's web page shows as a picture. */
export function pictureIn(tag: string): string | null {
  const [name, value] = readInkTag(tag);
  return name === 'image' && value !== '' ? value : null;
}
