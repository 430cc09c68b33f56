<script lang="ts">
  import type { Picture } from '../../../shared/story/pictures';
  import { plainText, type Markup, type MarkupPart } from '../../../shared/util/text/markup';
  import { directionOf } from '../../../shared/util/text/prose';
  import { inkedWith } from './ink';
  import PictureView from './PictureView.svelte';

  interface Props {
    part: MarkupPart;
    pictures?: ReadonlyMap<string, Picture>;
    /** Gives what a click on a link does, if it can still be taken. */
    actionOf?: (link: MarkupPart) => (() => void) | undefined;
  }

  const { part, pictures, actionOf }: Props = $props();

  const ELEMENTS = {
    paragraph: 'p',
    heading: 'h2',
    subheading: 'h2',
    quote: 'blockquote',
    list: 'ul',
    item: 'li',
    marker: 'span',
    emphasis: 'em',
    strong: 'strong',
    underline: 'u',
    strike: 's',
    superscript: 'sup',
    subscript: 'sub',
    highlight: 'span',
    match: 'mark',
  } as const;

  const isA =
    (type: MarkupPart['type']) =>
    (markup: Markup): boolean =>
      typeof markup !== 'string' && markup.type === type;
  /** A picture with a paragraph to itself. */
  const isPlate = ({ type, children }: MarkupPart): boolean =>
    type === 'paragraph' && children.every(isA('picture'));
</script>

{#snippet drawChildren({ children }: MarkupPart)}
  {#each children as child, at (at)}{@render draw(child)}{/each}
{/snippet}

{#snippet draw(markup: Markup, dir?: 'ltr' | 'rtl')}
  {#if typeof markup === 'string'}
    {markup}
  {:else if markup.type === 'rule'}
    <hr />
  {:else if markup.type === 'link'}
    {const onclick = $derived(actionOf?.(markup))}
    {#if onclick}
      <!-- svelte-ignore a11y_click_events_have_key_events (its key and its button serve the keyboard) -->
      <span class="link" role="link" tabindex="-1" {onclick}>{@render drawChildren(markup)}</span>
    {:else}
      {@render drawChildren(markup)}
    {/if}
  {:else if markup.type === 'colour'}
    <span {@attach inkedWith(markup.name)}>{@render drawChildren(markup)}</span>
  {:else if markup.type === 'picture'}
    <PictureView
      picture={pictures?.get(markup.name ?? '')}
      description={plainText(markup)}
      isFound={markup.children.some(isA('match'))}
    >
      {@render drawChildren(markup)}
    </PictureView>
  {:else}
    <svelte:element
      this={ELEMENTS[markup.type]}
      class={[markup.type, { plate: isPlate(markup) }]}
      {dir}
    >
      {@render drawChildren(markup)}
    </svelte:element>
  {/if}
{/snippet}

{@render draw(part, directionOf(plainText(part)))}

<style>
  .paragraph,
  .heading,
  .subheading {
    white-space: pre-line;
  }
  .heading,
  .subheading {
    font-size: 1.1em;
    font-weight: 600;
    line-height: 1.4;
  }
  .heading {
    font-size: 1.35em;
  }
  .plate {
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: 0.25em 0;
  }
  .link {
    text-decoration: underline 1px;
    text-underline-offset: 0.18em;
    cursor: pointer;
  }
  .link:hover {
    text-decoration-thickness: 2px;
  }
  .strong {
    font-weight: 650;
  }
  .highlight {
    background: var(--highlight);
    color: var(--ink);
  }
  .superscript,
  .subscript {
    line-height: 0;
  }
  .emphasis .emphasis {
    font-style: normal;
  }
  .quote {
    display: grid;
    gap: 0.65em;
    padding-inline: 1em;
    border-inline-start: 3px solid var(--line);
  }
  /* The markers have a column of their own, as wide as the widest. */
  .list {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.15em 0.5em;
    padding-inline-start: 0.5em;
  }
  .item {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
  }
  .item > :not(.marker) {
    grid-column: 2;
  }
  .marker {
    text-align: end;
    white-space: nowrap;
  }
  hr {
    width: 30%;
    margin: 0 auto 1.3em;
    padding-top: 0.65em;
    border: 0;
    border-bottom: 1px solid var(--ink-soft);
    opacity: 0.5;
  }
</style>
