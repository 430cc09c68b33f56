<script lang="ts" generics="Value extends string">
  import { capitalise } from '../../shared/text/prose';

  interface Props {
    legend: string;
    values: readonly Value[];
    chosen: Value;
    onchoose: (value: Value) => void;
  }

  const { legend, values, chosen, onchoose }: Props = $props();
</script>

<fieldset>
  <legend class="caption">{legend}</legend>
  <div class="row">
    {#each values as value (value)}
      <label class="button">
        <input
          type="radio"
          name={legend}
          checked={value === chosen}
          onchange={() => onchoose(value)}
        />
        {capitalise(value)}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: var(--space-1);
    padding: 0;
  }
  label {
    position: relative;
    flex: 1;
  }
  input {
    position: absolute;
    inset: 0;
    margin: 0;
    border-radius: var(--radius);
    appearance: none;
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }
  @media (max-width: 599px) {
    label {
      padding-inline: var(--space-1);
    }
    .row {
      gap: var(--space-1);
    }
  }
</style>
