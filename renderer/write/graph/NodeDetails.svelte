<!-- A node's text and links. Its names are buttons, so the keyboard can walk the graph. -->
<script lang="ts">
  import { countOf, spokenName } from '../../../shared/util/text/prose';
  import type { GraphLink, GraphNode } from '../../../shared/edit/graph/graph';
  import { MARKS } from './drawing/draw-node';

  interface Props {
    node: GraphNode;
    onvisit: (name: string) => void;
    oncreate: (name: string) => void;
    /** Left out when the graph is already centred on the node. */
    onrefocus?: () => void;
  }

  const { node, onvisit, oncreate, onrefocus }: Props = $props();

  const paragraphs = $derived(node.text.split(/\n\s*\n/).filter(Boolean));

  /** A label that was only made from the name would say it twice. */
  function labelOf({ label, to }: GraphLink): string {
    return label === null || spokenName(label) === spokenName(to ?? '') ? '' : label;
  }
</script>

{#snippet visit(name: string)}
  <button class="link" onclick={() => onvisit(name)}>{name}</button>
{/snippet}

<div class="stack">
  {#each node.marks as mark (mark)}
    <p>
      <b style:color="var(--{MARKS[mark].colour})">{MARKS[mark].word}.</b>
      {MARKS[mark].meaning}.
    </p>
  {/each}
  {#if node.beyond > 0 && onrefocus}
    <p>
      <button class="link" onclick={onrefocus}>Show what lies beyond</button>
      <span class="soft">({countOf(node.beyond, 'more neighbour')})</span>
    </p>
  {/if}
  {#each paragraphs as paragraph, index (index)}
    <p class="prose" dir="auto">{paragraph}</p>
  {/each}
  {#each node.happenings as happening, index (index)}
    <p class="soft">{happening}</p>
  {/each}
  {#each node.problems as problem, index (index)}
    <p class="problem">{problem}</p>
  {/each}

  {#if node.links.length > 0}
    <ul class="stack" aria-label="Links">
      {#each node.links as link, index (index)}
        <li class="inline">
          <kbd>{link.way}</kbd>
          <span>
            {labelOf(link)} →
            {#if link.to === null}
              {link.isBroken ? 'cannot be read' : 'the game ends'}
            {:else if link.isBroken}
              {link.to}, missing:
              <button
                class="link"
                aria-label="Create {link.to}"
                onclick={() => oncreate(link.to ?? '')}
              >
                create
              </button>
            {:else}
              {@render visit(link.to)}
            {/if}
            {#if link.isFallback}<i class="warning-ink">otherwise</i>{/if}
            {#if link.condition !== null}<i class="warning-ink">if {link.condition}</i>{/if}
            {#if link.effects.length > 0}<span class="soft">
                then {link.effects.join(', ')}
              </span>{/if}
            {#if link.isIntended}<i class="soft">(its trap is meant)</i>{/if}
          </span>
        </li>
      {/each}
    </ul>
  {/if}
  {#if node.linkCount > node.links.length}
    <p class="soft">And {countOf(node.linkCount - node.links.length, 'more link')}.</p>
  {/if}

  {#if node.sources.length > 0}
    <p class="row">
      <span class="soft">Linked from</span>
      {#each node.sources as source (source)}{@render visit(source)}{/each}
      {#if node.sourceCount > node.sources.length}
        <span class="soft">
          and {(node.sourceCount - node.sources.length).toLocaleString('en')} more
        </span>
      {/if}
    </p>
  {/if}
</div>

<style>
  .prose {
    font: var(--text-normal) / 1.5 var(--story-font);
  }

  .problem {
    padding-left: var(--space-2);
    border-left: 3px solid var(--warning);
  }

  li {
    align-items: baseline;
  }

  kbd {
    max-width: 50%;
    overflow: hidden;
    white-space: nowrap;
  }
</style>
