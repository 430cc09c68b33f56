import { existsSync } from 'node:fs';
import path from 'node:path';
import { checkStory } from '../../shared/check/check-story';
import { factsOf } from '../../shared/check/marking/facts';
import { fileVerdict } from '../../shared/check/marking/marks';
import { judge, rubricFor, type RubricCheck } from '../../shared/check/marking/rubric';
import { RULES, type CheckedStory } from '../../shared/check/marking/rules';
import type { Scheme } from '../../shared/check/marking/scheme';
import { COPY_IN } from '../../shared/check/report/copies';
import { reportOn } from '../../shared/check/report/report';
import { readFileText } from '../../shared/edit/file-text';
import type { ChecklistItem } from '../../shared/ipc/checklist';
import { isFailure, type Failure } from '../../shared/story/diagnostics';
import { vertexOf } from '../../shared/story/story';
import { clip, quoted } from '../../shared/util/text/prose';
import { namesIn } from '../files/disk';
import { readStory, type StoryOnDisk } from '../files/read-story';

const MOST_FILES_TRIED = 10;
const MOST_LINES = 20;
const LONGEST_DETAIL = 120;

/** Where the story's copy in the other format is, or would go. A file of another name may hold it. */
export function copyPathOf({ path: file, format, story }: StoryOnDisk): string {
  const { dir, name, ext } = path.parse(file);
  const other = COPY_IN[format] === 'JSON' ? '.json' : '.txt';
  const twin = path.join(dir, name + other);
  const holdsIt = (each: string): boolean => {
    const read = readStory(each);
    if (isFailure(read) || read.format === format || read.story.uses.dirt) return false;
    const same = story.byId.filter(({ name }) => name !== 'START' && read.story.vertices.has(name));
    return same.length * 2 >= story.byId.length;
  };
  const unpaired = (existsSync(twin) ? [] : namesIn(dir))
    .filter((each) => each.endsWith(other))
    .map((each) => path.join(dir, each))
    .filter((each) => !existsSync(each.slice(0, -other.length) + ext));
  return unpaired.slice(0, MOST_FILES_TRIED).find(holdsIt) ?? twin;
}

function editFor({ rule }: RubricCheck, { story }: StoryOnDisk): ChecklistItem['fix'] {
  const { name: start } = vertexOf(story, story.start);
  if (rule === 'start') return { label: `Rename ${quoted(start)}`, does: 'nameStart', page: start };
  if (rule === 'twelve-vertices') return { label: 'Add a page', does: 'addPage' };
  if (rule !== 'three-links' && rule !== 'two-links') return undefined;
  // This is the page that is nearest to having enough links.
  const { name: page = start } =
    story.byId
      .toSorted((a, b) => b.adjacent.length - a.adjacent.length)
      .find(({ adjacent }) => rule !== 'two-links' || adjacent.length < 2) ?? {};
  return { label: `Add a choice to ${quoted(page)}`, does: 'addPage', page };
}

/** Marks one story as its author works on it. `bytes` is its file as it would be saved. */
export function checklistOf(
  loaded: StoryOnDisk | Failure,
  scheme: Scheme,
  bytes?: Uint8Array,
): ChecklistItem[] {
  if (isFailure(loaded)) {
    const detail = 'The list comes back once this is mended.';
    return [{ heading: 'The story can be read', passed: false, detail, lines: [loaded.problem] }];
  }
  const copyKind = COPY_IN[loaded.format];
  const copyPath = copyPathOf(loaded);
  const copyName = path.basename(copyPath);
  const read = copyKind && existsSync(copyPath) ? readStory(copyPath) : null;
  const copy = read && !isFailure(read) ? read : null;
  const checked = (story: StoryOnDisk, raw = story.files.main.bytes): CheckedStory => ({
    facts: factsOf(story, read && { file: copyName, story: copy?.story ?? null }, raw),
    diagnostics: checkStory(story),
    goalReachable: 'unknown',
  });
  // Only one rule needs the search, which can take seconds.
  const searched = scheme.rules.some(({ rule }) => rule === 'ending') && reportOn(loaded);
  const rubric = rubricFor({ ...checked(loaded, bytes), ...searched }, scheme);
  const label = `${read ? 'Rewrite' : 'Write'} ${copyName}`;
  const writeCopy = { label, does: 'writeCopy' } as const;
  const { encoding, addBOM, isPartial } = readFileText(bytes ?? loaded.files.main.bytes);
  const isMisencoded = (addBOM || encoding !== 'utf-8') && !isPartial;

  const itemOf = (check: RubricCheck): ChecklistItem => {
    const { rule, passed } = check;
    const inCopy =
      copy && RULES[rule].scope === 'each copy' ? judge({ rule }, checked(copy)) : null;
    if (passed && inCopy?.passed === false) return { ...inCopy, fix: writeCopy };
    if (passed !== false) return check;
    if (rule === 'copies' && copyKind) {
      const stale = clip(`${copyName} is out of date. ${check.detail}`, LONGEST_DETAIL);
      const detail = copy ? stale : read ? check.detail : `No ${copyKind} copy yet.`;
      return { ...check, detail, lines: [], fix: writeCopy };
    }
    const lines = [...check.lines, ...(inCopy?.lines ?? [])];
    if (rule === 'loads' && isMisencoded)
      return { ...check, lines, fix: { label: 'Save as plain UTF-8', does: 'saveAsUtf8' } };
    return { ...check, lines, fix: editFor(check, loaded) };
  };
  const beside = namesIn(path.dirname(loaded.path));
  const hasCopyRule = rubric.checks.some(({ rule }) => rule === 'copies');
  const files = scheme.files
    // The line about the copy already speaks for both files of the story.
    .filter(({ format }) => !(hasCopyRule && copyKind && format && COPY_IN[format]))
    .map((file) => ({
      heading: file.label,
      ...fileVerdict(file, beside, copy ? [loaded, copy] : [loaded]),
    }));
  return [...rubric.checks.map(itemOf), ...files].map((item: ChecklistItem) => {
    const isStuck = item.passed === false && !item.fix && item.lines.length === 0;
    const fix = isStuck ? ({ label: 'How?', does: 'manual' } as const) : item.fix;
    return { ...item, fix, lines: item.lines.slice(0, MOST_LINES) };
  });
}
