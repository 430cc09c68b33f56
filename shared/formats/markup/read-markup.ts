import { Parser } from 'htmlparser2';
import { diagnose, failure, type Failure } from '../../story/diagnostics';
import { cleanName, cleanText } from '../../util/text/clean';
import type { Format } from '../format';
import { lineFinder, type ReadResult, type Sources } from '../reader';
import { passageTo } from '../rooms/read-passage';
import { RoomsBuilder } from '../rooms/rooms-builder';
import type { WordsOnLine } from '../rooms/world-files';
import { attributesOf, roleOf, type AttributeRole } from './tags';

// Reads rooms or questions written as tags, such as `<room name="Hall">`. Nothing in the page is run.

interface MarkupElement extends WordsOnLine, Partial<Record<AttributeRole, string>> {
  readonly tag: string;
  readonly passages: MarkupElement[];
  /** The attributes that mean nothing to Wayfork. */
  readonly unknown: string[];
  /** The element's text, with `\0` for each line break that must be kept. */
  body: string;
}

const CONTAINER_TAGS = ['room', 'question', 'object', 'synonym', 'title'];
const PASSAGE_TAGS = ['passage', 'answer'];
const UNSHOWN = ['script', 'style'];
const BREAKS: Readonly<Record<string, string | undefined>> = {
  br: '\0',
  li: '\0',
  sup: '^',
  p: '\0\0',
  pre: '\0\0',
};
/** A `<` that is plain text, as in `i<n;`. It is hidden from the parser as `\x01`, then restored. */
const LESS_THAN = new RegExp(
  `<(?=[a-z])(?!(?:${[...CONTAINER_TAGS, ...PASSAGE_TAGS].join('|')})\\s|[\\w-]{1,30}(?:\\s[^<>]{0,2000})?/?>)`,
  'gi',
);
const restored = (text: string): string => cleanText(text.replaceAll('\x01', '<'));
const FORM =
  '<passage dir="NORTH" room="Name" />, or <answer response="yes" nextQuestion="Name" />';

/** Tags are often left open, so each one ends at the next of its kind, whatever the nesting says. */
function elementsIn(html: string): MarkupElement[] {
  const elements: MarkupElement[] = [];
  const lineAt = lineFinder(html);
  let room: MarkupElement | undefined;
  let open: MarkupElement | undefined;
  let inside = '';
  const parser: Parser = new Parser(
    {
      onopentag(tag, attributes): void {
        if (UNSHOWN.includes(tag) || tag === 'pre') inside = tag;
        if (!CONTAINER_TAGS.includes(tag) && !PASSAGE_TAGS.includes(tag)) {
          if (open) open.body += BREAKS[tag] ?? '';
          return;
        }
        const { startIndex, endIndex } = parser;
        const text = cleanName(html.slice(startIndex, endIndex + 1));
        const number = 1 + lineAt(startIndex);
        const element: MarkupElement = { tag, text, number, passages: [], unknown: [], body: '' };
        for (const [name, value] of Object.entries(attributes)) {
          const role = roleOf(tag, name);
          if (role) element[role] ??= cleanName(restored(value));
          else if (!/^(?:class|id|style|hidden|data-.*)$/.test(name)) element.unknown.push(name);
        }
        if (PASSAGE_TAGS.includes(tag)) {
          room?.passages.push(element);
          return;
        }
        if (tag === 'room' || tag === 'question') room = element;
        // An object with no place of its own lies in the room that it is written in.
        else if (tag === 'object' && open?.tag === 'room') element.to ??= open.name;
        elements.push((open = element));
      },
      ontext(text): void {
        if (!open || UNSHOWN.includes(inside)) return;
        open.body += inside === 'pre' ? restored(text).replaceAll('\n', '\0') : restored(text);
      },
      onclosetag(tag): void {
        if (tag === inside) inside = '';
        if (open && (tag === 'p' || tag === 'pre')) open.body += '\0\0';
        if (tag === open?.tag) open = tag === 'object' && open.to === room?.name ? room : undefined;
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(html.replace(LESS_THAN, '\x01'));
  return elements;
}

function textOf({ body }: MarkupElement): string {
  const lines = body
    .replace(/\n[ \t]*\n/g, '\0\0')
    .split('\0')
    .map(cleanName);
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

function readMarkup({ main: { file, text } }: Sources): ReadResult | Failure {
  const elements = elementsIn(text);
  const tagged = (tag: string): MarkupElement[] =>
    elements.filter((element) => element.tag === tag);
  const isQuiz = tagged('room').length === 0;
  const builder = new RoomsBuilder<MarkupElement>(file, isQuiz ? 'answers' : 'words');
  for (const room of elements.filter(({ tag }) => tag === 'room' || tag === 'question')) {
    const name = { number: room.number, text: room.name ?? '' };
    const long = textOf(room) || (room.description ?? '');
    builder.addRoom(name, room.short || undefined, long, room.passages);
    for (const { tag, number, unknown } of [room, ...room.passages]) {
      const advice = (): string => `The attributes of <${tag}> are ${attributesOf(tag)}.`;
      for (const name of unknown)
        builder.problems.push(diagnose('unknown-field', { file, line: number }, name, advice));
    }
    if (builder.excess) return builder.excess;
  }
  if (builder.rooms.length === 0) return failure('no-story', { file }, 'Give each <room> a name.');
  builder.addPassages(
    ({ verb, to, item = '' }) => (verb && to ? passageTo(verb, to, item, builder.isRoom) : null),
    FORM,
  );
  // HTML's own <object> elements, such as films, have no name or have a `data` attribute.
  const objects = tagged('object')
    .filter(({ item, to, unknown }) => (item ?? to) && !unknown.includes('data'))
    .map((object) => {
      const { number, item = '', to, description = cleanName(textOf(object)) } = object;
      return {
        name: { number, text: item },
        description: [{ number, text: description || item.toLowerCase() }],
        room: to ? { number, text: to } : null,
      };
    });
  const synonyms = tagged('synonym').map(({ number, verb = '', description = '' }) => ({
    number,
    text: `${verb}=${description}`,
  }));
  const [title] = tagged('title').map(textOf);
  return builder.finish(
    { title },
    [file, objects],
    synonyms.length > 0 ? [file, synonyms] : undefined,
  );
}

export const MARKUP_FORMAT: Format = {
  extensions: ['html', 'htm'],
  evidence: (opening) =>
    opening.startsWith('<') &&
    /<(?:room|question)\s/i.test(opening) &&
    !opening.includes('<tw-storydata')
      ? Infinity
      : 0,
  read: readMarkup,
  isUnmistakable: true,
};
