<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  // A field that hands over each valid value as it is typed, so that closing the window loses nothing.

  type Props = Omit<HTMLInputAttributes, 'value'> & { value: string | number | null };

  let { value = $bindable(), ...attributes }: Props = $props();

  function show(field: HTMLInputElement): void {
    const text = String(value ?? '');
    if (field !== document.activeElement) field.value = text;
  }

  function take(field: HTMLInputElement): void {
    const number = field.value === '' ? null : +field.value;
    if (field.validity.valid) value = field.type === 'number' ? number : field.value;
    else if (!field.validity.valueMissing) field.reportValidity();
  }
</script>

<input
  class="field"
  {...attributes}
  {@attach show}
  oninput={({ currentTarget }) => take(currentTarget)}
  onblur={({ currentTarget }) => currentTarget.validity.valid || show(currentTarget)}
/>

<style>
  [type='number'] {
    width: 5.5rem;
  }
  input:invalid {
    outline-color: var(--danger);
  }
</style>
