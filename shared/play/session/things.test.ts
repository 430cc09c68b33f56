import { describe, expect, it } from 'vitest';
import gannet from '../../story/testing/gannet-light.json';
import { load, say } from '../../story/testing/stories';
import { Session } from './session';

const TO_THE_CELLAR =
  'n. e. open chest. take key. wear coat. w. n. w. take lamp. e. unlock door with key. e. d';

describe('Gannet Light', () => {
  it('is won in plain words, and replays from its stored moves', () => {
    const { story } = load(gannet);
    const session = new Session(story);
    say(session, TO_THE_CELLAR);
    say(
      session,
      'light lamp. take wick. u. turn off lamp. close door. lock door. z. take off coat',
    );
    say(session, 'put coat on. u. u. put wick in beacon. light beacon');
    expect(session.view().ending).toBe('win');
    const resumed = new Session(story, { resume: { seed: 0, turns: session.turns } });
    expect(resumed.game.state).toEqual(session.game.state);
  });
});
