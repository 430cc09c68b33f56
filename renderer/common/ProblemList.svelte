<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Diagnostic } from '../../shared/story/diagnostics';
  import { countOf } from '../../shared/util/text/prose';

  interface Props {
    problems: readonly Diagnostic[];
    /** How many there are, if more than were given. */
    total?: number;
    /** Whether to name a problem's page, for an author who is not looking at the text's lines. */
    isByPage?: boolean;
    /** Buttons for one problem. */
    actions?: Snippet<[Diagnostic]>;
  }

  const INKS = { error: 'danger-ink', warning: 'warning-ink', note: null };
  const MOST_SHOWN = 300;

  const { problems, total = problems.length, isByPage, actions }: Props = $props();
  const shown = $derived(problems.slice(0, MOST_SHOWN));
</script>

<ul>
  {#each shown as problem, at (at)}
    <li class="inline">
      <div class="grow">
        <p class="small soft">
          <strong class={INKS[problem.severity]}>
            {problem.severity}
          </strong>
          {(isByPage ? problem.vertex : null) ??
            problem.file + (problem.line === null ? '' : `, line ${problem.line}`)}
        </p>
        <p>{problem.message}</p>
      </div>
      {@render actions?.(problem)}
    </li>
  {/each}
</ul>
{#if total > shown.length}<p class="soft">
    And {countOf(total - shown.length, 'more problem')}.
  </p>{/if}

<style>
  li {
    padding: var(--space-3) 0;
    border-top: 1px solid var(--line);
  }
  strong {
    margin-right: var(--space-1);
    text-transform: capitalize;
  }
</style>
