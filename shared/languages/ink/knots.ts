import { Container } from 'inkjs/engine/Container';
import { ControlCommand } from 'inkjs/engine/ControlCommand';
import type { InkObject } from 'inkjs/engine/Object';
import { VariableAssignment } from 'inkjs/engine/VariableAssignment';
import type { StaticLinks } from '../../story/script';
import { checkPaths, DamageError } from './faults';
import { liveCodeIn } from './live-code';
import { GLOBALS, inkStoryOf, objectsIn, positionsIn, TOP, type InkProgram } from './program';
import { readCode, type KnotExit, type KnotCode } from './read-code';

const { End, Done, PopFunction, PopTunnel, Random, ListRandom, SequenceShuffleIndex } =
  ControlCommand.CommandType;

/** What can be told of a vertex without running the story. Each `from` is that of `positionsIn`. */
export interface InkKnot {
  readonly name: string;
  readonly from: number;
  readonly text: string;
  readonly tags: readonly { readonly text: string; readonly from: number }[];
  readonly links: readonly { readonly to: string; readonly label?: string }[];
  readonly staticLinks: StaticLinks;
}

/** What only a story's source can tell. */
interface InkSource {
  readonly functions: readonly string[];
  readonly lineAt: (from: number) => string;
}

const HOW = { choice: 'link', tunnel: 'part', thread: 'part' } as Partial<
  Record<string, 'link' | 'part'>
