import { pictureName } from './twine';
import { cleanName } from '../util/text/clean';
import { plainWords } from '../util/text/markdown';
import { phraseOf, wordsOf } from '../util/text/words';
import { buildCounters } from './build-counters';
import { buildHero, monstersIn } from './build-fighters';
import { VertexBuilder } from './build-vertex';
import { buildThings } from './build-things';
import { buildLook } from './build-look';
import { buildMap } from './build-map';
import type { Diagnostic } from './diagnostics';
import { present, type StoryDraft, type VertexFields } from './draft';
import { Linker } from './linker';
import type { Listed } from './place-things';
import { markPlayAgain, markTaggedEndings } from './play-again';
import { RuleLinker } from './rule-linker';
import { FORCED, MISSING, Vertex } from './story';
import type { Action, Controls, Item, Story, StoryUses } from './story';
import { applyDoorsAndLights, markLeftInTime, walkingRules } from './thing-rules';
import { vertexNoun } from './traits';

function usesOf(vertices: readonly Vertex[], anywhere: readonly Action[]): StoryUses {
  const uses = {
    passageVerbs: new Set<string>(),
    actionVerbs: new Set<string>(),
    itemVerbs: new Set<string>(),
    topicVerbs: new Set<string>(),
    monsterNames: new Set<string>(),
    // A Harlowe passage may make links that stand nowhere in its text.
    choices: vertices.some(({ staticLinks }) => staticLinks !== undefined),
    dirt: false,
  };
  const noteAction = ({ verb, item, target, topics }: Action): void => {
    uses.actionVerbs.add(verb);
    if (item !== null || target !== null) uses.itemVerbs.add(verb);
    if (topics.length > 0) uses.topicVerbs.add(verb);
  };

  anywhere.forEach(noteAction);
  for (const vertex of vertices) {
    for (const { verb } of vertex.adjacent) {
      if (verb === null) uses.choices = true;
      else if (verb !== FORCED) uses.passageVerbs.add(verb);
    }
    vertex.actions.forEach(noteAction);
    if (vertex.monsters.length > 0)
      for (const { name } of vertex.monsters) uses.monsterNames.add(name);
    uses.dirt ||= vertex.dirty;
  }
  return uses;
}

const START = 'START';

/** If two vertices share a name, the later one replaces the earlier and takes its id. */
function createVertices(draft: StoryDraft): [Map<string, Vertex>, VertexFields[]] {
  const vertices = new Map<string, Vertex>();
  const fieldsById: VertexFields[] = [];
  for (const { name, fields, source, staticLinks } of draft.vertices) {
    const vertex = new Vertex(vertices.get(name)?.id ?? vertices.size, name, fields.text?.trim());
    vertex.short = fields.short?.trim() || null;
    if (draft.settings.markdown) {
      vertex.isMarkdown = true;
      vertex.short &&= plainWords(vertex.short) || null;
    }
    // A scripted page is played from its compiled program.
    if (source !== undefined && !staticLinks) vertex.source = source;
    if (staticLinks) vertex.staticLinks = staticLinks;
    vertex.dirty = fields.dirty ?? false;
    vertex.ending = fields.ending ?? null;
    vertices.set(name, vertex);
    fieldsById[vertex.id] = fields;
  }
  return [vertices, fieldsById];
}

/** A marked ending needs no text, and nor does a vertex that the player never stops at. */
function hasNothingToRead(vertex: Vertex): boolean {
  const { text, source = '', details, monsters, ending, adjacent, staticLinks } = vertex;
  if (text !== '' || ending !== null || details.length + monsters.length > 0) return false;
  if (staticLinks) return staticLinks.isBlank && !staticLinks.isPiece;
  return source.trim() === '' && adjacent.every(({ verb }) => verb !== FORCED);
}

function findStart(draft: StoryDraft, linker: Linker): number {
  const named = draft.settings.start;
  if (named !== undefined) {
    const id =
      linker.vertexNamed(String(named)) ??
      linker.requireVertex(cleanName(String(named)), ['$story', 'start']);
    if (id !== MISSING) return id;
  }
  const usual = draft.usualStart ?? START;
  const start = linker.vertices.find(usual);
  if (start) return linker.findVertex(usual, [start.name]);
  const first = draft.vertices[0]?.name ?? '';
  if (named === undefined) linker.report('no-start', [first], linker.noun, first, usual);
  return 0;
}

function buildSynonyms(draft: StoryDraft, linker: Linker): Map<string, string> {
  const synonyms = new Map<string, string>();
  for (const [written, meaning] of Object.entries(draft.settings.synonyms ?? {})) {
    const [word, ...extra] = wordsOf(written);
    const phrase = wordsOf(meaning).join(' ');
    if (word && extra.length === 0 && phrase) synonyms.set(word, phrase);
    else linker.report('bad-synonym', ['$story', 'synonyms', written], `${written}=${meaning}`);
  }
  return synonyms;
}

/** Defines the items of `$items`, and returns those that the player starts with. */
function defineItems(draft: StoryDraft, linker: Linker): Listed[] {
  return draft.items.flatMap(([name, item]): Listed[] => {
    if (cleanName(name) === '') {
      linker.report('missing-field', ['$items', name], 'name');
      return [];
    }
    // Several alike are fine, so only a description that would be lost is a problem.
    if (item.description !== undefined && linker.findItem(name) !== null) {
      linker.report('duplicate-item', ['$items', name], name);
    }
    const id = linker.defineItem(name, item);
    return item.carried || item.worn
      ? [[id, ['$items', name, item.carried ? 'carried' : 'worn']]]
      : [];
  });
}

