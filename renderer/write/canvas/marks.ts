import type { GraphNode, NodeMark, StoryGraph } from '../../../shared/edit/graph/graph';
import { countOf, quoted } from '../../../shared/util/text/prose';

/** `ink` names a colour of tokens.css. */
export const MARKS = {
  start: { word: 'Start', meaning: 'Play begins here', ink: 'accent' },
  win: { word: 'Win', meaning: 'An ending that wins', ink: 'good' },
  lose: { word: 'Lose', meaning: 'An ending that loses', ink: 'ink' },
  ending: { word: 'Ending', meaning: 'The story can end here', ink: 'ink' },
  unsure: {
    word: 'Not known',
    meaning: 'Its macros are not run, and may lead on',
    ink: 'ink-soft',
  },
  monster: { word: 'Monster', meaning: 'There is a fight here', ink: 'ink' },
  unwritten: { word: 'Unwritten', meaning: 'Nothing to read yet', ink: 'ink-soft' },
  unreachable: { word: 'Unreachable', meaning: 'No player can get here', ink: 'warning' },
  trap: { word: 'Trap', meaning: 'A move here can ruin the game', ink: 'danger' },
  error: { word: 'Error', meaning: 'Its code fails in play', ink: 'danger' },
  missing: { word: 'Missing', meaning: 'Linked to, but not there', ink: 'danger' },
  empty: { word: 'Empty', meaning: 'Room for a scene on the map', ink: 'ink-soft' },
} as const satisfies Record<NodeMark, unknown>;

/** Whether a node stands for a page that could be added, and not for one that the story has. */
export function isPlaceholder({ marks }: GraphNode): boolean {
  return marks.includes('missing') || marks.includes('empty');
}

export function isEndingNode({ marks }: GraphNode): boolean {
  return marks.some((mark) => mark === 'win' || mark === 'lose' || mark === 'ending');
}

/** A node's name and marks, as a screen reader says them. */
export function spokenNode({ name, marks }: GraphNode): string {
  return [name.trim(), ...marks.map((mark) => MARKS[mark].word)].join(', ');
}

/** How much of the story the graph has. */
export function captionOf({ nodes, noun, vertexCount, focus }: StoryGraph): string {
  const all = countOf(vertexCount, noun);
  if (focus === null) return all;
  const shown = nodes.filter((node) => !isPlaceholder(node)).length.toLocaleString('en');
  return `Showing ${shown} of ${all}, around ${quoted(focus)}`;
}
