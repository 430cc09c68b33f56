<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import { BUNDLED_SCHEMES } from '../../shared/check/marking/bundled-schemes';
  import { headingOf, numberOf, RULES, type RuleId } from '../../shared/check/marking/rules';
  import type { Scheme } from '../../shared/check/marking/scheme';
  import type { ClassState } from '../../shared/ipc/check';
  import IconButton from '../common/IconButton.svelte';
  import Modal from '../common/Modal.svelte';
  import { request } from '../state/bridge';
  import LiveField from './LiveField.svelte';

  const MOST_FILES = 50;
  const WORDS = { required: true, maxlength: 200, pattern: '.*\\S.*' };
  const POINTS = { required: true, type: 'number', min: 0, max: 1000, step: 'any' };
  const COUNT = { required: true, type: 'number', min: 1, max: 1_000_000 };
  const RULE_IDS = Object.keys(RULES) as RuleId[];

  const { marks, onclose }: { marks: ClassState; onclose: () => void } = $props();
  const { id, scheme: before } = untrack(() => marks);
  let scheme = $state(structuredClone(before));
  const text = $derived(JSON.stringify(scheme));
  const isFull = $derived(scheme.files.length >= MOST_FILES);
  const isChanged = $derived(text !== JSON.stringify(before));
  /** Rules that were turned off, so that turning one on again brings back its numbers. */
  let unused: Scheme['rules'] = [];
  let sent = JSON.stringify(before);

  $effect(() => {
    if (text !== sent) void request('setScheme', { id, text: (sent = text) });
  });

  const namesIn = (list: string): string[] => list.split(',').flatMap((name) => name.trim() || []);
  const addFile = (): number => scheme.files.push({ label: 'Another file', names: [], points: 1 });

  function use(other: Scheme | undefined): void {
    if (other) scheme = structuredClone(other);
  }

  function toggle(rule: RuleId, old: Scheme['rules'][number] | undefined): void {
    if (old) unused = [old, ...unused];
    const next = old ? [] : [unused.find((each) => each.rule === rule) ?? { rule, points: 1 }];
    scheme.rules = [...scheme.rules.filter((each) => each.rule !== rule), ...next];
    scheme.rules.sort((a, b) => RULE_IDS.indexOf(a.rule) - RULE_IDS.indexOf(b.rule));
  }
</script>

<Modal title="Marking scheme" isWide {onclose}>
  <div class="inline">
    <label class="inline grow">
      Name <LiveField {...WORDS} class="field grow" bind:value={scheme.title} />
    </label>
    <span role="status">{marks.students[0] ? `Out of ${marks.students[0].outOf}` : ''}</span>
  </div>
  <div class="row">
    <span class="soft">Start from</span>
    {#each Object.values(BUNDLED_SCHEMES) as bundled (bundled)}
      <button class="button" onclick={() => use(bundled)}>{bundled.title}</button>
    {/each}
    <button class="button" onclick={async () => use(await request('openScheme'))}>A file…</button>
  </div>
  <table class="report-table">
    <thead>
      <tr><th>File to hand in</th><th>Names (* is any text)</th><th colspan="2">Points</th></tr>
    </thead>
    <tbody>
      <!-- Keyed by place, so that the focus stays on the button when its row is removed. -->
      {#each scheme.files as file, at (at)}
        <tr>
          <td><LiveField {...WORDS} aria-label="File {at + 1}" bind:value={file.label} /></td>
          <td>
            <LiveField
              maxlength={200}
              aria-label="Names of {file.label}"
              bind:value={() => file.names.join(', '), (names) => (file.names = namesIn(names))}
            />
            {#if file.format}<p class="small soft">or any story in the {file.format} format</p>{/if}
          </td>
          <td class="action">
            <LiveField {...POINTS} aria-label="Points for {file.label}" bind:value={file.points} />
          </td>
          <td class="action">
            <IconButton
              icon={Trash}
              label="Remove {file.label}"
              onclick={() => scheme.files.splice(at, 1)}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p><button class="button" disabled={isFull} onclick={addFile}>Add a file</button></p>
  <table class="report-table">
    <thead><tr><th style:width="100%">Rule</th><th>Number</th><th>Points</th></tr></thead>
    <tbody>
      {#each RULE_IDS as rule (rule)}
        {const used = $derived(scheme.rules.find((each) => each.rule === rule))}
        {const heading = $derived(headingOf(used ?? { rule }))}
        <tr>
          <td>
            <label class="inline">
              <input type="checkbox" checked={!!used} onchange={() => toggle(rule, used)} />
              {heading}{RULES[rule].scope === 'bonus' ? ' (bonus)' : ''}
            </label>
          </td>
          <td>
            {#if used && RULES[rule].number}
              <LiveField
                {...COUNT}
                aria-label="Number for {heading}"
                bind:value={() => numberOf(used), (number) => (used.number = number)}
              />
            {/if}
          </td>
          <td class="action">
            {#if used}<LiveField
                {...POINTS}
                aria-label="Points for {heading}"
                bind:value={used.points}
              />{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <div class="row">
    <button class="button" aria-disabled={!isChanged} onclick={() => use(before)}>
      Undo my changes
    </button>
    <span class="grow"></span>
    <button class="button" onclick={() => request('saveScheme')}>Save as a file…</button>
    <button class="button primary" onclick={onclose}>Done</button>
  </div>
</Modal>

<style>
  table:first-of-type td {
    vertical-align: top;
  }
  /* A field that takes the focus must not lie under the buttons. */
  table :global(*) {
    scroll-margin-bottom: 5rem;
  }
  td :global(.field:not([type])) {
    width: 100%;
  }
  .row:last-child {
    position: sticky;
    bottom: calc(-1 * var(--space-5));
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
    background: var(--paper);
  }
</style>
