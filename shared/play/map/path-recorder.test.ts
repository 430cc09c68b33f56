import { describe, expect, it } from 'vitest';
import { Cartographer } from './cartographer';
import { mapped } from './testing/charts';
import { MOST_PAGES } from './path-recorder';

const FORK = `START| MILL, SECRET_DOOM| A signpost leans in the wind. Do you a) walk on or b) wade in?
MILL| LOFT, START| All is still. Do you a) climb or b) go back?
SECRET_DOOM|| You sink.
LOFT|| Supper!`;

describe('the path through a choice story', () => {
  it('has a step for each choice inside one knot of ink, and tells like labels apart', () => {
    const knot = `-> talk
== talk
Tea?
* [Yes] Poured.
* [No] Refused.
- (cake) Cake?
* [Yes] Eaten. -> cake
* [No] Left. -> END
* [Later] Kept. -> END`;
    const { pages } = mapped(knot).play('a', 'a');
    expect(pages.map(({ taken, untried, isRevisit }) => [taken, untried, isRevisit])).toEqual([
      ['Yes', ['No'], false],
      ['Yes', [], false],
      [null, ['No', 'Later'], true],
    ]);
  });

  it('lists the pages, the choices made and the branches left', () => {
    const page = (step, title, taken, untried) => ({
      step,
      title,
      taken,
      untried,
      isRevisit: false,
    });
    expect(mapped(FORK).play('a', 'a')).toEqual({
      kind: 'path',
      pages: [
        page(1, 'A signpost leans in the wind.', 'walk on', ['wade in']),
        page(2, 'All is still.', 'climb', ['go back']),
        page(3, 'Supper!', null, []),
      ],
      isOver: true,
      omitted: 0,
    });
  });

  it('lists what is left of a page at its latest reading', () => {
    const { pages } = mapped(FORK).play('a', 'b');
    expect(pages.map(({ untried, isRevisit }) => [untried, isRevisit])).toEqual([
      [[], false],
      [['climb'], false],
      [['wade in'], true],
    ]);
  });

  it('takes a choice back on undo', () => {
    const { play } = mapped(FORK);
    const before = play('a');
    expect(play('a', 'undo')).toEqual(before);
  });

  it('lists a hidden choice only if it was on offer and still is, in a resumed game too', () => {
    const { session, play } = mapped({
      START: {
        text: 'One.',
        adjacent: [
          { to: 'B', label: 'On', do: ['set lit'] },
          { to: 'B', label: 'Never seen', if: 'lit' },
          { to: 'B', label: 'Closed since', if: 'not lit' },
          { to: 'B', label: 'Still open', if: 'visited START' },
        ],
      },
      B: { text: 'Two.', adjacent: ['START'] },
    });
    const chart = play('a');
    expect(chart.pages[0].untried).toEqual(['Still open']);
    expect(new Cartographer(session.story).chart(session.history, session.game.state)).toEqual(
      chart,
    );
  });

  it('keeps the last stretch of a long path', () => {
    const { session, play } = mapped(FORK);
    for (let n = 0; n < MOST_PAGES; n++) session.send('a then b');
    const { pages, omitted } = play();
    expect([pages.length, omitted]).toEqual([MOST_PAGES, MOST_PAGES + 1]);
    expect(pages.at(-1).step).toBe(2 * MOST_PAGES + 1);
  });
});
