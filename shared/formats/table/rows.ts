/** Part of a line, without the spaces round it. */
export interface TableCell {
  readonly text: string;
  readonly from: number;
}

/** One line of a table. A `text` line is the title, or continues the line above. */
export interface Row {
  readonly kind: 'room' | 'passages' | 'object' | 'text';
  readonly fields: readonly TableCell[];
}

const NUMBER = /^\d+$/;
const DESTINATION = /^\d+(?:\s*\/.*)?$/;
/** Some editors save a tab as several spaces. A description may have two after a full stop. */
const FIELD = /\S(?:[^\t ]|(?<=[.!?"] ?) | (?! ))*/g;
const TABBED_FIELD = /\S[^\t]*/g;

/** A row of passages has no spaces inside its fields, so even single spaces can separate them. */
const ONLY_PASSAGES = /^\s*\d+(?:\s+[A-Z*]+\s+\d+(?:\/\S+)?){1,99}\s*$/;

function fieldsOf(line: string): TableCell[] {
  const pattern = line.includes('\t') ? TABBED_FIELD : FIELD;
  const found = line.matchAll(ONLY_PASSAGES.test(line) ? /\S+/g : pattern);
  return Array.from(found, ({ 0: text, index }) => ({ text: text.trimEnd(), from: index }));
}

/** Classifies a line by its shape, because the blank lines between the sections may be missing. */
export function rowOf(line: string, isPastRooms: boolean): Row {
  const fields = fieldsOf(line);
  const [first = '', , third = ''] = fields.map(({ text }) => text);
  if (NUMBER.test(first)) {
    const isPassages = isPastRooms || DESTINATION.test(third);
    return { kind: isPassages ? 'passages' : fields.length > 1 ? 'room' : 'text', fields };
  }
  const isObject = isPastRooms || (fields.length === 3 && /^(\d+|player)$/i.test(third));
  return { kind: isObject && fields.length > 0 ? 'object' : 'text', fields };
}

/** The verb and the destination of each passage in a row. */
export function pairsIn({ fields }: Row): [verb: TableCell, to: TableCell | undefined][] {
  return fields.flatMap((verb, at) => (at % 2 === 1 ? [[verb, fields[at + 1]]] : []));
}
