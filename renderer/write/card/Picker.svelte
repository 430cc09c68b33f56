<script lang="ts" module>
  export interface PickerOption {
    readonly value: string;
    readonly label?: string;
    readonly hint?: string;
    readonly isNew?: boolean;
  }

  export interface PickerProps {
    label: string;
    /** Without a value, the picker looks like a button that adds something. */
    value?: string;
    placeholder?: string;
    options: readonly PickerOption[];
    /** The label of a last option, which takes whatever was typed. */
    newLabel?: (typed: string) => string | false;
    onpick: (option: PickerOption) => void;
    /** With this, the picker is a search box that starts open. It is called if nothing is picked. */
    oncancel?: () => void;
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { matching } from '../matching';

  const { label, value, placeholder, options, newLabel, onpick, oncancel }: PickerProps = $props();
  const id = $props.id();
  const nameOf = (option: PickerOption): string => option.label ?? option.value;
  let isOpen = $state(untrack(() => oncancel !== undefined));
  let typed = $state<string | null>(null);
  let chosen = $state(0);
  const shown = $derived(options.find((option) => option.value === value)?.label ?? value ?? '');
  const wanted = $derived(typed?.trim() ?? '');
  const matches = $derived(isOpen ? matching(options, wanted, nameOf, Infinity) : []);
  /** A longer list would be slow to draw, and is better filtered than scrolled. */
  const most = $derived(oncancel ? 300 : 50);
  const found = $derived.by((): PickerOption[] => {
    if (!isOpen) return [];
    const known = matches.slice(0, most);
    const isKnown = known.some((option) => nameOf(option).toLowerCase() === wanted.toLowerCase());
    const offer = !isKnown && newLabel?.(wanted);
    return offer ? [...known, { value: wanted, label: offer, isNew: true }] : known;
  });

  function close(picked?: PickerOption): void {
    [isOpen, typed, chosen] = [false, null, 0];
    if (picked) onpick(picked);
    else oncancel?.();
  }

  function open(): void {
    if (isOpen) return;
    isOpen = true;
    chosen = Math.max(
      0,
      found.findIndex((option) => option.value === value),
    );
  }

  function press(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === 'Tab' && typed) close(found[chosen]);
    if (event.isComposing || !(step ?? ['Enter', 'Escape'].includes(event.key))) return;
    if (event.key === 'Escape') close();
    else if (!isOpen) open();
    else if (step) chosen = (chosen + step + found.length) % (found.length || 1);
    else close(found[chosen]);
    event.preventDefault();
  }
</script>

<!-- Removing the field blurs it too, and state may not change in the middle of that. -->
<input
  class={oncancel ? 'field' : value === undefined ? 'adder' : 'token'}
  role="combobox"
  aria-label={label}
  aria-controls={id}
  aria-expanded={found.length > 0}
  aria-activedescendant={found[chosen] && `${id}-${chosen}`}
  placeholder={placeholder ?? (value === undefined ? `+ ${label}` : 'Choose…')}
  spellcheck="false"
  style:anchor-name="--{id}"
  value={typed ?? shown}
  oninput={({ currentTarget }) => ([typed, isOpen, chosen] = [currentTarget.value, true, 0])}
  onclick={open}
  onkeydown={press}
  onblur={() => queueMicrotask(() => close())}
  {@attach (input: HTMLInputElement) => oncancel && input.focus()}
  {@attach (input: HTMLInputElement) => {
    // The name may change while the list is open, and typing must still replace it.
    if (isOpen && typed === null && shown) input.select();
  }}
/>
{#if found.length > 0}
  <ul
    {id}
    class="card scrolls wraps"
    role="listbox"
    aria-label={label}
    tabindex="-1"
    style:position-anchor="--{id}"
    onmousedown={(event: MouseEvent) => event.preventDefault()}
  >
    {#each found as option, index (index)}
      <li
        id="{id}-{index}"
        role="option"
        aria-selected={index === chosen}
        onmousedown={() => close(option)}
        {@attach (row: HTMLElement) => {
          if (index === chosen) row.scrollIntoView({ block: 'nearest' });
        }}
      >
        <span>{nameOf(option)}</span>
        {#if option.hint}<div class="small soft">{option.hint}</div>{/if}
      </li>
    {/each}
    {#if matches.length > most}
      <li class="soft" aria-hidden="true">
        Type to find {(matches.length - most).toLocaleString('en')} more.
      </li>
    {/if}
  </ul>
{/if}

<style>
  ul {
    position: fixed;
    z-index: 10;
    width: 16rem;
    max-height: min(26rem, 45vh);
    line-height: 1.35;
    margin-block: var(--space-1);
    box-shadow: var(--shadow);
    position-area: bottom span-right;
    position-try-fallbacks:
      bottom,
      top span-right,
      top;
  }
  li {
    padding: var(--space-1) var(--space-3);
  }
</style>
