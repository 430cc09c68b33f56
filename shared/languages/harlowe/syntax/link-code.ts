import { linkBetween } from '../../twine/links';
import type { HarloweExpression, Script } from './tree';

/** The macro that a link stands for, if its target has a variable or a macro in it. */
export function linkAsCall(
  source: string,
  parse: (text: string) => Script,
): HarloweExpression | string {
  const { label, target } = linkBetween(source, 0, source.length - 2);
  const [only, ...more] = parse(target);
  const isLone = typeof only === 'object' && only.type === 'code' && more.length === 0;
  const name = isLone ? only.expression : ({ type: 'literal', value: target } as const);
  const words = { type: 'literal', value: label } as const;
  if (typeof name === 'string') return name;
  return { type: 'call', name: '[[', written: '[[', args: [words, name] };
}
