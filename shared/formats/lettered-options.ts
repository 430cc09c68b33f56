import { choicesOf, letterAt } from '../story/labels';
import { NONE, Vertex } from '../story/story';

export const MOST_LETTERS = 26;

export function labelsOf(vertex: Readonly<Vertex>): string[] {
  return choicesOf(vertex).map(({ label }) => label);
}

/** The labels that links to these names get from a text, when they have none of their own. */
export function labelsFrom(text: string, targets: readonly string[]): string[] {
  const vertex = new Vertex(0, '', text);
  const plain = { to: 0, verb: null, label: null, condition: null, effects: NONE };
  vertex.adjacent = targets.map((target) => ({ ...plain, target }));
  return labelsOf(vertex);
}

export function areSame(some: readonly string[], others: readonly string[]): boolean {
  return some.length === others.length && some.every((one, at) => one === others[at]);
}

/** A text with its choices listed after it. `opener` is the bracket of `(a)`. */
export function withOptions(
  text: string,
  labels: readonly string[],
  gap = '\n\n',
  opener = '',
): string {
  const options = labels.map((label, at) => `${opener}${letterAt(at) ?? ''}) ${label}`);
  return [text, ...options].filter(Boolean).join(gap);
}

/** Undoes `withOptions`, and leaves any other text alone. */
export function withoutOptions(text: string, labels: readonly string[]): string {
  const options = withOptions('', labels);
  if (text === options) return '';
  return text.endsWith(`\n\n${options}`) ? text.slice(0, -options.length - 2) : text;
}
