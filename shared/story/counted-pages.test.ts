import { expect, it } from 'vitest';
import { storyOf } from '../languages/harlowe/testing/stories';
import { Progress, recordOf } from '../play/saves/library-record';
import { Session } from '../play/session/session';
import { load, say } from './testing/stories';

function seenAfter(story, ...lines) {
  const session = new Session(story);
  say(session, ...lines);
  const record = recordOf(story, { path: 'a', isBundled: false, fingerprint: '' });
  const { progress, vertexCount } = new Progress(story, record).recordAt(session, 0);
  return `${progress.visited} of ${vertexCount}`;
}

it('counts no passage that is only shown in another, or only passed through', () => {
  const story = storyOf({
    'Setup [startup]': '(set: $n to 1)',
    'Top [header]': 'Day $n',
    'Foot [footer]': '~',
    Start: '(display: "Sky") (display: "Well") [[Sort]]',
    Sky: 'Blue.',
    Sort: '(if: $n is 1)[(goto: "Fall")](else:)[(goto: "Well")]',
    Fall: 'Down. (after: 2s)[(goto: "Well")]',
    Well: 'Wet. (link: "Climb")[(goto: "Out")]',
    Out: 'Dry.',
  });
  expect(seenAfter(story, 'sort')).toBe('2 of 3');
  expect(seenAfter(story, 'sort', 'climb')).toBe('3 of 3');
});

it('counts no scene that a forced passage always leaves', () => {
  const rooms = {
    START: { text: 'Top.', adjacent: [{ to: 'CHUTE', verb: 'down' }] },
    CHUTE: { text: 'Whee!', adjacent: [{ to: 'END', verb: 'forced' }] },
    END: { text: 'Bottom.', adjacent: [] },
  };
  expect(seenAfter(load(JSON.stringify(rooms), 'a.json').story, 'down')).toBe('2 of 2');
});
