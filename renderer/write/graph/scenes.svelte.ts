import type { StoryGraph } from '../../../shared/edit/graph/graph';
import type { GraphScene } from './drawing/draw-graph';
import type { LayoutRunner } from './layout/layout-runner';
import { planOf } from './layout/plan';

export type FetchGraph = (focus: string | null) => Promise<StoryGraph | undefined>;

export function holds({ nodes }: StoryGraph, name: string | null): boolean {
  return nodes.some((node) => node.name === name);
}

/** Fetches graphs and has them laid out. The last scene stays up until the next is ready. */
export class Scenes {
  scene: GraphScene | null = $state.raw(null);
  status: 'busy' | 'ready' | 'empty' | 'failed' = $state('busy');
  private focus: string | null = null;
  private request = 0;

  constructor(
    private readonly fetchGraph: FetchGraph,
    private readonly layouts: LayoutRunner,
  ) {}

  /** Keeps to the same neighbourhood, as long as that holds `wanted`. */
  async refresh(wanted: string | null): Promise<void> {
    this.focus ??= wanted;
    const request = ++this.request;
    const isStale = (): boolean => request !== this.request;
    this.status = 'busy';
    try {
      const found = await this.find(wanted);
      if (isStale()) return;
      if (!found) {
        this.scene = null;
        this.status = 'empty';
        return;
      }
      this.focus = found.focus;
      const { graph, plan } = planOf(found);
      const layout = await this.layouts.of(plan);
      if (isStale() || !layout) return;
      this.scene = { graph, layout };
      this.status = 'ready';
    } catch {
      if (isStale()) return;
      this.scene = null;
      this.status = 'failed';
    }
  }

  refocus(name: string): Promise<void> {
    this.focus = name;
    return this.refresh(name);
  }

  close(): void {
    this.request++;
    this.layouts.close();
  }

  private async find(wanted: string | null): Promise<StoryGraph | undefined> {
    const graph = await this.fetchGraph(this.focus);
    if (!graph || graph.focus === null || wanted === null || holds(graph, wanted)) return graph;
    const moved = await this.fetchGraph(wanted);
    // A name that is still being typed has no neighbourhood, and is no reason to jump to the start.
    return moved && holds(moved, wanted) ? moved : graph;
  }
}
