import { chances } from '../../../explorer/testing/chances';

const KNOTS = ['a', 'b', 'c', 'd'];
const HELPERS = `
=== function alter(ref x, k) ===
~ x = x + k
=== function raise(ref x) ===
~ alter(x, 1)
=== function over(x, k) ===
{x > k:
  ~ return true
}
~ return false
=== function word(x) ===
{x > 1: big|{small|little}}
=== function seen(-> where) ===
~ return TURNS_SINCE(where) == 0
=== function sum(x) ===
{x <= 0 or x > 4:
  ~ return 0
- else:
  ~ temp rest = sum(x - 1)
  ~ return rest + x
}
=== function sometimes(x) ===
{x < 2:
  ~ return x
}
=== function down(x) ===
{x != 0 and x > -2:{down(x - 1)}}{x == -2:{down(x)}}
=== function tick() ===
~ m++
~ return m`;

/**
 * A small story that mixes a few of ink's features, chosen by the seed. With all of them at once, every
 * value would steer, and no two games would be merged.
 */
export function randomInk(seed: number): string {
  const { between, chance, one, some } = chances(seed, 0x9e3779b1);
  const features =
    'dice seeded lists strings turns calls tunnels threads targets faults temps origins'
      .split(' ')
      .filter((name) => chance(name === 'seeded' ? 8 : 30));
  /** Makes one of the plain things, or of those that the story's features allow. */
  const pick = (plain, extra) =>
    one([...plain, ...features.flatMap((name) => extra[name] ?? [])])();
  const [small, counter] = [() => between(0, 3), () => one(['n', 'm', 'g'])];
  const [knot, item] = [() => one(KNOTS), () => one(['red', 'green', 'blue'])];
  const compare = () => one(['>', '<', '>=', '<=', '==', '!=']);
  let labels = 0;

  const number = () =>
    pick([counter, counter, knot, () => `${counter()} + ${small()}`], {
      dice: [() => 'RANDOM(0, 2)'],
      lists: [() => 'LIST_COUNT(bag)', () => 'LIST_VALUE(hue)'],
      turns: [() => 'TURNS()', () => `TURNS_SINCE(-> ${knot()})`, () => 'CHOICE_COUNT()'],
      calls: [() => `sum(${counter()})`, () => 'tick()'],
      targets: [() => 'READ_COUNT(place)'],
      faults: [() => `6 % ${counter()}`, () => `sometimes(${counter()}) + 1`, () => 's - 1'],
      temps: [() => 't', () => 't'],
    });
  const test = () =>
    pick(
      [
        () => `${number()} ${compare()} ${small()}`,
        () => `${small()} ${compare()} ${number()}`,
        () => one(['flag', 'not flag', `not ${knot()}`, counter()]),
        () => `(${counter()} > ${small()}) ${one(['and', 'or'])} ${one(['flag', knot()])}`,
      ],
      {
        lists: [() => `bag ? ${item()}`, () => `hue == ${item()}`, () => 'LIST_INVERT(bag) ? red'],
        origins: [() => 'LIST_ALL(box) ? cat', () => 'LIST_INVERT(box) ? red'],
        strings: [() => `s == "${one(['x', 'big', 'y1'])}"`, () => 's ? "l"'],
        turns: [() => `seen(-> ${knot()})`, () => 'TURNS() % 2 == 0'],
        calls: [() => `over(${counter()}, ${small()})`],
      },
    );
  const assignment = () =>
    pick(
      [
        () => `${counter()}++`,
        () => `${one(['n', 'm'])} += ${between(1, 2)}`,
        () => 'g--',
        () => `${counter()} = ${chance(70) ? small() : number()}`,
        () => `flag = ${one(['true', 'false', 'not flag', test()])}`,
      ],
      {
        dice: [() => `${counter()} = RANDOM(0, 2)`],
        seeded: [() => `SEED_RANDOM(${one([small(), 'n'])})`],
        lists: [
          () => `bag ${one(['+=', '-='])} ${item()}`,
          () => one(['bag = ()', 'hue++', 'hue = LIST_MAX(bag)']),
          () => (features.includes('dice') ? 'hue = LIST_RANDOM(bag)' : 'bag = LIST_ALL(hue)'),
        ],
        origins: [() => `box = ${one(['red', 'cat', '()', 'pet'])}`, () => 'box = box ^ bag'],
        strings: [() => `s = "${one(['x', 'y{n}', '{word(m)}', '{flag: x|l}', '{x|l}'])}"`],
        calls: [() => `raise(${counter()})`, () => `alter(${counter()}, ${between(-1, 2)})`],
        targets: [() => `place = -> ${knot()}`],
        faults: [() => `s = ${small()}`, () => `m = 2 / ${counter()}`],
        temps: [() => `t = ${number()}`, () => 'raise(t)', () => 't++', () => 't = 1'],
      },
    );
  const divert = () =>
    pick([() => `-> ${knot()}`, () => `-> ${knot()}`, () => `-> ${one([knot(), 'win', 'lose'])}`], {
      targets: [() => '-> place', () => `-> via(-> ${knot()}, ${counter()})`],
      faults: [() => one(['', '->->', '-> DONE'])],
      temps: [() => (features.includes('faults') ? '-> keep(t)' : `-> ${knot()}`)],
    });
  const text = () =>
    pick([() => 'Words.', () => `{${number()}}`, () => `{${test()}: yes|no} <>`, () => '{a|b|c}'], {
      dice: [() => '{~x|y}'],
      calls: [() => `{word(${counter()})}`],
      faults: [() => (chance(10) ? '{down(g)}' : '{m % 2}')],
      origins: [() => '{LIST_ALL(box)}'],
    });
  const sequence = () => {
    const shuffles = features.includes('dice')
      ? ['shuffle', 'shuffle once', 'shuffle stopping']
      : [];
    const entries = some(2, 3, () => `- ${text()}\n${statement(1)}`).join('\n');
    return `{${one(['stopping', 'cycle', 'once', ...shuffles])}:\n${entries}\n}`;
  };
  const statement = (depth = 0, mayCall = true) => {
    const simple = [text, () => `~ ${assignment()}`, () => `~ ${assignment()}`];
    if (depth > 0) return one(simple)();
    const inner = () => statement(1) + (chance(15) ? `\n-> ${one(['win', 'lose'])}` : '');
    const blocks = [
      () => `{${test()}:\n${inner()}\n}`,
      () => `{${test()}:\n${inner()}\n- else:\n${inner()}\n}`,
      () => `{${counter()}:\n- 0:\n${inner()}\n- 2:\n${inner()}\n}`,
      sequence,
    ];
    const tunnels = [() => '-> side ->', () => `-> lend(${counter()}) ->`];
    return pick([...simple, ...simple, ...blocks], { tunnels: mayCall ? tunnels : [] });
  };
  const statements = (most, mayCall = true) =>
    some(0, most, () => statement(0, mayCall)).join('\n');
  const choice = (end) => {
    const label = one([
      '[Go]',
      'Say {n}[.] it',
      `[{${test()}: One|Two}]`,
      `Try {${test()}: {x|y}}`,
    ]);
    const guard = chance(45) ? `{${test()}} ` : '';
    return `${one('*++')} ${chance(15) ? `(l${labels++}) ` : ''}${guard}\\ ${label}\n${statements(2)}\n${end()}`;
  };
  const temporary = () =>
    !features.includes('temps')
      ? ''
      : features.includes('faults') && chance(40)
        ? '{flag:\n~ temp t = 1\n}'
        : `~ temp t = ${one([small(), counter()])}`;
  const weave = (end, mayThread) => {
    const hasGather = chance(40);
    const thread = mayThread && features.includes('threads') && chance(60) ? '<- extra' : '';
    const choices = some(1, 3, () => choice(() => (hasGather && chance(60) ? '' : end())));
    const last = chance(70) ? `+ [Leave] ${end()}` : chance(70) ? '+ ->\n-> lose' : '';
    const gather = hasGather ? `- ${text()}\n${statements(1)}\n${end()}` : '';
    return [thread, statements(1, false), ...choices, last, gather].join('\n');
  };
  const onward = () =>
    one(['->->', '->->', '->->', `->-> ${knot()}`, `-> ${one([knot(), 'win'])}`]);
  return [
    'VAR n = 0\nVAR m = 1\nVAR g = 2\nVAR flag = false\nVAR s = "x"\nVAR place = -> b',
    'LIST hue = (red), green, blue\nVAR bag = (green)\nLIST pet = cat, dog\nVAR box = ()\n-> a',
    ...KNOTS.map(
      (name) => `=== ${name} ===\n${temporary()}\n${statements(2)}\n${weave(divert, true)}`,
    ),
    `=== side ===\n${temporary()}\n${chance(50) ? weave(onward) : `${statements(2, false)}\n->->`}`,
    `=== lend(ref x) ===\n+ [Up]\n~ x++\n+ {x > 1} [Clear]\n~ x = 0\n- ->->`,
    `=== extra ===\n${temporary()}\n${statements(1, false)}\n${choice(divert)}`,
    `=== via(-> to, k) ===\n+ [On] -> to\n+ {k > 1} [Off] -> win`,
    '=== keep(ref t) ===\n+ [Look] {flag: {t}} -> win',
    '=== win ===\nWon. -> END\n=== lose ===\nLost. -> END',
    HELPERS,
  ].join('\n');
}
