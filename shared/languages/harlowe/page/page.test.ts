import { expect, it } from 'vitest';
import { fairDice } from '../../../engine/game/dice';
import { begin, step } from '../../../engine/game/step';
import { viewOf } from '../../../engine/game/view';
import recorded from '../testing/recorded-pages.json';
import { storyOf } from '../testing/stories';
import { linesOfPage } from './show';

// Each row is a passage, the links that were clicked, and what Harlowe 3.3.9 then showed in a browser:
// either an error, or these words and links. A click on a link that is not there does nothing.

const OTHERS = {
  End: 'The end.',
  Other: 'Elsewhere.',
  Show: 'n is $n',
  '*Who?*': 'Nobody.',
  'Two  gaps': 'g',
  a_b: 'x',
  'a _b': 'y',
  Temp: 't_n (print: _n)(set: _n to 2)',
  Goto: '(goto: "End")',
  Undo: '(set: $n to 50)u(link-undo: "back")',
  AutoUndo: '(set: $n to 50)(undo:)x',
  Hall: 'h$n(set: $n to it + 1) [[Undo]] (link-undo: "b")',
  Jump: '(goto: "Undo")',
  Redir: '(redirect: "Undo")',
  RedirT: '(redirect: "T")',
  T: '(print: turns) (history:)',
};
const squeezed = (text) => text.replace(/\s/g, '');

it.each(recorded)('runs %j with the clicks %j as Harlowe does', (body, picks, shown) => {
  const story = storyOf({ Start: body, ...OTHERS });
  const steps = [begin(story, 0)];
  for (const pick of picks) {
    const next = step(story, steps.at(-1).state, { type: 'choose', link: pick - 1 }, fairDice);
    if (next.state) steps.push(next);
  }
  const { state } = steps.at(-1);
  const hasError = steps.some(({ events }) =>
    events.some(({ trace }) => trace.runtimeErrors.length > 0),
  );
  const words = linesOfPage(state.script.page).all.flatMap(({ runs }) => runs);
  const text = squeezed(words.map((run) => run.text).join(''));
  const links = viewOf(story, state).choices.map(({ label }) => label);
  expect(state.script.doubt).toBeNull();
  expect(hasError ? 'error' : [text, links]).toEqual(
    shown === 'error' ? shown : [squeezed(shown[0]), shown[1]],
  );
});
