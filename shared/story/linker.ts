import { cleanName } from '../util/text/clean';
import { isTitled, shownName, withArticle } from '../util/text/prose';
import { phraseOf } from '../util/text/words';
import { diagnose, ProblemList, type DiagnosticCode, type DiagnosticFacts } from './diagnostics';
import type { DraftPath, ItemDraft, StoryDraft } from './draft';
import { NameTable } from './name-table';
import { MISSING, NONE, numbered, type Item, type Vertex } from './story';
import type { VertexNoun } from './traits';

/** An item's default description, such as "a lamp". A capitalised walker or plain fixed item is a person, with no article. */
function introduced(name: string, draft: ItemDraft): string {
  const shown = shownName(name);
  const part = draft.container ?? draft.supporter ?? draft.open ?? draft.locked ?? draft.on;
  const mayBePerson = draft.route ?? (draft.fixed && part === undefined);
  return isTitled(shown) || (mayBePerson && /^\p{Lu}/u.test(shown)) ? shown : withArticle(shown);
}

const NO_FLAGS = {};

/** Turns a draft's names into numbers, and collects the problems met on the way. */
export class Linker {
  readonly problems = new ProblemList();
  readonly items: Item[] = [];
  readonly vertices: NameTable<Vertex>;
  private readonly itemIds = new Map<string, number>();
  private readonly itemNames = new NameTable(this.itemIds);

  constructor(
    private readonly draft: StoryDraft,
    private readonly byName: ReadonlyMap<string, Vertex>,
    readonly noun: VertexNoun,
  ) {
    this.vertices = new NameTable(byName);
  }

  report<C extends DiagnosticCode>(code: C, path: DraftPath, ...facts: DiagnosticFacts<C>): void {
    if (this.problems.skips(code)) return;
    this.problems.push(diagnose(code, this.draft.locate(path), ...facts));
  }

  /** The vertex's number, or `MISSING`. Unlike `requireVertex`, this does not report a missing one. */
  findVertex(name: string, path: DraftPath): number {
    const vertex = this.vertices.find(name);
    if (vertex && vertex.name !== name && cleanName(vertex.name) !== name)
      this.report('name-case', path, name, vertex.name, this.draft.twine !== undefined);
    return vertex?.id ?? MISSING;
  }

  /** The number of the vertex with exactly this name. */
  vertexNamed(name: string): number | undefined {
    return this.byName.get(name)?.id;
  }

  /** The number and the name of the vertex that a link leads to. Twine matches names by its own rules. */
  follow(written: string, path: DraftPath): [to: number, target: string] {
    const findPassage = this.draft.twine?.findPassage;
    if (!findPassage) {
      const target = cleanName(written);
      return [this.findVertex(target, path), target];
    }
    const name = findPassage(written);
    return name === undefined ? [MISSING, written] : [this.vertexNamed(name) ?? MISSING, name];
  }

  requireVertex(name: string, path: DraftPath): number {
    const id = this.findVertex(name, path);
    if (id === MISSING)
      this.report('missing-vertex', path, this.noun, name, this.vertices.suggest(name));
    return id;
  }

  /** The item's number. The first mention of a name creates the item. */
  defineItem(written: string, draft: ItemDraft = {}): number {
    const { description, aliases = [], text, fixed = false } = draft;
    const name = cleanName(written);
    const known = this.findItem(name);
    if (known !== null) return known;
    this.itemIds.set(phraseOf(name), this.items.length);
    this.items.push({
      name,
      description: cleanName(description ?? '').replace(/\.$/, '') || introduced(name, draft),
      aliases: aliases.filter(Boolean),
      text: text?.trim() || null,
      isFixed: fixed,
      isDroppable: draft.droppable ?? this.draft.settings.droppable ?? true,
      // The rest is as for a plain item, until `buildThings` says otherwise.
      holds: null,
      contents: NONE,
      flags: NO_FLAGS,
      key: null,
      isLight: false,
      isDoor: false,
      walk: null,
    });
    return this.items.length - 1;
  }

  itemOf(id: number): Item {
    return numbered(this.items, id);
  }

  amendItem(id: number, changes: Partial<Item>): void {
    this.items[id] = { ...this.itemOf(id), ...changes };
  }

  defineItems(names: readonly string[] = []): number[] {
    return names.filter(cleanName).map((name) => this.defineItem(name));
  }

  findItem(name: string): number | null {
    return this.itemIds.get(phraseOf(name)) ?? null;
  }

  requireItem(name: string, path: DraftPath): number | null {
    const id = this.findItem(name);
    if (id === null) this.report('unknown-item', path, name, this.itemNames.suggest(name));
    return id;
  }
}