>;
const CHOICE_CONDITIONS = /^[\s*+]+(?:\(\s*\S+\s*\)\s*)?(\{[^{}]*\}(?:\s*\{[^{}]*\})*)/;
const BRANCH_CONDITION = /(?:\{|^\s*-(?!>))\s*(?!else\b)([^\s{}:|][^{}:|]*):/;

function rootOf(json: string): Container {
  // inkjs runs the globals' code as it loads a story, where no limit could stop a loop.
  const { root } = JSON.parse(json) as { root: (Record<string, unknown> | null)[] };
  const globals = JSON.stringify(root.at(-1)?.[GLOBALS] ?? []);
  if (/"(?:->|->t->|[fx]\(\))":/.test(globals) || json.includes(`"#n":"${GLOBALS}"`))
    throw new DamageError('its variables are set by a divert');
  return inkStoryOf({ json }).mainContentContainer;
}

/** Compiled JSON does not mark functions. One is called, or returns, or has no way in and no way out. */
function functionsAmong(codes: ReadonlyMap<Container, KnotCode>, top: KnotCode): string[] {
  const outward = new Map(
    [...codes].map(([knot, { exits }]) => {
      const inside = new Set<unknown>(objectsIn(knot));
      return [knot, exits.filter(({ kind, target }) => kind !== 'divert' || !inside.has(target))];
    }),
  );
  const entries = [top.exits, ...outward.values()].flat();
  const entered = new Map(entries.map(({ target, kind }) => [target, kind]));
  return [...codes].flatMap(([knot, { commands }]) => {
    const hasWayOut =
      [End, Done, PopTunnel].some((each) => commands.has(each)) ||
      outward.get(knot)?.some(({ kind }) => kind !== 'call');
    const isCalled = entered.has(knot) ? entered.get(knot) === 'call' : !hasWayOut;
    return isCalled || commands.has(PopFunction) ? (knot.name ?? []) : [];
  });
}

/** Lists a compiled story's vertices, with their choices and diverts. It throws if the JSON is damaged. */
export function readKnots(
  json: string,
  source?: InkSource,
): { program: InkProgram; knots: InkKnot[]; hasRolls: boolean; globals: string[] } {
  const root = rootOf(json);
  if (!source) checkPaths(root);
  const named = [...(root.namedOnlyContent?.values() ?? [])].filter(
    (each) => each instanceof Container,
  );
  const live = liveCodeIn(root);
  const codes = new Map(named.map((knot) => [knot, readCode(objectsIn(knot), root, live)]));
  const above = root.content.flatMap((each) => objectsIn(each));
  const top = readCode(above, root, live);
  const functions = new Set([GLOBALS, ...(source?.functions ?? functionsAmong(codes, top))]);
  const isKnot = ({ name }: Container): boolean => !functions.has(name ?? '');
  // A knot that a function or a variable names may be reached from anywhere, and so from the top.
  for (const [knot, { exits }] of codes)
    if (!isKnot(knot)) top.exits.push(...exits.filter(({ kind }) => kind === 'value'));
  const vertices = [[root, top] as const, ...[...codes].filter(([knot]) => isKnot(knot))];
  const program = { json, knots: vertices.map(([{ name }], id) => (id > 0 && name) || TOP) };
  const positions = positionsIn(root, program);
  const idOf = (object: InkObject | null): number =>
    (object && positions.get(object)?.passage) ?? 0;
  const fromOf = (object: InkObject): number => positions.get(object)?.from ?? 0;
  const all = [top, ...codes.values()];
  const threads = new Set(
    all.flatMap(({ exits }) =>
      exits.flatMap(({ kind, target }) => (kind === 'thread' ? idOf(target) : [])),
    ),
  );

  function guardOf({ guard, object }: KnotExit): string | null {
    // A condition is not to blame for a choice that stands below a divert.
    if (!guard || !live.has(object)) return null;
    const line = source?.lineAt(fromOf(guard)) ?? '';
    const isBranch = guard instanceof Container;
    const found = (isBranch ? BRANCH_CONDITION : CHOICE_CONDITIONS).exec(line)?.[1];
    return found === undefined ? 'a condition' : isBranch ? `{${found.trim()}}` : found;
  }

  const knots = vertices.map(([knot, { text, tags, exits, commands }], id): InkKnot => {
    const leaving = exits.filter(
      ({ kind, target }) => kind !== 'call' && ![0, id].includes(idOf(target)),
    );
    // A choice leads where the divert at the end of its own text does. Any other stays in the knot.
    const diverts = new Map<unknown, KnotExit>(
      leaving
        .toReversed()
        .flatMap((exit) => (exit.kind === 'divert' ? [[exit.object.parent, exit]] : [])),
    );
    const choices = exits.filter(({ kind }) => kind === 'choice');
    const chosen = new Set(choices.map(({ target }) => diverts.get(target)));
    const ways = [...choices, ...leaving.filter((exit) => !chosen.has(exit))];
    const links = ways.map(({ kind, target, label }) => {
      const to = idOf(kind === 'choice' ? (diverts.get(target)?.target ?? knot) : target);
      return { to: program.knots[to] ?? TOP, label };
    });
    const isOpen =
      commands.has(PopTunnel) || exits.some(({ kind, target }) => kind !== 'call' && !target);
    const goesOn = isOpen || leaving.length > 0;
    // `DONE` also ends a thread, and the compiler puts one below the text at the top.
    const isDoneAnEnd =
      !threads.has(id) && !exits.some(({ kind }) => kind === 'thread') && (id > 0 || !goesOn);
    const mayEnd = commands.has(End) || (commands.has(Done) && isDoneAnEnd);
    const passesOn =
      choices.length === 0 && ways.some(({ kind, guard }) => kind === 'divert' && !guard);
    const sure = goesOn || choices.length > 0 ? 'meant' : 'always';
    const unsure = commands.has(Done) && !passesOn ? 'sometimes' : 'never';
    const staticLinks: StaticLinks = {
      ends: mayEnd ? sure : unsure,
      isOpen,
      ways: ways.map((exit) => ({
        how: HOW[exit.kind] ?? 'jump',
        guard: guardOf(exit),
        clicks: exit.kind === 'choice' ? 'label' : null,
        isGuess: exit.kind === 'value',
        from: fromOf(exit.object),
      })),
      isPiece: false,
      isBlank: id === 0 && ways.length === 0 && text.trim() === '',
      hasControls: choices.length > 0,
      restarts: [],
    };
    const placed = tags.map((tag) => ({ text: tag.text, from: fromOf(tag.object) }));
    return {
      name: program.knots[id] ?? TOP,
      from: fromOf(knot),
      text,
      tags: placed,
      links,
      staticLinks,
    };
  });
  const rolls = [Random, ListRandom, SequenceShuffleIndex];
  const hasRolls = all.some(({ commands }) => rolls.some((each) => commands.has(each)));
  const globals = (named.find(({ name }) => name === GLOBALS)?.content ?? []).flatMap((each) =>
    each instanceof VariableAssignment ? (each.variableName ?? []) : [],
  );
  return { program, knots, hasRolls, globals };
}
