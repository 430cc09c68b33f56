import { optionsIn } from '../../story/options';
import { NameTable } from '../../story/name-table';
import { vertexOf } from '../../story/story';
import { countOf, quoted } from '../../util/text/prose';
import {
  areSame,
  asParagraphs,
  labelsFrom,
  labelsOf,
  MOST_LETTERS,
  PLAIN_LINKS,
  targetsOf,
  visibleText,
  withOptions,
  type Original,
  type PageWording,
  type Writer,
  type WrittenStory,
} from '../writer';

const START = 'START';
const MOST_NAMES_NOTED = 5;

/** A bar on any line of a text but the first would start a new vertex. */
function hasLateBar(text: string): boolean {
  return text.includes('\n') && text.includes('|', text.indexOf('\n'));
}

/** Rewords a page so that its text labels its choices, or returns what prevents that. */
function wordPage(text: string, labels: string[], targets: string[]): PageWording | string {
  if (hasLateBar(text)) return 'a bar after the first line of its text';
  if (areSame(labelsFrom(text, targets), labels)) return { text, labels };
  if (labels.length > MOST_LETTERS) return `more than ${String(MOST_LETTERS)} labelled choices`;
  // Several layouts are tried: an unclosed bracket hides `a)` but not `(a)`, and a bar must be on line
  // 1.
  const tries = ['\n\n', ' ']
    .flatMap((gap) => ['', '('].map((opener) => withOptions(text, labels, gap, opener)))
    .filter((each) => !hasLateBar(each))
    .map((each) => ({ text: each, labels: labelsFrom(each, targets) }));
  // A button may drop the "!" or the second sentence of its option, which the text still shows.
  const misfitIn = (wording?: PageWording): string | undefined =>
    labels.find((label, at) => !label.includes(wording?.labels[at] ?? '\n'));
  const fitting =
    tries.find((each) => areSame(each.labels, labels)) ??
    tries.find((each) => misfitIn(each) === undefined);
  const misfit =
    labels.find((label) => label.includes('|') || optionsIn(label).length > 0) ??
    misfitIn(tries[0]);
  return fitting ?? `a choice labelled ${quoted(misfit ?? '')}`;
}

function noteOn(names: readonly string[], what: string): string[] {
  const more = names.length - MOST_NAMES_NOTED;
  const listed = names.slice(0, MOST_NAMES_NOTED).map(quoted).join(', ');
  const rest = more > 0 ? ` and ${countOf(more, 'other')}` : '';
  return names.length === 0 ? [] : [`${what}, in ${listed}${rest}.`];
}

function write({ story, draft }: Original): WrittenStory {
  const [blocks, refused, notes]: [string[], string[], string[]] = [[], [], []];
  const { title, author, description } = story;
  const intro = asParagraphs(`${author === null ? '' : `by ${author}`}\n${description ?? ''}`);
  // Without a title of its own, a story goes on taking the name of its file.
  const top = draft.settings.title || intro ? `${title}\n${intro}`.trim() : '';
  if (top !== '') blocks.push(top);
  if (top.includes('|'))
    refused.push('The title, author or description has a bar, which pipe text cannot hold.');
  if (author !== null) notes.push('The author is named in the introduction.');
  if (description !== null && asParagraphs(description) !== visibleText(description))
    notes.push('Each line of the introduction became a paragraph.');

  // Pipe text starts at START in any capitals, or else at its first vertex.
  const start = vertexOf(story, story.start);
  const found = new NameTable(story.vertices).find(START) ?? start;
  const refusal = `The story starts at ${quoted(start.name)}, but pipe text would start at ${quoted(found.name)}. Rename one.`;
  const note = `Play still starts at ${quoted(start.name)}, with a warning until you rename it ${START}.`;
  if (found.id !== start.id) refused.push(refusal);
  if (start.name !== START) notes.push(note);

  const reworded = new Map<string, PageWording>();
  const relaid: string[] = [];
  const shortened: string[] = [];
  const others = story.byId.filter(({ id }) => id !== story.start);
  for (const vertex of [start, ...others]) {
    const { name } = vertex;
    const [text, labels] = [asParagraphs(vertex.text), labelsOf(vertex)];
    const targets = targetsOf(story, vertex);
    const page = name.includes('|') ? 'a bar in its name' : wordPage(text, labels, targets);
    if (typeof page === 'string') {
      refused.push(`${quoted(name)} has ${page}, which pipe text cannot hold.`);
      continue;
    }
    if (text !== visibleText(vertex.text)) relaid.push(name);
    if (!areSame(page.labels, labels)) shortened.push(name);
    reworded.set(name, page);
    blocks.push(`${name}|${targets.map((to) => ` ${to}`).join(',')}| ${page.text}`.trimEnd());
  }
  notes.push(
    ...noteOn(relaid, 'Each line of text became a paragraph, with no indent'),
    ...noteOn(shortened, 'A button shows less of its label than the text does'),
  );
  const heading = { author: null, description: intro || null };
  return { text: `${blocks.join('\n\n')}\n`, refused, notes, reworded, heading };
}

export const PIPE_WRITER: Writer = {
  name: 'pipe text',
  title: 'Pipe text',
  extensions: ['txt'],
  holds: PLAIN_LINKS,
  write,
};
