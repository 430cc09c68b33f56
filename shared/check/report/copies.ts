import type { FormatId } from '../../formats/formats';
import type { LoadedStory } from '../../formats/load-story';
import { vertexOf, type Story, type Vertex } from '../../story/story';
import { groupBy } from '../../util/group-by';
import { hashOf } from '../../util/text/hash';
import { quoted } from '../../util/text/prose';
import { mayBeOneOwner, ownerOf } from './owners';

// The choice-story assignment asks for one story in two formats, pipe text and JSON. This file finds
// the two copies among a folder's files, and compares them.

export interface NamedStory {
  readonly file: string;
  readonly story: Story;
}

interface Difference {
  readonly vertex: string;
  readonly message: string;
}

/** For each of the two formats, the name of the other. */
export const COPY_IN: Partial<Record<FormatId, string>> = { pipe: 'JSON', json: 'pipe' };

const CONTEXT = 15;
const EXCERPT = 40;

/** A vertex's text for comparing, since two copies may wrap lines and curl quotes differently. */
function wording({ text }: Readonly<Vertex>): string {
  return text.replace(/\s+/g, ' ').replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

function targetsOf(story: Story, { adjacent }: Readonly<Vertex>): string {
  const names = adjacent.map(({ to, target }) => (to >= 0 ? vertexOf(story, to).name : target));
  return names.map((name) => name ?? 'the end').join(', ');
}

/** An excerpt of each text, around the first character at which they differ. */
function excerpts(one: string, other: string): [string, string] {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const from =
    at > CONTEXT ? Math.max(one.lastIndexOf(' ', at - CONTEXT) + 1, at - 2 * CONTEXT) : 0;
  const excerpt = (text: string): string =>
    `${from > 0 ? '…' : ''}${text.slice(from, from + EXCERPT)}${text.length > from + EXCERPT ? '…' : ''}`;
  return [excerpt(one), excerpt(other)];
}

function onlyIn(one: NamedStory, other: NamedStory): Difference[] {
  return [...one.story.vertices.keys()]
    .filter((name) => !other.story.vertices.has(name))
    .map((vertex) => ({ vertex, message: `${quoted(vertex)} is only in ${one.file}.` }));
}

/** How two copies of a story differ in their vertices, links and text, a sentence each. */
export function differencesBetween(one: NamedStory, other: NamedStory): Difference[] {
  const quotedOrNothing = (names: string): string => (names ? quoted(names) : 'nothing');
  const contrast = ([here, there]: string[]): string =>
    `${here} in ${one.file}, but ${there} in ${other.file}.`;
  const changed = one.story.byId.flatMap((vertex) => {
    const twin = other.story.vertices.get(vertex.name);
    if (!twin) return [];
    const links = [targetsOf(one.story, vertex), targetsOf(other.story, twin)] as const;
    const texts = [wording(vertex), wording(twin)] as const;
    const found: string[] = [];
    if (links[0] !== links[1]) found.push(`links to ${contrast(links.map(quotedOrNothing))}`);
    if (texts[0] !== texts[1]) found.push(`reads ${contrast(excerpts(...texts).map(quoted))}`);
    return found.map((how) => ({ vertex: vertex.name, message: `${quoted(vertex.name)} ${how}` }));
  });
  return [...onlyIn(one, other), ...onlyIn(other, one), ...changed];
}

/** A fixed-size summary of a story, by which its copy is found without keeping every story in memory. */
export interface CopySignature {
  readonly file: string;
  readonly owner: readonly string[];
  /** `null` for a file that does not open. */
  readonly format: FormatId | null;
  readonly bonus: boolean;
  /** A hash of the pages, which is equal for two copies that agree. */
  readonly signature: number;
  /** The lowest hashes of the vertices' names (a MinHash), so that similar stories share most of them. */
  readonly names: readonly number[];
}

const NAMES_KEPT = 16;

/** Whether the story is for the assignment's bonus part, by its fields or its file name. */
export function isBonus({ story, file, format }: LoadedStory): boolean {
  return format === 'json' && (story.uses.dirt || story.items.length > 0 || /bonus/i.test(file));
}

/** A hash that is equal for two stories with the same pages, whatever their order and names. */
export function signatureOf({ byId }: Story): number {
  const hashPage = (page: Readonly<Vertex>): number =>
    hashOf(`${page.adjacent.length}|${wording(page) || page.name}`);
  return byId.reduce((sum, page) => sum + hashPage(page), 0);
}

export function unreadableSignature(file: string): CopySignature {
  return { file, owner: ownerOf(file), format: null, bonus: false, signature: 0, names: [] };
}

/** Summarises a story. Returns `null` for a format that the assignment does not ask for. */
export function copySignatureOf(file: string, loaded: LoadedStory): CopySignature | null {
  const { story, format } = loaded;
  if (!COPY_IN[format]) return null;
  const hashes = story.byId.filter(({ name }) => name !== 'START').map(({ name }) => hashOf(name));
  const names = hashes.sort((a, b) => a - b).slice(0, NAMES_KEPT);
  const [bonus, signature] = [isBonus(loaded), signatureOf(story)];
  return { file, owner: ownerOf(file), format, bonus, signature, names };
}

function stemOf({ file }: CopySignature): string {
  return file.toLowerCase().replace(/(\.\w{1,5})+$/, '');
}

function overlap(one: CopySignature, other: CopySignature): number {
  const shared = one.names.filter((name) => other.names.includes(name)).length;
  return shared / Math.max(one.names.length, 1);
}

/**
 * Maps each file in a folder to its copy in the other format: by name first, then by the same
 * content, then by similar vertex names. In a folder that a class shares, the owner must be the same.
 */
export function pairCopies(files: readonly CopySignature[], isShared = false): Map<string, string> {
  const mayPair = (one: CopySignature, other: CopySignature): boolean =>
    !isShared || mayBeOneOwner(one.owner, other.owner);
  const copies = new Map<string, string>();
  const unpaired = (group: readonly CopySignature[]): CopySignature[] =>
    group.filter(({ file }) => !copies.has(file));
  const pairWithin = (group: readonly CopySignature[]): void => {
    const readable = group.filter(({ format }) => format !== null);
    for (const one of readable) {
      const copy = readable.find((other) => other.format !== one.format && mayPair(one, other));
      if (copy) copies.set(one.file, copy.file);
    }
  };

  const plain = files.filter(({ bonus }) => !bonus);
  groupBy(plain, stemOf).forEach(pairWithin);
  if (isShared) groupBy(unpaired(plain), (each) => each.owner.join() || each).forEach(pairWithin);
  groupBy(unpaired(files), ({ signature }) => signature).forEach(pairWithin);
  for (const group of groupBy(unpaired(plain), stemOf).values()) {
    const broken = group.find(({ format }) => format === null);
    for (const { file, format } of group) if (broken && format) copies.set(file, broken.file);
  }
  const jsons = unpaired(plain).filter(({ format }) => format === 'json');
  for (const pipe of unpaired(plain).filter(({ format }) => format === 'pipe')) {
    const like = jsons.find(
      (json) => !copies.has(json.file) && mayPair(pipe, json) && overlap(pipe, json) >= 0.5,
    );
    if (like) pairWithin([pipe, like]);
  }
  // A student may have added the bonus fields to their only JSON copy.
  groupBy(unpaired(files), stemOf).forEach(pairWithin);
  const left = unpaired(plain).filter(({ format }) => format !== null);
  if (left.length === 2 && plain.filter(({ format }) => format).length === 2) pairWithin(left);
  return copies;
}
