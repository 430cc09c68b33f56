import { createContext, onDestroy, type Component } from 'svelte';
import { EDITING } from '../../../shared/formats/editing';
import type { AcceptedEdit, CardData, StoryEdit } from '../../../shared/edit/story-edit';
import type { DraftPath, LinkDraft } from '../../../shared/story/draft';
import type { SchemaField } from '../../../shared/story/fields';
import { spokenName } from '../../../shared/util/text/prose';
import { request } from '../../state/bridge';
import type { EditorController } from '../editor/editing.svelte';

type Branch = Record<string | number, unknown>;

interface TypedValue {
  readonly path: DraftPath;
  readonly value: unknown;
  readonly outcome: Promise<AcceptedEdit | null>;
  /** Whether the story's text has had no other change since. */
  isLatest: () => boolean;
}

const wordsIn = (value: unknown): string | null =>
  typeof value === 'string' && value.trim() !== '' ? value : null;

function withValue(outer: unknown, [key, ...rest]: DraftPath, value: unknown): unknown {
  if (key === undefined) return value;
  const copy = (Array.isArray(outer) ? [...(outer as [])] : { ...(outer as Branch) }) as Branch;
  copy[key] = withValue(copy[key], rest, value);
  return copy;
}

/** The sections, and the page under `page`. Each link is an object, with any label that the text gives it. */
function valuesOf({ page, sections }: CardData): Branch {
  const adjacent = Array.from(
    page?.fields.adjacent ?? [],
    (entry: LinkDraft | string | number | undefined, at) => {
      const link = typeof entry === 'object' ? entry : { to: entry ?? '' };
      const label = page?.labels[at] ?? undefined;
      // The label that play makes up for a choice with none is only a placeholder.
      const madeUp = ['continue', spokenName(String(link.to ?? 'the end'))];
      return madeUp.includes(label?.toLowerCase() ?? '') ? link : { label, ...link };
    },
  );
  return { ...sections, page: { ...page?.fields, adjacent } };
}

/** What the card shows. An edit shows at once, and is then checked against the story as it is read. */
export class CardState {
  data = $state.raw<CardData>();
  /** Counts the changes of page, at each of which the form starts afresh. Renaming is not one. */
  visits = $state(0);
  /** Whether the story's text is still the one that the card was filled from. */
  isCurrent = $state.raw((): boolean => false);
  private values = $state.raw<unknown>();
  /** The page's name, once any renaming is over. An edit that is made meanwhile waits for it. */
  private name = Promise.resolve('');
  /** The last words typed. They stay as typed, though the file may trim or refuse them. */
  private typed: TypedValue | null = null;
  private unfinished = 0;
  private loads = 0;
  /** Whether a load was asked for, and gave way to an edit. */
  private isStale = false;

  constructor(readonly editing: EditorController) {
    onDestroy(() => this.leaveTyping());
  }

  get noun(): string {
    return this.editing.writing.outline?.noun ?? 'page';
  }

  /** The value at a `DraftPath`, in which `page` stands for the page's name. */
  get(path: DraftPath): unknown {
    return path.reduce((outer, key) => (outer as Branch | undefined)?.[key], this.values);
  }

  canAdd(path: DraftPath): boolean {
    const held = EDITING[this.editing.writing.format].cardFields;
    return !held || (held[String(path[0])]?.includes(path.at(-1)) ?? false);
  }

  async load(): Promise<void> {
    // An answer that was worked out before an edit was in the text would take that edit back.
    const ticket = ++this.loads;
    this.isStale = true;
    if (this.unfinished > 0) return;
    const { queue, writing, files } = this.editing;
    await queue.done;
    const [revisions, isCurrent] = [writing.revisions, files.watch()];
    const [data, name] = [await request('card', this.editing.vertex), await this.name];
    if (!data || ticket !== this.loads) return;
    this.isStale = false;
    this.isCurrent = isCurrent;
    queue.cardRevisions = revisions;
    const isSamePage = (data.page?.name ?? '') === name;
    if (!isSamePage) this.visits++;
    if (!isSamePage || !this.typed?.isLatest()) this.leaveTyping();
    this.name = Promise.resolve(data.page?.name ?? '');
    this.data = data;
    this.values = valuesOf(data);
    if (this.typed) this.show(this.typed.path, this.typed.value);
  }

  /** Changes a value on the card alone, ahead of an edit that will do the same to the story. */
  show(path: DraftPath, value: unknown): void {
    this.values = withValue(this.values, path, value);
  }

  set(path: DraftPath, value: unknown): Promise<AcceptedEdit | null> {
    this.show(path, value);
    return this.apply((page) => {
      const inStory = path[0] === 'page' ? path.with(0, page) : path;
      return { type: 'set-field', path: inStory, value };
    });
  }

  /** Sets a field that is being typed in. */
  type(path: DraftPath, value: unknown): void {
    // A field's new value has all that the author still wants of its last one.
    if (this.typed?.path.join() === path.join()) this.typed = null;
    const outcome = this.set(path, value);
    this.typed = { path, value, outcome, isLatest: () => true };
    void outcome.then((accepted) => {
      if (this.typed?.outcome === outcome && !accepted)
        this.editing.writing.refusedTyping = wordsIn(value);
    });
  }

  rename(to: string): Promise<string> {
    const before = this.name;
    const renaming = this.apply((from) => ({ type: 'rename-page', from, to }));
    return (this.name = renaming.then((outcome) => (outcome ? to : before)));
  }

  /** Makes an edit, and stays on this page even if the edit makes another. */
  async apply(editOf: (page: string) => StoryEdit): Promise<AcceptedEdit | null> {
    const { editing } = this;
    this.leaveTyping();
    this.loads++;
    this.unfinished++;
    const page = await this.name;
    const edit = editOf(page);
    const outcome = await editing.apply(edit);
    if (outcome && edit.type === 'add-page' && page !== '') editing.goToVertex(page);
    if (--this.unfinished === 0) this.afterEdits();
    return outcome;
  }

  /** Stops showing the last words as they were typed. If the story refused them, they are set aside. */
  private leaveTyping(): void {
    const { value, outcome } = this.typed ?? {};
    this.typed = null;
    const [{ writing }, words] = [this.editing, wordsIn(value)];
    writing.refusedTyping = null;
    if (words) void outcome?.then((accepted) => accepted ?? writing.refusedWords.push(words));
  }

  private afterEdits(): void {
    if (this.typed) this.typed.isLatest = this.editing.files.watch();
    // Typing needs no load of its own, since the story's next analysis causes one.
    if (!this.typed || this.isStale) void this.load();
  }
}

export interface FieldProps {
  path: DraftPath;
  field: SchemaField;
  label: string;
}

/** Forms nest. `Field.svelte` is handed to its own parts, so that they need not import each other. */
export type FieldComponent = Component<FieldProps>;

export const [getCard, setCard] = createContext<CardState>();

/** A new action, monster or the like, with only the fields that it must have. */
export function blankOf({ fields }: SchemaField): object {
  const needed = [...fields].filter(([, { types }]) => !types.has('optional'));
  return Object.fromEntries(needed.map(([key]) => [key, '']));
}

/** Gives the keyboard to the first field in an element, and opens its list if it has one. */
export function focusField(within: Element | null | undefined): void {
  const field = within?.querySelector<HTMLElement>('input, textarea, [data-prose]');
  field?.focus();
  if (field?.role === 'combobox') field.click();
}
