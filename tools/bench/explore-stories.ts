const PAGES = 12;

const page = (index: number): string => `P${index % PAGES}`;
export const FLAGS = Array.from({ length: PAGES }, (_, index) => `f${index}`);

/** A ring of pages, each with a switch of its own. With all twelve on, the first page has a way out. */
export function switchesInJson(): object {
  const pages = FLAGS.map((name, index): [string, object] => [
    page(index),
    {
      text: 'A room with a switch.',
      adjacent: [
        { to: page(index + 1), label: 'Walk on' },
        { to: page(index + 1), label: 'Switch on', if: `not ${name}`, do: [`set ${name}`] },
        { to: page(index + 5), label: 'Switch off', if: name, do: [`clear ${name}`] },
        ...(index === 0 ? [{ to: 'OUT', label: 'Leave', if: FLAGS.join(' and ') }] : []),
      ],
    },
  ]);
  const out = { text: 'You are out.', ending: 'win' };
  return { $story: { start: page(0) }, ...Object.fromEntries(pages), OUT: out };
}

/** The same story in Ink. Each page's text is tagged with its name. */
export function switchesInInk(): string {
  const knots = FLAGS.flatMap((name, index) => [
    `=== ${page(index)}`,
    `A room with a switch. # ${page(index)}`,
    `+ [Walk on] -> ${page(index + 1)}`,
    `+ {not ${name}} [Switch on]\n~ ${name} = true\n-> ${page(index + 1)}`,
    `+ {${name}} [Switch off]\n~ ${name} = false\n-> ${page(index + 5)}`,
    ...(index === 0 ? [`+ {${FLAGS.join(' and ')}} [Leave] -> OUT`] : []),
  ]);
  const variables = FLAGS.map((name) => `VAR ${name} = false`);
  const lines = [...variables, `-> ${page(0)}`, ...knots, '=== OUT\nYou are out. # OUT\n-> END'];
  return lines.join('\n');
}
