import { Supplies } from '../../explorer/analysis/supplies';
import type { LoadedStory } from '../../formats/load-story';
import type { Story } from '../../story/story';
import { quoted, someOf } from '../../util/text/prose';
import { sweptInVain } from '../idle-sweeping';
import { COPY_IN, differencesBetween, isBonus } from '../report/copies';
import { loaderFaults } from '../report/course-loader';
import { forksOf, type Fork } from './forks';
import { either, failed, type LineToSee, type RuleVerdict } from './verdict';

/** The file that is taken for a story's copy in the other format; `story` is `null` if it does not open. */
export interface Copy {
  readonly file: string;
  readonly story: Story | null;
}

/** All that the rules ask of a story. With these kept, a changed scheme needs no file to be read again. */
export interface StoryFacts {
  readonly file: string;
  readonly isBonus: boolean;
  readonly hasStart: boolean;
  readonly pages: number;
  /** The first page with the most links. */
  readonly widest: { readonly name: string; readonly links: number };
  /** How many pages have two links or more. */
  readonly branching: number;
  readonly forks: readonly Fork[];
  readonly loaderFaults: readonly LineToSee[];
  /** The base name of the story's copy, and whether the two agree. */
  readonly copy: string | null;
  readonly copies: RuleVerdict;
  readonly hasBroom: boolean;
  readonly dirty: readonly string[];
  readonly sweptInVain: readonly string[];
  readonly items: number;
  readonly hasMap: boolean;
  /** How many different levels the monsters have. */
  readonly levels: number;
  readonly hasPotions: boolean;
  readonly levelsUp: boolean;
}

const MOST_DIFFERENCES = 5;

function compare(loaded: LoadedStory, copy: Copy | null): RuleVerdict {
  const other = COPY_IN[loaded.format];
  if (!other) return failed('It is neither pipe text nor JSON.');
  if (!copy) return failed(`Its folder has no ${other} copy of it.`);
  if (!copy.story) return failed(`Its copy, ${copy.file}, does not open.`);
  const differences = differencesBetween(loaded, { file: copy.file, story: copy.story });
  const sentences = differences.map(({ message }) => message);
  const detail = someOf(sentences, MOST_DIFFERENCES, (count) => `And ${count} more.`).join(' ');
  const pages = new Set(differences.slice(0, MOST_DIFFERENCES).map(({ vertex }) => vertex));
  const lines = [...pages]
    .filter((vertex) => loaded.story.vertices.has(vertex))
    .map((vertex) => ({
      file: loaded.file,
      line: loaded.draft.locate([vertex]).line ?? null,
      vertex,
      message: `Make ${quoted(vertex)} the same here and in ${copy.file}.`,
    }));
  return { ...either(differences.length === 0, `It agrees with ${copy.file}.`, detail), lines };
}

/** `bytes` is the story's file as it is on disk, which is what the assignment's loader would read. */
export function factsOf(loaded: LoadedStory, copy: Copy | null, bytes: Uint8Array): StoryFacts {
  const { story, file } = loaded;
  const { byId, hero } = story;
  const supplies = new Supplies(story);
  const links = byId.map(({ name, adjacent }) => ({ name, links: adjacent.length }));
  const faults = loaderFaults(bytes, loaded.format);
  return {
    file,
    isBonus: isBonus(loaded),
    hasStart: story.vertices.has('START'),
    pages: byId.length,
    widest: links.reduce((most, page) => (page.links > most.links ? page : most)),
    branching: links.filter((page) => page.links >= 2).length,
    forks: forksOf(loaded),
    loaderFaults: faults.map(({ line, why }) => ({ file, line, message: why })),
    copy: copy?.file ?? null,
    copies: compare(loaded, copy),
    hasBroom: supplies.hasBroom,
    dirty: byId.filter(({ dirty }) => dirty).map(({ name }) => name),
    sweptInVain: sweptInVain(loaded).map(({ name }) => name),
    items: story.items.filter(({ isFixed }) => !isFixed).length,
    hasMap: story.map !== null,
    levels: new Set(byId.flatMap(({ monsters }) => monsters.map(({ level }) => level))).size,
    hasPotions: hero !== null && (hero.potions > 0 || supplies.items.has(story.potion ?? -1)),
    levelsUp: hero !== null && hero.levelUp.damage > 0,
  };
}
