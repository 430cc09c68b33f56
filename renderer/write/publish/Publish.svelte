<!-- Makes a story into a web page, which is shown live beside the controls for its design. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { StoryEdit } from '../../../shared/edit/story-edit';
  import type { DesignHome, PagePreview } from '../../../shared/ipc/publish';
  import type { PublishFindings, PublishSetup } from '../../../shared/ipc/publish';
  import type { StoryDesign } from '../../../shared/story/design';
  import Modal from '../../common/Modal.svelte';
  import { app } from '../../state/app.svelte';
  import { request } from '../../state/bridge';
  import DesignControls from './DesignControls.svelte';
  import Findings from './Findings.svelte';
  import PageFrame from './PageFrame.svelte';

  const ELSEWHERE = 'These settings go into the page, and are remembered on this computer.';
  const HOMES: Record<DesignHome, string> = {
    story: 'These settings also go into the story, as one step that you can undo.',
    'not-editing': `${ELSEWHERE} To put them in the story, publish from the editor.`,
    bundled: `${ELSEWHERE} A bundled story is never changed.`,
    'plain-format': `${ELSEWHERE} This story’s format has no place for them.`,
  };

  /** `edit` changes the story in the editor, if that is where the dialog was opened. */
  const { edit }: { edit?: (edit: StoryEdit) => unknown } = $props();
  let setup = $state.raw<PublishSetup>();
  let design = $state.raw<StoryDesign>({});
  let preview = $state.raw<PagePreview>();
  /** `undefined` while the checker is at work, and `null` if it failed. */
  let findings = $state.raw<PublishFindings | null>();
  let showsOn = $state<'cover' | 'story'>('cover');
  let isBuilding = false;
  let isWriting = false;

  /** Builds one page at a time, so that dragging through colours skips all but the latest. */
  async function change(changed: StoryDesign, screen = showsOn): Promise<void> {
    [design, showsOn] = [changed, screen];
    if (isBuilding) return;
    isBuilding = true;
    preview = (await request('previewPage', changed)) ?? preview;
    isBuilding = false;
    if (design !== changed) await change(design);
  }

  async function start(): Promise<void> {
    setup = await request('startPublishing');
    if (!setup) {
      app.closePanel();
      return;
    }
    void change(setup.design);
    findings = (await request('checkForPublishing')) ?? null;
  }

  async function publish(): Promise<void> {
    if (isWriting) return;
    const [chosen, home] = [design, setup?.home];
    isWriting = true;
    const isWritten = await request('publish', chosen);
    isWriting = false;
    if (!isWritten) return;
    if (home === 'story') await edit?.({ type: 'set-design', design: chosen });
    app.closePanel();
  }

  onMount(() => {
    void start();
    return () => void request('stopPublishing');
  });
</script>

{#if setup}
  <Modal title="Publish" isFull onclose={app.closePanel}>
    <!-- svelte-ignore a11y_autofocus (A preset that had the focus would look as if it were chosen.) -->
    <div class="body" tabindex="-1" autofocus>
      <div class="controls stack spaced scrolls">
        <DesignControls {setup} {design} onchange={change} />
      </div>
      <PageFrame url={preview?.url} bind:showsOn />
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (The keyboard must be able to scroll it.) -->
      <div class="notes small scrolls" role="status" aria-label="Before you publish" tabindex="0">
        {#each preview?.notes ?? [] as note, at (at)}<p class="warning-ink">{note}</p>{/each}
        {#if findings}
          <Findings {...findings} />
        {:else}
          <p>{findings === null ? 'The story could not be checked.' : 'Checking the story…'}</p>
        {/if}
      </div>
      <div class="foot inline">
        <p class="grow small soft">{HOMES[setup.home]}</p>
        <button class="button" onclick={app.closePanel}>Cancel</button>
        <button class="button primary" disabled={findings === undefined} onclick={publish}>
          {findings?.warnings.length ? 'Publish anyway…' : 'Publish…'}
        </button>
      </div>
    </div>
  </Modal>
{/if}

<style>
  .body {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / 17.5rem minmax(0, 1fr);
    gap: var(--space-2) var(--space-4);
    min-height: 0;
    outline: 0;
  }
  /* The padding leaves room for focus rings, which scrolling would otherwise cut off. */
  .controls {
    grid-row: span 2;
    align-content: start;
    margin: calc(-1 * var(--space-1));
    padding: var(--space-1);
  }
  .notes {
    max-height: 22vh;
  }
  .foot {
    grid-column: 1 / -1;
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
