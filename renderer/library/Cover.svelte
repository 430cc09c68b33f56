<!-- Patterned paper with the title's initial on a label. A title always gives the same cover. -->
<script lang="ts">
  import { hashOf } from '../../shared/util/text/hash';

  /** Brick, ochre, moss, teal, slate and plum. Each theme softens them with its own paper. */
  const COLOURS = ['#93341f', '#a06a0c', '#46622f', '#17625f', '#2f4a78', '#69335c'];
  /** Each is a tile drawn in `--tint` over the cover's colour. */
  const PATTERNS = [
    'repeating-linear-gradient(135deg, var(--tint) 0 7px, transparent 7.5px 17.5px, var(--tint) 18px)',
    'repeating-radial-gradient(circle, transparent 0 11px, var(--tint) 12px 15px, transparent 16px)',
    'repeating-conic-gradient(var(--tint) 0 7deg, transparent 7.5deg 14.5deg, var(--tint) 15deg)',
    'repeating-conic-gradient(from 45deg, var(--tint) 0 25%, transparent 0 50%) 50% / 2rem 2rem',
    'radial-gradient(var(--tint) 4px, transparent 5px) 50% / 1.25rem 1.25rem',
    'radial-gradient(circle at 50% 0, transparent 13px, var(--tint) 14px 16px, transparent 17px) 50% 0 / 2rem 1.2rem',
    'conic-gradient(from 150deg at 50% 0, var(--tint) 60deg, transparent 0) 50% 0 / 2rem 1.75rem',
  ];

  const { title }: { title: string } = $props();
  const hash = $derived(hashOf(title));
  // The initial keeps its accents or vowel signs. "The Night Ferry" is filed under N.
  const initial = $derived(/[\p{L}\p{N}]\p{M}*/u.exec(title.replace(/^(the|an?) /i, ''))?.[0]);
</script>

<div
  aria-hidden="true"
  data-initial={initial ?? '§'}
  style:--colour={COLOURS[hash % COLOURS.length]}
  style:background="{PATTERNS[hash % PATTERNS.length]}, var(--ground)"
></div>

<style>
  div {
    --ground: color-mix(in oklab, var(--colour) 78%, var(--paper));
    --tint: color-mix(in oklab, var(--colour) 58%, var(--paper));
    display: grid;
    height: 100%;
    place-items: center;
  }
  div::after {
    content: attr(data-initial);
    width: 4rem;
    border-radius: 50%;
    background: var(--paper);
    box-shadow: 0 0 0 5px var(--ground);
    outline: 1px solid var(--colour);
    outline-offset: -5px;
    color: color-mix(in oklab, var(--colour) 45%, var(--ink));
    font: 600 2rem / 4rem var(--font-serif);
    text-align: center;
    text-transform: uppercase;
  }
</style>
