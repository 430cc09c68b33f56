<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import Minimize from '@lucide/svelte/icons/minimize-2';
  import { onDestroy, tick, untrack } from 'svelte';
  import type { Point } from '../../../shared/util/geometry';
  import IconButton from '../../common/IconButton.svelte';
  import { Camera } from '../../common/viewport/camera.svelte';
  import Viewport from '../../common/viewport/Viewport.svelte';
  import { zoomTools } from '../../common/viewport/zoom-tools';
  import { request } from '../../state/bridge';
  import type { EditorController } from '../editor/editing.svelte';
  import NodeDetails from './NodeDetails.svelte';
  import Drawer from './Drawer.svelte';
  import { exportSvg } from './drawing/export-svg';
  import { withLightPaint } from './drawing/shape';
  import { Framing, nodeAt } from './framing';
  import { LayoutRunner } from './layout/layout-runner';
  import LayoutWorker from './layout/worker?worker';
  import GraphLegend from './GraphLegend.svelte';
  import Picture from './Picture.svelte';
  import Placeholder from './Placeholder.svelte';
  import { holds, Scenes } from './scenes.svelte';
  import NodeSearch from './NodeSearch.svelte';
  import { captionOf } from './drawing/legend';

  const { editing, onplay }: { editing: EditorController; onplay: (vertex: string) => void } =
    $props();

  const id = $props.id();
  const scenes = new Scenes(
    (focus) => request('graph', focus),
    new LayoutRunner(() => new LayoutWorker()),
  );
  const scene = $derived(scenes.scene);
  const camera = new Camera(() => {
    const { width = 1, height = 1 } = scene?.layout ?? {};
    return { left: 0, top: 0, right: width, bottom: height };
  });
  const framing = new Framing(camera);

  const storyVersion = $derived(editing.writing.analysis?.version ?? 0);
  /** The cursor's vertex, or the node picked since the cursor last moved. */
  let current = $derived(editing.vertex);
  let drawer: 'details' | 'legend' | null = $state(null);
  let pane: HTMLElement;
  const node = $derived(scene?.graph.nodes.find(({ name }) => name === current));
  const isMissing = $derived(node?.marks.includes('missing') ?? false);

  function select(name: string): void {
    // A node must stay under the pointer when its text opens.
    camera.isSteered = true;
    current = name;
    drawer = 'details';
    if (!isMissing) editing.goToVertex(name);
  }

  const onhome = (): void => framing.goTo(current);

  function onpick(point: Point): void {
    const name = scene && nodeAt(scene, point);
    if (name === null) drawer = null;
    else select(name);
  }

  /** The button that was pressed goes with its node, which would end a walk by keyboard at one step. */
  async function visit(name: string): Promise<void> {
    select(name);
    framing.goTo(name);
    await tick();
    keepFocus('drawer');
  }

  /** For a control that is about to go, and would take the keyboard's place with it. */
  function keepFocus(on: 'drawer' | 'graph' = 'graph'): void {
    pane
      .querySelector<HTMLElement>(on === 'graph' ? '[role=application]' : '[data-drawer]')
      ?.focus();
  }

  function close(): void {
    keepFocus();
    drawer = null;
  }

  function oncreate(name: string): void {
    void editing.create(name);
  }

  function toggleSize(): void {
    if (editing.isOnCanvas) void editing.show('text');
    else void editing.show('canvas');
    camera.fit();
  }

  function save(): void {
    const svg = scene && withLightPaint((paint) => exportSvg(scene, paint));
    if (svg) void request('exportGraph', svg);
  }

  let drawnVersion: number | null = null;
  $effect(() => {
    const [latest, wanted] = [storyVersion, current];
    untrack(() => {
      const isShown = wanted === null || (scene !== null && holds(scene.graph, wanted));
      // A request still under way may be for a neighbourhood that the cursor has left again.
      if (latest !== drawnVersion || !isShown || scenes.status === 'busy') {
        void scenes.refresh(wanted);
      }
      drawnVersion = latest;
    });
  });

  // A missing name that was picked goes when its link is mended, and the cursor has not moved.
  $effect(() => {
    if (scenes.status === 'ready' && !node) current = editing.vertex;
  });

  $effect(() => {
    const view = { scene, current, width: camera.width, height: camera.height };
    untrack(() => framing.follow(view));
  });

  onDestroy(() => scenes.close());
</script>

<div class="frame pane" bind:this={pane}>
  <div class="tools">
    <NodeSearch names={editing.names.vertices} noun={scene?.graph.noun ?? 'page'} onfind={visit} />
    {#each zoomTools(camera, 'graph') as tool (tool.label)}
      <IconButton {...tool} disabled={!scene} />
    {/each}
    <IconButton icon={Download} label="Export as SVG" disabled={!scene} onclick={save} />
    <IconButton
      named
      icon={editing.isOnCanvas ? Minimize : Maximize}
      label={editing.isOnCanvas ? 'Show the text' : 'Fill the window'}
      onclick={toggleSize}
    />
  </div>
  <div class="parts pane">
    {#if scene}
      <div class="pane">
        <Viewport {camera} name="Graph" describedBy={id} {onpick} {onhome}>
          <Picture {scene} {current} />
        </Viewport>
        <div class="foot inline small soft">
          <p class="grow clipped" {id}>{captionOf(scene.graph)}</p>
          {#if scenes.status === 'busy'}<span class="busy">Redrawing…</span>{/if}
          <button
            aria-expanded={drawer === 'legend'}
            onclick={() => (drawer = drawer === 'legend' ? null : 'legend')}
          >
            Legend
          </button>
        </div>
      </div>
      {#if drawer === 'legend'}
        <Drawer title="Legend" onclose={close}><GraphLegend graph={scene.graph} /></Drawer>
      {:else if drawer === 'details'}
        <!-- It stays open with no node, or the graph would jump whenever a name is retyped. -->
        <Drawer title={current ?? 'Nothing selected'} onclose={close}>
          {#snippet action()}
            {#if node}
              <button class="button act" onclick={() => (isMissing ? oncreate : onplay)(node.name)}>
                {isMissing ? `Create this ${scene.graph.noun}` : 'Play from here'}
              </button>
            {/if}
          {/snippet}
          {#if node}
            <NodeDetails
              {node}
              {oncreate}
              onvisit={visit}
              onrefocus={isMissing || node.name === scene.graph.focus
                ? undefined
                : () => {
                    keepFocus('drawer');
                    void scenes.refocus(node.name);
                  }}
            />
          {:else if scenes.status !== 'busy'}
            <p class="soft">Click a {scene.graph.noun} to read it here.</p>
          {/if}
        </Drawer>
      {/if}
    {:else}
      <Placeholder status={scenes.status} onretry={() => void scenes.refresh(current)} />
    {/if}
  </div>
</div>

<style>
  .frame {
    container-type: size;
  }

  .tools {
    display: flex;
    align-items: center;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  @container (min-aspect-ratio: 3/2) and (min-width: 34rem) {
    .parts {
      flex-direction: row;
    }
  }

  .foot {
    gap: var(--space-3);
    padding-inline: var(--space-3);
    border-top: 1px solid var(--line);
    white-space: nowrap;
  }

  .foot button {
    min-height: 1.5rem;
    outline-offset: -2px;
    text-decoration: underline;
  }

  .act {
    min-height: 1.75rem;
    padding-block: 0;
  }

  /* Most layouts are done before it shows. */
  .busy {
    animation: appear 0s 400ms backwards;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
