import { expect, it } from 'vitest';
import { fairDice } from '../../../engine/game/dice';
import { begin, step } from '../../../engine/game/step';
import { viewOf } from '../../../engine/game/view';
import recorded from '../testing/recorded.json';
import { linesOfPage } from '../page/show';
import { storyOf } from '../testing/stories';

// Each row is a passage, the links that were clicked, and then the words, the links and whether there
// was an error, as Harlowe 3.3.9 showed them in a browser.

const OTHERS = { End: 'The end.', Other: 'Elsewhere.', Show: 'n is $n' };
const squeezed = (text) => text.replace(/\s/g, '');

it.each(recorded)(
  'runs %j with the clicks %j as Harlowe does',
  (body, picks, text, links, hasError) => {
    const story = storyOf({ Start: body, ...OTHERS });
    let stepped = begin(story, 0);
    for (const pick of picks)
      stepped = step(story, stepped.state, { type: 'choose', link: pick - 1 }, fairDice);
    const { state, events } = stepped;
    const words = linesOfPage(state.script.page).all.flatMap(({ runs }) =>
      runs.map((run) => run.text),
    );
    expect({
      text: squeezed(words.join('')),
      links: viewOf(story, state).choices.map(({ label }) => label),
      hasError: events.some(({ trace }) => trace.runtimeErrors.length > 0),
    }).toEqual({ text: squeezed(text), links, hasError });
  },
);
