import { fairDice } from '../../../engine/game/dice';

const NAMES = ['Start', 'Hall', 'Yard', 'Loft', 'Win', 'Lose'];

/** A small story that uses all that the checker reasons about. Some have endless states. */
export function randomHarlowe(seed) {
  let random = seed;
  const below = (count) => {
    const rolled = fairDice(random, [0, count - 1]);
    random = rolled.random;
    return rolled.roll;
  };
  const oneOf = (...all) => all[below(all.length)];
  const made = (...all) => oneOf(...all)();
  const place = () => oneOf(...NAMES);
  const room = () => oneOf(...NAMES.slice(0, 4));
  const number = () => oneOf('$n', '$m');
  const thing = () => oneOf('"key"', '"map"');
  // Each story keeps to a few kinds, so that no one kind hides what another leaves out.
  const some = (all) => {
    const kept = all.filter((_, at) => at === 0 || below(3) === 0);
    return () => made(...kept);
  };

  const condition = some([
    () => oneOf('$a', '$b', 'not $a', '$a and $b'),
    () => `${number()} ${oneOf('is', '>', '<', '>=', 'is not')} ${below(4) - 1}`,
    () => `${number()} is ${below(2)} or ${2 + below(2)}`,
    () => '$n is $m',
    () => oneOf(`(a: 1, 2)'s random is 1`, '$n is an odd', '$bag matches (a: str)'),
    () => oneOf('(ds: $n, $m) is (ds: 0, 1)', '(dm: "x", $n, "y", 1) is (dm: "y", $m, "x", 0)'),
    () => oneOf('start of $bag is (a: "key")', '(find: where pos is $n, 5, 6) contains 5'),
    () => `(sorted: via it * $n, 1, 2)'s 1st is 2`,
    () => `$bag contains ${thing()}`,
    () => `$bag's length > ${below(3)}`,
    () => `visits ${oneOf('is', '>', '<')} ${1 + below(3)}`,
    () => oneOf(`(history:) contains "${room()}"`, `(visited: "${room()}")`),
    () => `(count: (history:), "${room()}") is ${below(3)}`,
    () => `(history:)'s length > 0 and turns < ${2 + below(4)}`,
    () => `turns > ${1 + below(5)}`,
    () => `$word is ${thing()}`,
    () => '(random: 1, 2) is 1',
    () => `it ${oneOf('is', '>')} ${oneOf('0', '1', 'true', thing())}`,
    () => `turns > 1 and (history:)'s last is "${room()}"`,
    () => `(some-pass: _x where _x is ${number()}, 1, 2)`,
  ]);
  const effect = some([
    () => `(set: ${oneOf('$a', '$b')} to ${oneOf('true', 'false', 'not $b')})`,
    () => `(set: ${number()} to it + 1)`,
    () => `(set: ${number()} to it - 1)`,
    () => `(set: ${number()} to ${oneOf('0', '2', '$m', '(random: 0, 2)')})`,
    () => `(set: $bag to it ${oneOf('+', '-')} (a: ${thing()}))`,
    () => `(set: $word to ${oneOf(thing(), '(prompt: "Well?", "")')})`,
    () => `(set: $way to "${place()}")`,
    () => `(set: $note to "[[${place()}]]")`,
    () => `(set: $note to ${oneOf('"$word"', '"$n"', '"[" + "[" + $way + "]]"', '"word"')})`,
    () =>
      `(set: $note to ${oneOf('"(set: $a to $b)"', '"(go" + "to: $way)"', `"(if: $n > 1)[[[Win]]]"`)})`,
    () =>
      `(set: $note to ${oneOf('(goto: $way)', '(display: "Part")', '(link-goto: "On", $way)')})`,
    () =>
      `(set: $style to ${oneOf('(if: $a)', '(link: "Lift")', '(click: "word")', '(text-colour: red)')})`,
    () => `(set: $a to true, $n to ${oneOf('1 + "x"', '1 / $m')})`,
    () => `(set: ${oneOf('const', 'even', '1')}-type ${number()} to ${oneOf('0', '1', '$m')})`,
    () => oneOf('(set: const-type $a to true)', `(move: $bag's random into $word)`),
    () => `(set: $word to (either: ${thing()}, "word", ""))`,
  ]);
  const hook = (depth) => `[ ${pieces(depth + 1, 1 + below(2))} ]`;
  const kinds = some(
    [
      (depth) => () => `(if: ${condition()})${hook(depth)}`,
      (depth) => () =>
        `(if: ${condition()})${hook(depth)}(else-if: ${condition()})[word](else:)${hook(depth)}`,
      (depth) => () => `(link: "Try")${hook(depth)}`,
      (depth) => () => `(link-rerun: "Again")${hook(depth)}`,
      (depth) => () => `${oneOf('$a', '$b')}${hook(depth)}`,
      (depth) => () => `|h${oneOf('>', ')')}${hook(depth)}`,
      (depth) => () =>
        oneOf('(show: ?h)', `(replace: ?h)${hook(depth)}`, `(click: ?h)${hook(depth)}`),
      (depth) => () => oneOf('word', '$word', `(click: "${oneOf('word', 'key')}")${hook(depth)}`),
      (depth) => () => `(set: _t to $a)(link: "Use")[(if: _t)${hook(depth)}]`,
      (depth) => () => `(event: when ${oneOf('$a', '$n > 0')})${hook(depth)}`,
      () => () => `(if: ${condition()})[(goto: "${oneOf('Win', 'Lose', 'Loft')}")]`,
      () => () => oneOf('(display: "Part")', '(link-goto: "Go", $way)', '$note'),
      () => () => `(cycling-link: bind $word, "key", "map")`,
      (depth) => () =>
        oneOf(number(), '(print: $n)', '$note', `(click: "${below(3)}")${hook(depth)}`),
      (depth) => () =>
        `(${oneOf('link', 'link-reveal')}: ${oneOf('$word', '$note')})${hook(depth)}`,
      (depth) => () => oneOf(`(replace: "${oneOf('word', '1')}")${hook(depth)}`, '$word $n'),
      () => () => `(link: "Look")[(display: "Part")]`,
      (depth) => () => `$style${hook(depth)}`,
      (depth) => () => oneOf(`(print: 1 / $n)[word]`, `(else:)${hook(depth)}`),
      (depth) => () =>
        oneOf(`|g>${hook(depth)}`, '(hide: ?h)', '(rerun: ?h)', '(append: ?g)[word]'),
      (depth) => () => `(for: each _x, ...$bag)${hook(depth)}`,
      (depth) => () => `(after: ${1 + below(2)}s)${hook(depth)}`,
      () => () => '(input-box: bind $word)',
      () => () =>
        oneOf('[[Go->$way]]', '(link-goto: "Go", "$way")', '[[Go->$word]]', '[[Nowhere]]'),
      () => () => oneOf('(link-undo: "Back")', `(link: "Back")[(if: ${condition()})[(undo:)]]`),
      () => () =>
        `(if: ${condition()})[${oneOf('(undo:)', `(redirect: "${oneOf('Win', 'Loft')}")`)}]`,
      () => () => oneOf('(hide: ?link)', '(show: ?link)', `(replace: ?link's 1st)[$word]`),
      (depth) => () =>
        `(${oneOf('click', 'replace')}: ${oneOf("?h's last", '?g + ?h', '?page')})${hook(depth)}`,
      (depth) => () => oneOf('w//or//d', '[[word->Hall]]', `(click: "word")${hook(depth)}`),
      (depth) => () => `(if: ${condition()})+(link: "One")+(link: "Two")${hook(depth)}`,
      () => () => `(cycling-link: 2bind $word, "key", "map")`,
      () => () => `(if: turns > 1)[(link-goto: "Back", (history:)'s last)]`,
    ].map((make) => () => make),
  );
  function pieces(depth, count) {
    const piece = () =>
      depth < 2 && below(2) === 0 ? kinds()(depth)() : made(effect, effect, () => `[[${place()}]]`);
    return Array.from({ length: count }, piece).join('. ');
  }

  const body = () => `${pieces(0, 2 + below(3))}. ${below(3) === 0 ? '' : `[[${room()}]]`}`;
  return {
    'Setup [startup]':
      '(set: $a to false, $b to false, $n to 0, $m to 0, $bag to (a:), $word to "", $way to "Hall", $note to "", $style to (text-colour: red))',
    ...(below(5) === 0 && { 'Top [header]': `(if: ${condition()})[${effect()}]` }),
    ...Object.fromEntries(NAMES.slice(0, 4).map((name) => [name, body()])),
    Part: `${effect()}(if: ${condition()})[[[${place()}]]]`,
    Win: 'Won.',
    Lose: 'Lost.',
  };
}
