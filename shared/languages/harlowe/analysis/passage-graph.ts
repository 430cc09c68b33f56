import type { StaticLinks } from '../../../story/script';
import { findPassage } from '../../twine/names';
import { foldedName } from '../../twine/parse-markup';
import { macroNamed } from '../macros/macros';
import type { Program } from '../program';
import { callIn, macroNameOf } from '../syntax/tree';
import { closure, pushTo } from './flows';
import { codeAt, type Statement } from './statements';
import type { StaticLink } from './static-links';

interface Parsed extends Pick<Program, 'passages' | 'names' | 'startup' | 'headers' | 'footers'> {
  readonly start: number;
  readonly statements: readonly Statement[];
  readonly ways: readonly StaticLink[];
}

type NamedWay = StaticLinks['ways'][number] & { readonly to: string; readonly label: string };

export interface PassageLinks extends Pick<StaticLinks, 'ends' | 'isOpen' | 'ways'> {
  readonly ways: readonly NamedWay[];
}

const passagesOf = (statements: Iterable<Statement>): number[] =>
  [...statements].map(({ passage }) => passage);

function clickFor(how: NamedWay['how'], guard: Statement['guard']): NamedWay['clicks'] {
  if (/^(click|mouse)/.test(macroNameOf(guard))) return 'guard';
  return how === 'link' || macroNameOf(guard).startsWith('link') ? 'label' : null;
}

/**
 * The graph of a story's static links: which passages are shown together, and which may be endings.
 * If the name of a displayed passage is unknown, any passage is taken to be shown inside any other.
 */
export class PassageGraph {
  /** The passages that are tagged `startup`, `header` or `footer`. */
  readonly framing: ReadonlySet<number>;
  /** The passages that may be shown inside another. */
  readonly shared: ReadonlySet<number>;
  readonly all: ReadonlySet<number>;
  private readonly showsAny: boolean;
  /** The framing passages, and those that a `display` names. */
  private readonly pieces: ReadonlySet<number>;
  /** The passages that each one displays, and those that display it. */
  private readonly showing = new Map<number, number[]>();
  private readonly shownBy = new Map<number, number[]>();

  /** `makesCode` says that the story may build macros in play, which could display any passage. */
  constructor(
    readonly story: Parsed,
    makesCode: boolean,
  ) {
    const { passages, ways, startup, headers, footers } = story;
    this.framing = new Set([...startup, ...headers, ...footers]);
    const parts = ways.filter(({ how }) => how === 'part');
    for (const way of parts) {
      pushTo(this.showing, way.statement.passage, this.idOf(way));
      pushTo(this.shownBy, this.idOf(way), way.statement.passage);
    }
    this.pieces = new Set([...this.framing, ...this.shownBy.keys()]);
    this.showsAny = makesCode || parts.some(({ to }) => to === null);
    this.all = new Set(passages.keys());
    this.shared = this.showsAny ? this.all : this.pieces;
  }

  /** The passages that may be on one page with any of these. */
  shownWith(passages: readonly number[]): ReadonlySet<number> {
    const hosts = closure(passages, this.shownBy);
    if (hosts.size === 0) return hosts;
    if (this.showsAny || [...this.framing].some((frame) => hosts.has(frame))) return this.all;
    return closure([...hosts, ...this.framing], this.showing);
  }

  /** The passages in which an `undo` may run, or a `redirect` that may lead straight to one. */
  undoers(): ReadonlySet<number> {
    const naming = (name: RegExp): Statement[] =>
      this.story.statements.filter((statement) =>
        name.test(foldedName(codeAt(statement)?.source ?? '')),
      );
    const undos = naming(/undo:/);
    // An `undo` that is kept in a variable or a string may be printed anywhere.
    if (undos.some(({ node }) => !callIn(node)?.name.endsWith('undo'))) return this.all;
    const redirects = undos.length > 0 ? naming(/redirect:/) : [];
    return this.shownWith(passagesOf([...undos, ...redirects]));
  }

  /** The static links of every passage. `printers` are the statements that may print any link. */
  staticLinks(printers: Iterable<Statement>): PassageLinks[] {
    const { passages, ways } = this.story;
    const nameless = ways.flatMap(({ to, statement }) => (to === null ? statement : []));
    const unforeseen = new Set(passagesOf([...nameless, ...printers]));
    const [waysFrom, endsAt] = [this.namedWays(), this.endings(unforeseen)];
    return passages.map((_, id) => ({
      ways: waysFrom.get(id) ?? [],
      ends: endsAt(id),
      isOpen: unforeseen.has(id),
    }));
  }

  private idOf({ to }: StaticLink): number {
    return to === null ? -1 : (findPassage(this.story.names, to) ?? -1);
  }

  private namedWays(): Map<number, NamedWay[]> {
    const { passages, start, ways, startup, headers, footers } = this.story;
    const waysFrom = new Map<number, NamedWay[]>();
    const framed = { how: 'part', isGuess: true, from: 0, guard: null, clicks: null } as const;
    for (const [label, framing] of Object.entries({ startup, header: headers, footer: footers })) {
      for (const frame of framing)
        pushTo(waysFrom, start, { ...framed, to: passages[frame]?.name ?? '', label });
    }
    for (const { statement, to, ...way } of ways) {
      const { passage, node, guard } = statement;
      if (to === null) continue;
      const clicks = clickFor(way.how, guard);
      const source = guard?.source ?? null;
      pushTo(waysFrom, passage, { to, ...way, from: node.from, guard: source, clicks });
    }
    return waysFrom;
  }

  private endings(unforeseen: ReadonlySet<number>): (id: number) => StaticLinks['ends'] {
    const { passages, start, statements, ways, headers, footers } = this.story;
    // A link to nowhere cannot be taken, so it does not keep a passage from being an ending.
    const isBroken = (way: StaticLink): boolean =>
      way.how === 'link' && way.to !== null && this.idOf(way) < 0;
    const exits = ways.filter((way) => way.how !== 'part' && !isBroken(way));
    const repeating = statements.filter(({ node }) => macroNamed(macroNameOf(node))?.repeats);
    const open = passagesOf([...exits.map(({ statement }) => statement), ...repeating]);
    const mayGoOn = closure([...open, ...unforeseen], this.shownBy);
    const sure = exits.filter(({ statement, isGuess }) => statement.guard === null && !isGuess);
    const goesOn = new Set(sure.map(({ statement }) => statement.passage));
    const entered = new Set([start, ...exits.map((way) => this.idOf(way))]);
    const isAlwaysLinked = [...headers, ...footers].some((frame) => goesOn.has(frame));
    return (id) => {
      const isOnlyAPiece = this.pieces.has(id) && !entered.has(id);
      if (isAlwaysLinked || goesOn.has(id) || isOnlyAPiece) return 'never';
      if (!mayGoOn.has(id)) return 'always';
      return passages[id]?.tags.some((tag) => /^end(ing)?$/i.test(tag)) ? 'meant' : 'sometimes';
    };
  }
}
