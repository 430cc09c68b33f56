<script lang="ts" module>
  /** A story that reloads gets a new box, and a half-typed command goes with it. */
  let unsent = { title: '', text: '' };
</script>

<script lang="ts">
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left';
  import { tick, untrack } from 'svelte';
  import { LIMITS } from '../../../shared/limits';
  import IconButton from '../../common/IconButton.svelte';
  import { app } from '../../state/app.svelte';
  import { request } from '../../state/bridge';
  import type { Reading } from '../../state/reading.svelte';
  import { CommandHistory } from './command-history';
  import { placeholderFor } from './placeholder';
  import { keepFocus, takeLostFocus } from './keep-focus';

  interface Props {
    reading: Reading;
    /** Beside an editor, the box takes the focus only when it is given it. */
    isGuest?: boolean;
  }

  const { reading, isGuest = false }: Props = $props();
  /** The width of an average letter, or a little more. */
  const LETTER_EMS = 0.5;
  const history = new CommandHistory();
  let box = $state<HTMLInputElement>();
  let text = $state(untrack(() => (unsent.title === reading.story.title ? unsent.text : '')));
  /** Shown while the box holds one of them, so that Tab steps through the rest. */
  let completions = $state.raw<readonly string[]>([]);

  let width = $state(0);
  const room = $derived(
    box && width > 0 ? width / (LETTER_EMS * parseFloat(getComputedStyle(box).fontSize)) : Infinity,
  );

  const sendable = (): string => text.slice(0, LIMITS.commandLength + 1);

  function send(): void {
    if (text.trim() === '') return;
    history.add(text);
    reading.type(sendable());
    [text, completions] = ['', []];
  }

  async function complete(): Promise<void> {
    const begun = text;
    const at = completions.indexOf(begun);
    if (at >= 0) {
      text = completions[(at + 1) % completions.length] ?? begun;
      return;
    }
    const [first, ...rest] = (await request('complete', sendable())) ?? [];
    if (first === undefined || text !== begun) return;
    [text, completions] = rest.length === 0 ? [`${first} `, []] : [first, [first, ...rest]];
  }

  function actionFor({ key, shiftKey }: KeyboardEvent): (() => unknown) | null {
    if (key === 'Enter') return send;
    if (key === 'ArrowUp') return () => (text = history.move(text, -1));
    if (key === 'ArrowDown') return () => (text = history.move(text, 1));
    // In an empty box, Tab moves the focus on as it does anywhere else.
    if (text.trim() === '') return null;
    if (key === 'Escape') return () => (text = '');
    return key === 'Tab' && !shiftKey ? complete : null;
  }

  function onkeydown(event: KeyboardEvent): void {
    // These keys belong to the input method while it is composing a character.
    const action = event.isComposing ? null : actionFor(event);
    if (action) event.preventDefault();
    action?.();
  }

  $effect(() => {
    unsent = { title: reading.story.title, text };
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
      {#if completions.includes(text)}
        <ul class="small soft row tight" aria-label="Completions">
          {#each completions as line (line)}<li class={{ chosen: line === text }}>{line}</li>{/each}
        </ul>
      {/if}
    </div>
    <div class="box card inline">
      <span aria-hidden="true">›</span>
      <input
        bind:this={box}
        bind:value={text}
        bind:clientWidth={width}
        {@attach isGuest ? undefined : keepFocus}
        {onkeydown}
        aria-label="Command"
        dir="auto"
        placeholder={placeholderFor(reading.view, room)}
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
