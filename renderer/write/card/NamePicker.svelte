<script lang="ts">
  import { capitalise } from '../../../shared/util/text/prose';
  import { getCard } from './card-state.svelte';
  import Picker, { type PickerOption, type PickerProps } from './Picker.svelte';

  interface Props extends Partial<PickerProps> {
    /** A `ValueRole`, or the kind of a rule's slot. Without one, there are no names to offer. */
    kind: string | undefined;
    /** Whether a new item would exist nowhere, unless it is declared. */
    declares?: boolean;
    /** Limits the items on offer to those with this key of `Outline.itemsThatCan`. */
    ability?: string;
    onname: (name: string) => void;
    /** Given if the link may lead to no page, and so end the game. */
    onend?: false | (() => void);
  }

  const END = { value: 'The end' };

  const { kind, declares, ability, onname, onend, ...rest }: Props = $props();
  const card = getCard();
  const isPage = $derived(kind === 'link' || kind === 'vertex');
  const isCounter = $derived(kind === 'variable' && !card.editing.names.outline?.twine);
  const noun = $derived(isPage ? card.noun : isCounter ? 'counter' : (kind ?? 'word'));
  const names = $derived.by(() => {
    const { outline, vertices } = card.editing.names;
    if (isPage || !outline) return vertices;
    const counter = [
      ...new Set([...outline.variables, ...outline.counters, ...outline.heroValues]),
    ];
    const variable = outline.twine?.codeWords.filter((word) => word.startsWith('$'));
    return { item: outline.items, verb: outline.verbs, counter, variable }[noun] ?? [];
  });

  const fitting = $derived(card.editing.names.outline?.itemsThatCan[ability ?? ''] ?? names);

  function newLabel(typed: string): string | false {
    if (typed === '') return isPage && `A new ${noun}`;
    return names.includes(typed) ? typed : `New ${noun} “${typed}”`;
  }

  async function pick({ value, isNew }: PickerOption): Promise<void> {
    if (isNew && isPage) {
      const added = await card.apply(() => ({ type: 'add-page', name: value || undefined }));
      if (added) onname(added.page ?? value);
      return;
    }
    if (isNew && declares && kind === 'item' && !card.get(['$items', value]))
      void card.set(['$items', value], {});
    onname(value);
  }
</script>

<Picker
  label={capitalise(noun)}
  {...rest}
  options={[...fitting.map((value) => ({ value })), ...(onend ? [END] : [])]}
  {newLabel}
  onpick={(option) => (onend && option === END ? onend() : pick(option))}
/>
