<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte';
  import { Camera } from '../../play/map/camera.svelte';
  import type { Point } from '../../play/map/geometry';
  import Viewport from '../../play/map/Viewport.svelte';
  import Details from './Details.svelte';
  import Drawer from './Drawer.svelte';
  import { exportSvg } from './drawing/export-svg';
  import { withLightPaint } from './drawing/light-paint';
  import { Framing } from './framing';
  import { Layouts } from './layout/layouts';
  import LayoutWorker from './layout/worker?worker';
  import Legend from './Legend.svelte';
  import { nodeAt } from './locate';
  import Picture from './Picture.svelte';
  import Placeholder from './Placeholder.svelte';
  import { holds, Scenes, type FetchGraph } from './scenes.svelte';
  import { summaryOf } from './summary';
  import Toolbar from './Toolbar.svelte';

  interface Props {
    /** Changes whenever the story or its diagnostics do. */
    version: number;
    fetchGraph: FetchGraph;
    names: readonly string[];
    /** The vertex that the editor's cursor is in. */
    cursor: string | null;
    onselect: (vertex: string) => void;
    onplay: (vertex: string) => void;
    oncreate: (name: string) => void;
    onexport: (svg: string) => void;
  }

  const { version, fetchGraph, names, cursor, onselect, onplay, oncreate, onexport }: Props =
    $props();

  const id = $props.id();
  const scenes = new Scenes((focus) => fetchGraph(focus), new Layouts(() => new LayoutWorker()));
  const scene = $derived(scenes.scene);
  const camera = new Camera(() => {
    const { width = 1, height = 1 } = scene?.layout ?? {};
    return { left: 0, top: 0, right: width, bottom: height };
  });
  const framing = new Framing(camera);

  // A prop may be signalled without changing, which a derived value does not pass on.
  const storyVersion = $derived(version);
  const cursorName = $derived(cursor);
  /** The cursor's vertex, or the node picked since the cursor last moved. */
  let current = $derived(cursorName);
  let drawer: 'details' | 'legend' | null = $state(null);
  let pane: HTMLElement;
  const node = $derived(scene?.graph.nodes.find(({ name }) => name === current));
  const isMissing = $derived(node?.marks.includes('missing') ?? false);

  function select(name: string): void {
    current = name;
    drawer = 'details';
    if (!isMissing) onselect(name);
  }

  /** The editor takes the focus when it moves, which would end a walk by keyboard at one step. */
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

  function save(): void {
    if (scene) onexport(withLightPaint((paint) => exportSvg(scene, paint)));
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
    if (scenes.status === 'ready' && !node) current = cursorName;
  });

  $effect(() => {
    const view = { scene, current, width: camera.width, height: camera.height };
    untrack(() => framing.follow(view));
  });

  onDestroy(() => scenes.close());
</script>

<div class="pane" bind:this={pane}>
  <Toolbar
    {camera}
    {names}
    noun={scene?.graph.noun ?? 'page'}
    disabled={!scene}
    onfind={visit}
    onexport={save}
  />
  <div class="parts">
    {#if scene}
      <div class="graph">
        <Viewport
          {camera}
          name="Graph"
          describedBy={id}
          onpick={(point: Point) => {
            const name = nodeAt(scene, point);
            if (name === null) drawer = null;
            else select(name);
          }}
          onhome={() => framing.goTo(current)}
        >
          <Picture {scene} {current} />
        </Viewport>
        <div class="foot soft">
          <p {id}>{summaryOf(scene.graph)}</p>
          {#if scenes.status === 'busy'}<span class="busy">Redrawing…</span>{/if}
          <button
            type="button"
            aria-expanded={drawer === 'legend'}
            onclick={() => (drawer = drawer === 'legend' ? null : 'legend')}
          >
            Legend
          </button>
        </div>
      </div>
      {#if drawer === 'legend'}
        <Drawer title="Legend" onclose={close}><Legend graph={scene.graph} /></Drawer>
      {:else if drawer === 'details'}
        <!-- It stays open with no node, or the graph would jump whenever a name is retyped. -->
        <Drawer title={current ?? 'Nothing selected'} onclose={close}>
          {#snippet action()}
            {#if node}
              <button
                type="button"
                class="button act"
                onclick={() => (isMissing ? oncreate : onplay)(node.name)}
              >
                {isMissing ? `Create this ${scene.graph.noun}` : 'Play from here'}
              </button>
            {/if}
          {/snippet}
          {#if node}
            <Details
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
  .pane {
    display: flex;
    flex: 1;
    flex-direction: column;
    width: 100%;
    height: 100%;
    min-height: 0;
    container-type: size;
    background: var(--paper);
  }

  .parts,
  .graph {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  @container (min-aspect-ratio: 3/2) and (min-width: 34rem) {
    .parts {
      flex-direction: row;
    }
  }

  .foot {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding-inline: var(--space-3);
    border-top: 1px solid var(--line);
    font-size: var(--text-small);
    white-space: nowrap;
  }

  .foot p {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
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
