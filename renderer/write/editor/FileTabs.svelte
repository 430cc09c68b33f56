<script lang="ts">
  import type { Diagnostic } from '../../../shared/story/diagnostics';
  import { countOf } from '../../../shared/text/prose';
  import type { Part } from '../../../shared/formats/texts';

  interface Props {
    files: readonly { part: Part; name: string }[];
    diagnostics: readonly Diagnostic[];
    shown: Part;
    /** The id of the element that shows the file. */
    panel: string;
    onshow: (part: Part) => void;
  }

  const { files, diagnostics, shown, panel, onshow }: Props = $props();
  const tabs = $derived(
    files.map(({ part, name }) => {
      const problems = diagnostics.filter(({ file }) => file === name).length;
      return { part, name, problems };
    }),
  );

  function move(event: KeyboardEvent, from: number): void {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    onshow(tab.part);
    document.getElementById(`${panel}-${tab.part}`)?.focus();
  }
</script>

<div role="tablist" aria-label="Files">
  {#each tabs as { part, name, problems }, index (part)}
    <button
      type="button"
      role="tab"
      id="{panel}-{part}"
      aria-selected={part === shown}
      aria-controls={panel}
      tabindex={part === shown ? 0 : -1}
      title={name}
      onclick={() => onshow(part)}
      onkeydown={(event: KeyboardEvent) => move(event, index)}
    >
      <span class="file">{name}</span>
      {#if problems > 0}
        <span class="count" role="img" aria-label={countOf(problems, 'problem')}>{problems}</span>
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    padding: 0 var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--panel);
    font-size: var(--text-small);
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    padding: var(--space-2) var(--space-3);
    color: var(--ink-soft);
    font-weight: 500;
    outline-offset: -2px;
  }
  button:hover {
    color: var(--accent);
  }
  [aria-selected='true'] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--ink);
  }
  .file {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .count {
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--danger);
    color: var(--on-accent);
    font-size: 0.7rem;
  }
</style>
