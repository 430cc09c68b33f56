import { expect, it } from 'vitest';
import { sessionOf } from '../../story/testing/stories';
import { listedChoices } from './listed-choices';

it.each([[[]], [[{ verb: 'north', to: 'START' }]]])(
  'keeps locked choices in their places, whether keys are letters or numbers',
  (passages) => {
    const choices = Array.from({ length: 30 }, (_, at) => ({
      to: 'START',
      label: `Door ${at}`,
      ...(at % 3 === 0 && { if: 'visited END', locked: 'Shut.' }),
    }));
    const story = { START: { text: 'Doors.', adjacent: [...choices, ...passages] }, END: {} };
    expect(listedChoices(sessionOf(story).view()).map(({ label, why }) => [label, why])).toEqual(
      choices.map(({ label, locked }) => [label, locked]),
    );
  },
);
