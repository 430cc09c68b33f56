import { mapTests } from '../../story/rules/conditions';
import { mapNames, type NameKind } from '../../story/rules/syntax-tree';
import { choicesOf, type Choice } from '../../story/labels';
import { itemOf, vertexOf, type Story } from '../../story/story';
import { hashOf } from '../../util/text/hash';
import { choicesOnceLabelled } from '../upgrade/old-wording';

export interface StoredChoice {
  readonly label: string;
  readonly target: string | null;
  /** Tells apart "twins": the choices of one vertex that share their label and target. */
  readonly twin?: number;
  /** The label with its values filled in, if that differs. Only the transcript uses it. */
  readonly shown?: string;
}

/** A choice's condition and effects as text, with names in place of ids so that it survives edits. */
function rulesOf(story: Story, { link: { condition, effects } }: Choice): string {
  const nameOf = (id: number, kind: NameKind): string | number => {
    if (kind === 'variable') return story.variables[id] ?? id;
    return (kind === 'item' ? itemOf : vertexOf)(story, id).name;
  };
  return JSON.stringify([
    condition && mapTests(condition, (test) => mapNames(test, nameOf)),
    effects.map((effect) => mapNames(effect, nameOf)),
  ]);
}

/** Hashes each twin's rules, so that its mark survives reordering. Exact copies go by position. */
function twinMarks(story: Story, twins: readonly Choice[]): number[] {
  const seen = new Map<string, number>();
  return twins.map((twin) => {
    const rules = rulesOf(story, twin);
    const copies = seen.get(rules) ?? 0;
    seen.set(rules, copies + 1);
    return hashOf(`${copies}${rules}`);
  });
}

function targetOf(story: Story, { link }: Choice): string | null {
  return story.byId[link.to]?.name ?? link.target;
}

function choicesLike(story: Story, choices: readonly Choice[], stored: StoredChoice): Choice[] {
  const leading = choices.filter((choice) => targetOf(story, choice) === stored.target);
  const alike = leading.filter(({ label }) => label === stored.label);
  return alike.length > 0 ? alike : choicesOnceLabelled(stored, story, leading, choices.length);
}

export function storeChoice(story: Story, choices: readonly Choice[], link: number): StoredChoice {
  const choice = choices.find(({ index }) => index === link);
  if (!choice) throw new RangeError(`There is no choice numbered ${link}.`);
  const stored = { label: choice.label, target: targetOf(story, choice) };
  const alike = choicesLike(story, choices, stored);
  if (alike.length === 1) return stored;
  return { ...stored, twin: twinMarks(story, alike)[alike.indexOf(choice)] };
}

/** The choice that a stored one stands for in the story as it is now. */
export function findChoice(
  story: Story,
  choices: readonly Choice[],
  stored: StoredChoice,
): Choice | undefined {
  const alike = choicesLike(story, choices, stored);
  if (stored.twin !== undefined) return alike[twinMarks(story, alike).indexOf(stored.twin)];
  // A choice that has gained a twin can no longer be told from it.
  return alike.length === 1 ? alike[0] : undefined;
}

/**
 * The choices that an edit may have made of one that was taken in the story `before`, in groups, the
 * likeliest first. Authors often reword labels and rename targets, so either is enough to match. A
 * choice that had twins must also have the same rules, or else the same position among them.
 */
export function successorsOf(
  before: Story,
  story: Story,
  choices: readonly Choice[],
  stored: StoredChoice & { readonly from: string },
): Choice[][] {
  const alike = choicesLike(story, choices, stored);
  const groups = [
    alike,
    choices.filter((choice) => targetOf(story, choice) === stored.target),
    choices.filter(({ label }) => label === stored.label),
  ];
  const oldVertex = before.vertices.get(stored.from);
  const oldTwins = oldVertex
    ? choicesLike(before, before.script ? choices : choicesOf(oldVertex), stored)
    : [];
  const oldMarks = twinMarks(before, oldTwins);
  const position = Math.max(0, oldMarks.indexOf(stored.twin ?? NaN));
  const doingTheSame = groups.map((group) => {
    const at = twinMarks(story, group).indexOf(oldMarks[position] ?? NaN);
    return at < 0 ? [] : group.slice(at, at + 1);
  });
  if (stored.twin === undefined) return [...doingTheSame.slice(0, 1), ...groups];
  const inPlace = alike.length === oldTwins.length ? alike.slice(position, position + 1) : [];
  return [...doingTheSame, inPlace];
}
