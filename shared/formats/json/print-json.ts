const WIDTH = 100;

/** A `Map` is an object that keeps its order, even with numbers for keys, and is never on one line. */
function membersOf(value: object): [prefix: string, value: unknown][] {
  if (Array.isArray(value)) return value.map((each: unknown) => ['', each]);
  const entries =
    value instanceof Map ? [...(value as Map<string, unknown>)] : Object.entries(value);
  return entries
    .filter(([, each]) => each !== undefined)
    .map(([key, each]) => [`${JSON.stringify(key)}: `, each]);
}

/** JSON as a person would lay it out: a list or an object stays on one line if it fits. */
export function printJson(value: unknown, indent = '', column = 0): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const members = membersOf(value).map(
    ([prefix, each]) => prefix + printJson(each, inner, inner.length + prefix.length),
  );
  const isList = Array.isArray(value);
  if (members.length === 0) return isList ? '[]' : '{}';
  if (!(value instanceof Map)) {
    const line = isList ? `[${members.join(', ')}]` : `{ ${members.join(', ')} }`;
    if (column + line.length < WIDTH && !line.includes('\n')) return line;
  }
  const lines = `\n${inner}${members.join(`,\n${inner}`)}\n${indent}`;
  return isList ? `[${lines}]` : `{${lines}}`;
}
