<script lang="ts">
  import { Annotation, Compartment, EditorState, type TransactionSpec } from '@codemirror/state';
  import { EditorView, keymap } from '@codemirror/view';
  import Bold from '@lucide/svelte/icons/bold';
  import Image from '@lucide/svelte/icons/image';
  import Italic from '@lucide/svelte/icons/italic';
  import Plus from '@lucide/svelte/icons/plus';
  import { escapeAttribute } from 'entities/escape';
  import { untrack } from 'svelte';
  import { EDITING } from '../../../shared/formats/editing';
  import type { Outline } from '../../../shared/edit/outline';
  import { changesBetween, WORDS } from '../../../shared/formats/text-diff';
  import { tokensOf } from '../../../shared/formats/token';
  import { quoted } from '../../../shared/util/text/prose';
  import IconButton from '../../common/IconButton.svelte';
  import { request } from '../../state/bridge';
  import type { EditorController } from '../editor/editing.svelte';
  import { setContext } from '../editor/story-lines';
  import { getCard } from './card-state.svelte';
  import Picker, { type PickerOption } from './Picker.svelte';
  import { PASSAGE_READER, proseExtensions } from './prose-field';
  import { toggleSign } from './toggle-sign';

  interface Props {
    editing: EditorController;
    /** `CardState` shows typing here at once, so this is never older than what was last typed. */
    value: string;
    onchange: (text: string) => void;
    label: string;
    /** Whether the text is a Twee passage's markup, and not plain prose. */
    isMarkup?: boolean;
  }

  const { editing, value, onchange, label, isMarkup = false }: Props = $props();
  const card = getCard();
  const fromOutside = Annotation.define<true>();
  const access = new Compartment();
  const { names } = $derived(editing);
  const { twine, isMarkdown, counters = [] } = $derived(names.outline ?? ({} as Partial<Outline>));
  const context = $derived({ format: 'twee', part: 'main', names } as const);
  const { proseMarkup, layout } = $derived(EDITING[editing.writing.format]);
  const [emphasis, strong] = $derived(
    isMarkup && twine?.dialect !== 'markdown' ? ['//', "''"] : ['*', '**'],
  );
  const values = $derived(twine?.codeWords.filter((word) => word.startsWith('$')) ?? counters);
  const missing = $derived(
    (isMarkup ? tokensOf(value, PASSAGE_READER, names.isVertex) : []).flatMap(({ kind, name }) =>
      kind === 'link' && name && !names.isVertex(name) ? name : [],
    ),
  );
  let view: EditorView;

  function write(change: TransactionSpec): void {
    view.dispatch(change, { scrollIntoView: true });
    view.focus();
  }

  /** Turns Markdown on if it is needed. Pipe text refuses that, with an offer to go on in JSON. */
  function allowMarkup(): boolean {
    if (!proseMarkup) return false;
    if (!isMarkup && !isMarkdown) void card.set(['$story', 'markdown'], true);
    return proseMarkup !== 'in a copy';
  }

  function style(sign: string): true {
    if (allowMarkup()) write(toggleSign(view.state, sign));
    return true;
  }

  async function addPicture(): Promise<void> {
    const name = proseMarkup === 'in a copy' ? '' : await request('choosePicture');
    if (name === undefined || !allowMarkup()) return;
    const [before, after] = isMarkup
      ? [`<img src="${escapeAttribute(name)}" alt="`, '">']
      : ['![', `](${/[()[\]"]/.test(name) ? `<${name}>` : name})`];
    // The description is left selected, for the author to type over.
    const description = name
      .replace(/^.*\/|\.\w+$/g, '')
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim();
    const from = view.state.selection.main.to;
    const selection = {
      anchor: from + before.length,
      head: from + before.length + description.length,
    };
    write({ changes: { from, insert: before + description + after }, selection });
  }

  async function addValue({ value: name, isNew }: PickerOption): Promise<void> {
    const declaring = { type: 'set-field', path: ['$counters', name], value: {} } as const;
    if (isNew && !(await card.apply(() => declaring))) return;
    write(view.state.replaceSelection(isMarkup ? name : `{${name}}`));
  }

  function create(name: string): void {
    void card.apply(() => ({ type: 'add-page', name }));
    view.focus();
  }

  function mount(host: HTMLElement): () => void {
    // Only in a shadow root does CodeMirror use constructed style sheets, which the policy allows.
    const root = host.attachShadow({ mode: 'open', delegatesFocus: true });
    const extensions = [
      keymap.of([
        { key: 'Mod-i', run: () => style(emphasis) },
        { key: 'Mod-b', run: () => style(strong) },
      ]),
      proseExtensions(isMarkup ? context : null, create),
      access.of([]),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((each) => each.docChanged && !each.annotation(fromOutside)))
          onchange(state.doc.toString());
      }),
    ];
    view = new EditorView({ root, parent: root, doc: value, extensions });
    // The host hands the focus to the first element that can take it, which must be the text.
    view.scrollDOM.removeAttribute('tabindex');
    return () => view.destroy();
  }

  $effect(() => {
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    const rights = [attributes, EditorState.readOnly.of(!editing.canEdit)];
    view.dispatch({ effects: [access.reconfigure(rights), setContext.of(context)] });
  });

  $effect(() => {
    const shown = view.state.doc.toString();
    // Text that is not in quotes is trimmed in the file, which must not take away a space that has just been typed.
    if (value === shown || (view.hasFocus && layout !== 'code' && value === shown.trimEnd()))
      return;
    const changes = changesBetween(shown, value, WORDS);
    view.dispatch({ changes, annotations: fromOutside.of(true) });
  });
</script>

<div class="prose">
  <div data-prose {@attach (host: HTMLElement) => untrack(() => mount(host))}></div>
  {#if proseMarkup}
    <div class="buttons row tight" role="group" aria-label="Tools for {label}">
      <IconButton icon={Italic} label="Emphasis" onclick={() => style(emphasis)} />
      <IconButton icon={Bold} label="Strong words" onclick={() => style(strong)} />
      <IconButton icon={Image} label="Add a picture" onclick={addPicture} />
      {#if !isMarkup || values.length > 0}
        <Picker
          label={isMarkup ? 'Variable’s value' : 'Counter’s value'}
          options={values.map((name) => ({ value: name }))}
          newLabel={(name) => !isMarkup && name !== '' && `New counter ${quoted(name)}`}
          onpick={addValue}
        />
      {/if}
    </div>
  {/if}
</div>
{#each new Set(missing) as name (name)}
  <button class="token inline tight" onclick={() => create(name)}>
    <Plus size={14} /> Create {quoted(name)}
  </button>
{/each}

<style>
  .prose {
    min-width: 0;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    background: var(--raised);
  }
  .prose:has([data-prose]:focus-within) {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  .buttons {
    --touch-target: 1.75rem;
    padding: var(--space-1);
  }
  .buttons :global(.button.quiet) {
    padding: 0 var(--space-1);
  }
</style>