function defineGivenItems(linker: Linker, rules: RuleLinker, fields: VertexFields): void {
  const { adjacent, actions, monster } = fields;
  adjacent?.forEach((entry) => {
    if (typeof entry === 'object' && entry.do) rules.defineGivenItems(entry.do);
  });
  if (actions) for (const [action] of present(actions)) rules.defineGivenItems(action.do);
  if (fields.do) rules.defineGivenItems(fields.do);
  if (!monster) return;
  for (const [{ drops, do: effects }] of monstersIn(monster)) {
    linker.defineItems(drops);
    rules.defineGivenItems(effects);
  }
}

function hasTypedLink({ adjacent = [] }: VertexFields): boolean {
  return adjacent.some(
    (link) => typeof link === 'object' && link.verb && !['', FORCED].includes(phraseOf(link.verb)),
  );
}

/** How a story is played: as its settings say, or else as its map and its vertices' links suggest. */
export function controlsOf(draft: StoryDraft, vertices: readonly VertexFields[]): Controls {
  if (draft.settings.controls) return draft.settings.controls;
  if (draft.map) return 'keys';
  return vertices.some(hasTypedLink) ? 'words' : 'choices';
}

function isBroom({ name, aliases }: Item): boolean {
  return [name, ...aliases].some((phrase) => wordsOf(phrase).at(-1) === 'broom');
}

function inPlainWords(item: Item): Item {
  return { ...item, description: plainWords(item.description) };
}

/** Makes a playable Story of any draft that has a vertex, however flawed. */
export function buildStory(
  draft: StoryDraft,
  fallbackTitle: string,
): { story: Story; diagnostics: Diagnostic[] } {
  const { settings } = draft;
  const [vertices, fieldsById] = createVertices(draft);
  const byId = [...vertices.values()];
  const controls = controlsOf(draft, fieldsById);
  const linker = new Linker(draft, vertices, vertexNoun({ controls }));

  const listedAsCarried = defineItems(draft, linker);
  for (const vertex of byId) {
    const items = fieldsById[vertex.id]?.items;
    if (items) vertex.items = linker.defineItems(items);
  }

  const hasHero =
    settings.hero !== undefined ||
    fieldsById.some(({ monster }) => monster && monstersIn(monster).length > 0);
  const potion = hasHero ? linker.defineItem('potion') : null;
  const rules = new RuleLinker(linker, hasHero);
  const counters = buildCounters(draft, linker, rules);
  for (const fields of [settings, ...fieldsById]) defineGivenItems(linker, rules, fields);
  rules.defineGivenItems(settings.everyTurn);
  const things = buildThings(draft, linker, rules, { byId, fieldsById, carried: listedAsCarried });

  const builder = new VertexBuilder(linker, rules, controls === 'answers');
  for (const vertex of byId) {
    builder.fill(vertex, fieldsById[vertex.id] ?? {});
    if (hasNothingToRead(vertex)) vertex.isUnwritten = true;
  }
  const actions = builder.actions(settings.actions, ['$story', 'actions']);
  const everyTurn = [...walkingRules(linker.items), ...builder.turnRules(settings.everyTurn)];
  applyDoorsAndLights(byId, linker.items, actions);
  markLeftInTime(byId, everyTurn);
  const map = draft.map && buildMap(draft.map, byId, linker);
  rules.reportUnsetFlags();

  const { markdown: isMarkdown = false, description = '' } = settings;
  const itemsWhere = (test: (item: Item) => boolean): number[] =>
    linker.items.flatMap((item, id) => (test(item) ? [id] : []));
  const story: Story = {
    title: cleanName(settings.title ?? '') || fallbackTitle,
    author: cleanName(settings.author ?? '') || null,
    description: (isMarkdown ? plainWords(description) : description).trim() || null,
    isMarkdown,
    cover: settings.cover?.trim() || null,
    look: buildLook(draft, linker),
    controls,
    start: findStart(draft, linker),
    vertices,
    byId,
    map,
    items: isMarkdown ? linker.items.map(inPlainWords) : linker.items,
    carried: things.carried,
    brooms: itemsWhere(isBroom),
    holders: itemsWhere(({ holds }) => holds !== null),
    walkers: itemsWhere(({ walk }) => walk !== null),
    potion,
    variables: rules.variables,
    counters: [...counters, ...things.counters],
    actions,
    everyTurn,
    synonyms: buildSynonyms(draft, linker),
    hero: hasHero ? buildHero(settings.hero ?? {}, linker) : null,
    uses: usesOf(byId, actions),
    twine: draft.twine ? { dialect: draft.twine.dialect } : null,
    pictures: new Map(draft.pictures?.map(({ address }) => [pictureName(address), address])),
    script: draft.script ?? null,
    hasMacros: draft.hasMacros ?? false,
    usesMarkers: draft.usesMarkers ?? true,
  };
  if (draft.twine) markTaggedEndings(byId, linker);
  markPlayAgain(story, byId);
  return { story, diagnostics: linker.problems.all() };
}
