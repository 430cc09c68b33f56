<script lang="ts">
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left';
  import { tick, untrack } from 'svelte';
  import { LIMITS } from '../../../shared/util/limits';
  import IconButton from '../../common/IconButton.svelte';
  import { app } from '../../state/app.svelte';
  import { request } from '../../state/bridge';
  import type { ReaderState } from '../../state/reading.svelte';
  import { CommandHistory } from './command-history';
  import { placeholderFor } from './placeholder';
  import { keepFocus, takeLostFocus } from './keep-focus';

  interface Props {
    reading: ReaderState;
    /** Beside an editor, the box takes the focus only when it is given it. */
    isGuest?: boolean;
  }

  const { reading, isGuest = false }: Props = $props();
  /** The width of an average letter, or a little more. */
  const LETTER_EMS = 0.5;
  const history = new CommandHistory();
  let box = $state<HTMLInputElement>();
  /** The completions are listed while the box holds one, and Tab steps through the rest. */
  let completions = $state.raw<readonly string[]>([]);

  let width = $state(0);
  const room = $derived(
    box && width > 0 ? width / (LETTER_EMS * parseFloat(getComputedStyle(box).fontSize)) : Infinity,
  );

  /** A box that its author would rather have hidden does not list commands. */
  const isPlain = $derived(reading.hides('command box') && !reading.view.isAsking);

  const sendable = (): string => app.unsent.slice(0, LIMITS.commandLength + 1);

  function send(): void {
    if (app.unsent.trim() === '') return;
    history.add(app.unsent);
    reading.type(sendable());
    [app.unsent, completions] = ['', []];
  }

  async function complete(): Promise<void> {
    const begun = app.unsent;
    const at = completions.indexOf(begun);
    if (at >= 0) {
      app.unsent = completions[(at + 1) % completions.length] ?? begun;
      return;
    }
    const [first, ...rest] = (await request('complete', sendable())) ?? [];
    if (first === undefined || app.unsent !== begun) return;
    [app.unsent, completions] = rest.length === 0 ? [`${first} `, []] : [first, [first, ...rest]];
  }

  function actionFor({ key, shiftKey, repeat }: KeyboardEvent): (() => unknown) | null {
    // A key that is held down must not take the suggested answer to a question that is still unread.
    if (key === 'Enter') return repeat ? null : send;
    if (key === 'ArrowUp') return () => (app.unsent = history.move(app.unsent, -1));
    if (key === 'ArrowDown') return () => (app.unsent = history.move(app.unsent, 1));
    // In an empty box, Tab moves the focus on as it does anywhere else.
    if (app.unsent.trim() === '') return null;
    if (key === 'Escape') return () => (app.unsent = '');
    return key === 'Tab' && !shiftKey ? complete : null;
  }

  function onkeydown(event: KeyboardEvent): void {
    // These keys belong to the input method while it is composing a character.
    const action = event.isComposing ? null : actionFor(event);
    if (action) event.preventDefault();
    action?.();
  }

  // A suggested answer is selected, so that Enter takes it and typing replaces it.
  $effect(() => {
    const { suggestion } = reading.latest;
    if (suggestion === null || untrack(() => app.unsent) !== '') return;
    app.unsent = suggestion;
    void tick().then(() => box?.setSelectionRange(0, suggestion.length));
    return () => {
      if (app.unsent === suggestion) app.unsent = '';
    };
  });

  $effect(() => {
    if (!isGuest && reading.latest.turns.length > 0 && app.panel === null) {
      void tick().then(() => box && takeLostFocus(box));
    }
  });
</script>

<div class="dock">
  <div class="column">
    <div role="status">
      {#if completions.includes(app.unsent)}
        <ul class="small soft row tight" aria-label="Completions">
          {#each completions as line (line)}<li class={{ chosen: line === app.unsent }}>
              {line}
            </li>{/each}
        </ul>
      {/if}
    </div>
    <div class="box card inline">
      <span aria-hidden="true">›</span>
      <input
        bind:this={box}
        bind:value={app.unsent}
        bind:clientWidth={width}
        {@attach isGuest ? undefined : keepFocus}
        {onkeydown}
        aria-label="Command"
        dir="auto"
        placeholder={isPlain ? 'What do you do?' : placeholderFor(reading.latest, room)}
        autocomplete="off"
        autocapitalize="none"
        enterkeyhint="send"
      />
      <IconButton icon={CornerDownLeft} label="Send" onclick={send} />
    </div>
  </div>
</div>

<style>
  .dock {
    /* The right side matches the transcript's scroll bar. */
    padding: var(--space-2) calc(var(--story-margin) + 12px) var(--space-4) var(--story-margin);
  }
  .column {
    max-width: var(--story-width);
    margin: 0 auto;
    font-size: var(--story-size);
  }
  .box {
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border-color: var(--line-strong);
  }
  .box:has(input:focus) {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  span {
    color: var(--accent);
  }
  input {
    flex: 1;
    min-width: 0;
    padding: var(--space-1) 0;
    border: 0;
    outline: 0;
    background: none;
    font-size: 0.9em;
    text-overflow: ellipsis;
  }
  ul {
    margin-bottom: var(--space-2);
  }
  li {
    padding: 0 var(--space-2);
    border-radius: var(--radius-small);
  }
  .chosen {
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }
  @media (pointer: coarse) {
    .box {
      padding-block: 0;
    }
    input {
      min-height: var(--touch-target);
      /* iOS zooms in on a field with smaller text. */
      font-size: max(0.9em, 1rem);
    }
  }
  @media (max-width: 599px) {
    .dock {
      padding: var(--space-1) var(--space-2);
      border-top: 1px solid var(--line);
    }
  }
</style>
