import { diffArrays } from 'diff';
import { parseTree, type Node } from 'jsonc-parser';
import { isSameValue, RefusedEdit } from '../content';
import { cleanText } from '../../util/text/clean';
import { escapeJson, unescapeJson } from '../../util/text/json-strings';
import { changesBetween, WORDS } from '../../formats/text-diff';
import type { TextChange } from '../../formats/texts';
import { nameOf } from '../../formats/token';
import { isObject } from '../../util/is-object';
import { mendString } from '../../formats/json/scan';

/** A string, a comment, or a character such as a no-break space that the reader takes for a space. */
const MASKED = /"[^"\\]*(?:\\[^][^"\\]*)*"|\/\/.*|\/\*[^]*?\*\/|[^\n\t -~]/g;
/** What a string's reader takes as one: a wrapped line's break, or a character with its accents. */
const UNIT = /[ \t]*\n\s*|(?:\\u[\da-f]{4}|\\.|[^])\p{M}*/giu;
const UNREAD =
  'What is written there cannot be read, and would be lost. See Problems, and mend it in the text first.';

/** A member of an object or a list after an edit: one that stays, or the text of a new one. */
type Member =
  Node | { readonly text: (indent: string | null) => string; readonly comment?: string };

type ValuesByKey = ReadonlyMap<string, unknown>;

const endOf = ({ offset, length }: Node): number => offset + length;
const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
/** A list of objects or of lists reads best with one to a line, and so does what holds such a list. */
const needsLines = (value: unknown): boolean =>
  isNested(value) && Object.values(value).some(Array.isArray(value) ? isNested : needsLines);

/** Collects the smallest changes that give the values in a JSON text new content. */
export class JsonPatcher {
  private readonly root: Node | undefined;
  private readonly changes: TextChange[] = [];
  /** The text with blanks for its comments and its strings' insides, so wrapped strings parse too. */
  private readonly bare: string;
  /** The file's style: the space after a colon, one level of indentation, and if it expands every list. */
  private readonly space: string;
  private readonly step: string;
  private readonly expandsAll: boolean;

  constructor(private readonly text: string) {
    this.bare = text.replace(MASKED, (found) =>
      found.startsWith('"') ? `"${'_'.repeat(found.length - 2)}"` : found.replace(/./g, ' '),
    );
    this.root = parseTree(this.bare, [], { allowTrailingComma: true });
    this.space = /:\s/.test(this.bare) || !this.bare.includes(':') ? ' ' : '';
    this.step = /^[ \t]+(?=")/m.exec(this.bare)?.[0] ?? '  ';
    this.expandsAll = /\[\n\s*"/.test(this.bare) && !/[[{] *"/.test(this.bare);
  }

  changesFor(before: ValuesByKey, after: ValuesByKey): TextChange[] {
    if (this.root) this.patchFields(this.root, before, after);
    return this.changes.sort((a, b) => a.from - b.from || a.to - b.to);
  }

  /** Changes an object's fields. A new one goes after the one that comes before it in `after`. */
  private patchFields(node: Node, before: ValuesByKey, after: ValuesByKey): void {
    const keyOf = ({ children: [key] = [] }: Node): string =>
      nameOf(unescapeJson(this.source(key).slice(1, -1)));
    const byKey = new Map(node.children?.map((each) => [keyOf(each), each]));
    const valueAt = (key = ''): Node | undefined => byKey.get(nameOf(key))?.children?.[1];
    // What the reader skipped, such as an unknown field, is in neither map and stays as it is. So a
    // section that has any such thing is only emptied.
    const isEmptied = (key: string): boolean =>
      key.startsWith('$') && key !== '$map' && this.hasMoreThan(valueAt(key), before.get(key));
    const isGone = (key: string): boolean =>
      before.get(key) !== undefined && after.get(key) === undefined;
    const isRemoved = (key: string): boolean => isGone(key) && !isEmptied(key);
    const members: Member[] = (node.children ?? []).filter((each) => !isRemoved(keyOf(each)));
    let previous: Member | undefined;
    for (const [key, value] of after) {
      const [written, old] = [byKey.get(nameOf(key)), valueAt(key)];
      if (old && (value !== undefined || (isGone(key) && isEmptied(key))))
        this.patch(old, before.get(key), value === undefined ? {} : value);
      if (written && !isRemoved(key)) previous = written;
      if (written || value === undefined) continue;
      const like = previous && 'offset' in previous ? previous.children?.[1] : undefined;
      const isBlock =
        key.startsWith('$') || (like?.type === 'object' && this.source(like).includes('\n'));
      const at = previous ? members.lastIndexOf(previous) + 1 : 0;
      // A page that is a copy is written as its original is, with the comments and unknown fields.
      const original = isObject(value)
        ? [...before].find(([, each]) => each === value)?.[0]
        : undefined;
      const copy =
        original && `${JSON.stringify(key)}:${this.space}${this.source(valueAt(original))}`;
      previous = { text: (indent): string => copy ?? this.printField(key, value, indent, isBlock) };
      members.splice(at, 0, previous);
    }
    this.arrange(node, members, () => Object.fromEntries(after));
  }

  private patch(node: Node, before: unknown, after: unknown): void {
    if (isSameValue(before, after)) return;
    // An object of which nothing was read can still take new fields.
    if (node.type === 'object' && isObject(after)) before ??= {};
    if (before === undefined && node.type !== 'null' && node.children?.length !== 0)
      throw new RefusedEdit(UNREAD);
    const [lone] = [before].flat();
    if (node.type === 'string' && typeof after === 'string') this.patchString(node, after);
    else if (node.type === 'array' && Array.isArray(before) && Array.isArray(after))
      this.patchList(node, Array.from(before), Array.from(after));
    else if (node.type === 'object' && isObject(before) && isObject(after)) {
      const fields = Object.entries(after);
      // A page reads best with its text first.
      if (node.parent?.parent === this.root)
        fields.sort(([a], [b]) => Number(b === 'text') - Number(a === 'text'));
      this.patchFields(node, new Map(Object.entries(before)), new Map(fields));
    }
    // A lone monster or action that becomes a list keeps its text, with any comment or unknown field.
    else if (node.type === 'object' && Array.isArray(after) && this.hasMoreThan(node, lone)) {
      const others = after.slice(1).map((each) => `,${this.space}${this.print(each, null)}`);
      this.put(node.offset, node.offset, '[');
      this.patch(node, lone, after[0]);
      this.put(endOf(node), endOf(node), `${others.join('')}]`);
    }
    // A link with a comment or an unknown field in it cannot become a bare name.
    else if (
      isObject(before) &&
      'to' in before &&
      !isNested(after) &&
      this.hasMoreThan(node, before)
    )
      this.patch(node, before, { to: after });
    else this.replace(node, after);
  }

  /** Changes only the words that differ, so that the rest keep their escapes and line breaks. */
  private patchString(node: Node, after: string): void {
    const places: number[] = [];
    const before = this.source(node)
      .slice(1, -1)
      .replace(UNIT, (unit, at: number) => {
        const read = cleanText(unescapeJson(mendString(`_${unit}_`).slice(1, -1)));
        places.push(...new Array<number>(read.length).fill(node.offset + 1 + at));
        return read;
      });
    const placeOf = (at: number): number => places[at] ?? endOf(node) - 1;
    for (const { from, to, insert } of changesBetween(before, after, WORDS))
      this.put(placeOf(from), placeOf(to), escapeJson(insert));
  }

  private patchList(node: Node, before: unknown[], after: unknown[]): void {
    const nodes = node.children ?? [];
    const isPlain = nodes.every(({ children }, at) => !children && before[at] !== undefined);
    // A line of names that gets its first object is laid out afresh, with one entry to a line.
    if (
      isPlain &&
      needsLines(after) &&
      !/\n/.test(this.source(node)) &&
      !this.hasMoreThan(node, before)
    ) {
      this.replace(node, after);
      return;
    }
    const differing = [...before.keys()].filter((at) => !isSameValue(before[at], after[at]));
    const hasMoved = (at: number): boolean =>
      differing.some((to) => isSameValue(before[at], after[to]));
    const isInPlace = before.length === after.length && !differing.every(hasMoved);
    // `origins` holds the old index of each entry that stays where it is.
    const origins: (number | undefined)[] = isInPlace ? [...after.keys()] : [];
    const removed = new Set<number>();
    let old = 0;
    for (const run of isInPlace ? [] : diffArrays(before, after, { comparator: isSameValue }))
      for (let left = run.count; left > 0; left--)
        if (run.removed) removed.add(old++);
        else origins.push(run.added ? undefined : old++);
    // An entry that could not be read may be removed by itself, but never along with a change of order.
    if (removed.size > 1 && [...removed].some((at) => before[at] === undefined))
      throw new RefusedEdit(UNREAD);

    const members = after.map((value, at): Member => {
      const kept = nodes[origins[at] ?? -1];
      if (kept) {
        this.patch(kept, before[origins[at] ?? -1], value);
        return kept;
      }
      // An entry that moves is written as it was, and takes its comment along.
      const from = [...removed].find((each) => isSameValue(before[each], value)) ?? -1;
      const moved = removed.delete(from) ? nodes[from] : undefined;
      if (moved) return { text: () => this.source(moved), comment: this.tailOf(moved).comment };
      const isBlock = isObject(value) && this.source(nodes.at(-1)).includes('\n');
      return { text: (indent) => this.print(value, indent, isBlock) };
    });
    this.arrange(node, members, () => after);
  }

  /** Removes and inserts members, with their commas, until an object or a list has just these. */
  private arrange(node: Node, members: readonly Member[], whole: () => unknown): void {
    const old = node.children ?? [];
    const kept = new Set(members.filter((member) => 'offset' in member));
    if (kept.size === old.length && kept.size === members.length) return;
    if (kept.size === 0 && !this.hasMoreThan(node, old)) {
      this.replace(
        node,
        whole(),
        this.source(node).includes('\n') || node.parent?.parent === this.root,
      );
      return;
    }
    const [first] = kept;
    for (const child of old.filter((each) => !kept.has(each))) {
      const { end } = this.tailOf(child);
      // The white space that goes with a member is that before it, or for the first ones that after.
      if (first && child.offset < first.offset) this.put(child.offset, this.skipSpace(end), '');
      else this.put(child.offset - this.spaceBefore(child).length, end, '');
    }

    const last = old.at(-1);
    const lead = last ? this.spaceBefore(last) : '';
    const indent = lead.includes('\n') ? lead.slice(lead.lastIndexOf('\n') + 1) : null;
    const gap = indent === null ? this.space : lead.slice(lead.indexOf('\n'));
    const hasLastComma = last !== undefined && this.tailOf(last).comma !== undefined;
    let at: number | undefined;
    for (const member of members) {
      const comma = member !== members.at(-1) || hasLastComma ? ',' : '';
      if ('offset' in member) {
        const tail = this.tailOf(member);
        if (tail.comma === undefined) this.put(endOf(member), endOf(member), comma);
        else if (!comma) this.put(tail.comma, tail.comma + 1, '');
        at = tail.end;
        continue;
      }
      const text = member.text(indent) + comma + (indent === null ? '' : (member.comment ?? ''));
      const start = first ? this.skipSpace(node.offset + 1) : node.offset + 1;
      if (at === undefined && first) this.put(start, start, text + gap);
      else this.put(at ?? start, at ?? start, gap + text);
    }
  }

  /** The comma after a member, and the comment that ends its line if it has that line to itself. */
  private tailOf(member: Node): { comma?: number; comment: string; end: number } {
    const upTo = /\s*,|/y;
    upTo.lastIndex = endOf(member);
    const end = endOf(member) + (upTo.exec(this.bare)?.[0].length ?? 0);
    const remark = /[ \t]*(?:\/\/.*|\/\*(?:(?!\*\/).)*\*\/(?=\n))|/y;
    remark.lastIndex = end;
    const comment = this.spaceBefore(member).includes('\n')
      ? (remark.exec(this.text)?.[0] ?? '')
      : '';
    return { comma: end > endOf(member) ? end - 1 : undefined, comment, end: end + comment.length };
  }

  private replace(node: Node, value: unknown, isBlock = false): void {
    const member = node.parent?.type === 'property' ? node.parent : node;
    const indent = /\n([ \t]*)$/.exec(this.spaceBefore(member))?.[1] ?? null;
    this.put(node.offset, endOf(node), this.print(value, indent, isBlock));
  }

  /** `indent` is that of the value's line, or `null` if it shares a line and so must stay on it. */
  private print(value: unknown, indent: string | null, isBlock = false): string {
    if (!isNested(value)) return JSON.stringify(value ?? null);
    const hasLines = indent !== null && (isBlock || this.expandsAll || needsLines(value));
    const inner = hasLines ? indent + this.step : null;
    const members = Array.isArray(value)
      ? value.map((each) => this.print(each, inner))
      : Object.entries(value).flatMap(([key, each]) =>
          each === undefined ? [] : this.printField(key, each, inner),
        );
    const [open, close, pad] = Array.isArray(value) ? ['[', ']', ''] : ['{', '}', this.space];
    if (members.length === 0) return open + close;
    if (inner === null) return open + pad + members.join(`,${this.space}`) + pad + close;
    return `${open}\n${inner}${members.join(`,\n${inner}`)}\n${indent ?? ''}${close}`;
  }

  private printField(key: string, value: unknown, indent: string | null, isBlock = false): string {
    return `${JSON.stringify(key)}:${this.space}${this.print(value, indent, isBlock && isObject(value))}`;
  }

  /** Whether an object or a list has a comment, or members that the reader skipped. */
  private hasMoreThan(node: Node | undefined, read: unknown): boolean {
    const hasComment = this.source(node)
      .match(MASKED)
      ?.some((each) => each.startsWith('/'));
    return hasComment === true || (node?.children ?? []).length > Object.keys(read ?? {}).length;
  }

  private source(node: Node | undefined): string {
    return node ? this.text.slice(node.offset, endOf(node)) : '';
  }

  private spaceBefore({ offset }: Node): string {
    let start = offset;
    while (/\s/.test(this.text.charAt(start - 1))) start--;
    return this.text.slice(start, offset);
  }

  private skipSpace(at: number): number {
    while (/\s/.test(this.text.charAt(at))) at++;
    return at;
  }

  private put(from: number, to: number, insert: string): void {
    if (from < to || insert !== '') this.changes.push({ from, to, insert });
  }
}
