<script lang="ts">
  import { endingLine } from '../../shared/engine/game/ending-line';
  import { listedChoices } from '../../shared/play/transcript/listed-choices';
  import type { ReaderState } from '../state/reading.svelte';

  const { reading }: { reading: ReaderState } = $props();

  // A screen reader hears what is new, and not the command that its user has just typed.
  const news = $derived.by(() => {
    const { turns, view } = reading.latest;
    const paragraphs = turns.flatMap((turn) =>
      turn.index < reading.firstNew ? [] : turn.paragraphs,
    );
    const choices = paragraphs.some(({ kind }) => kind === 'story') ? listedChoices(view) : [];
    const offers = choices.map(
      ({ key, label, why }) =>
        `${reading.hasCommandBox ? `${key}: ` : ''}${label}.${why ? ` Locked: ${why}` : ''}`,
    );
    const texts = paragraphs.map(({ text }) => text);
    return [...texts, ...offers, endingLine(view) ?? ''].join('\n').trim();
  });
</script>

<div class="unseen" aria-live="polite">
  <!-- A fresh element, so that the same answer twice is heard twice. -->
  {#key reading.latest}<p>{news}</p>{/key}
</div>
