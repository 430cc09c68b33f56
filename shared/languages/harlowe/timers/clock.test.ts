import { describe, expect, it } from 'vitest';
import { textOf } from '../../../engine/game/outcome';
import { resume } from '../../../play/saves/resume';
import { say } from '../../../story/testing/stories';
import { check, labelsIn, play, storyOf } from '../testing/stories';

const ENDS = { Win: 'Won.', Lose: 'Lost.' };
const opening = (session) => textOf(session.turns[0].paragraphs);
const TYPEWRITER =
  '(set: $at to 1)|out>[](live: 100ms)[(append: ?out)[(print: "Good evening"\'s ($at))](set: $at to it + 1)(if: $at > 12)[(stop:)]]';
const COUNTDOWN =
  '(set: $left to 60)|clock>[$left](live: 1s)[(set: $left to it - 1)(if: $left is 0)[(go-to: "Lose")](replace: ?clock)[$left]]';

function verdicts(Start, others = {}) {
  const { endings, complete } = check({ Start, ...others, ...ENDS });
  const at = (name) => endings.find(({ vertex }) => vertex === name).reachable;
  return [at('Win'), at('Lose'), complete];
}

describe('a reader who is quick or slow', () => {
  const Door = '(if: $late is true)[[[Lose]]](else:)[[[Win]]]';

  it.each([
    ['replaces a link', '|door>[ [[Jump on->Win]] ](after: 10s)[(replace: ?door)[ [[Lose]] ]]'],
    ['hides a link', '|door>[ [[Win]] ](after: 0.5s)[(hide: ?door) [[Lose]] ]'],
    ['is an event', '|door>[ [[Win]] ](event: when time > 3s)[(replace: ?door)[ [[Lose]] ]]'],
    ['is a live hook that stops', '|a>[ [[Win]] ](live: 2s)[(replace: ?a)[ [[Lose]] ](stop:)]'],
    ['counts down', `${COUNTDOWN} [[Win]]`],
    ['counts down with no link at first', `${COUNTDOWN}(after: 30s)[ [[Win]] ]`],
    ['sets what the next page reads', '(after: 5s)[(set: $late to true)] [[Door]]'],
    [
      'sets what a click reads',
      '(after: 5s)[(set: _a to 1, $b to 1)](link: "Go")[(if: $b is 1)[(goto: "Lose")](else:)[(goto: "Win")]]',
    ],
    [
      'reads what a click sets',
      '(link: "Duck")[(set: $low to 1)](after: 5s)[(if: $low is 1)[ [[Win]] ](else:)[ [[Lose]] ]]',
    ],
    [
      'reads a cycling link',
      '(cycling-link: bind $w, "a", "b")(after: 5s)[(goto: (cond: $w is "b", "Win", "Lose"))]',
    ],
    [
      'sets off an event',
      '|a>[ [[Win]] ](after: 5s)[(set: $b to true)](event: when $b is true)[(replace: ?a)[ [[Lose]] ]]',
    ],
    [
      'removes what a click would show',
      '|box>[|a)[ [[Win]] ]](link: "Look")[(show: ?a)](after: 5s)[(replace: ?box)[ [[Lose]] ]]',
    ],
    [
      'hides what a click would show',
      '|box>[|a)[ [[Win]] ]](link: "Look")[(show: ?a)](after: 5s)[(hide: ?box) [[Lose]] ]',
    ],
    [
      'removes words that a click would look for',
      '|a>[key](link: "Look")[(click-goto: "key", "Win")](after: 5s)[(replace: ?a)[ [[Lose]] ]]',
    ],
    [
      'sets what a click would run again',
      '(set: $slow to 0, $c to 0)|a>[(if: $slow < $c)[[[Win]]]](link: "Go")[(set: $c to 1)(rerun: ?a)](after: 5s)[(set: $slow to 1) [[Lose]] ]',
    ],
    [
      'opens a window',
      '|a>[](after: 2s)[(replace: ?a)[ [[Win]] ]](after: 4s)[(replace: ?a)[ [[Lose]] ]]',
    ],
    [
      'swaps two links for ever',
      '(set: $on to false)(live: 1s)[(set: $on to not it)(if: $on)[ [[Win]] ](else:)[ [[Lose]] ]]',
    ],
    [
      'must be met on one beat',
      '(set: $n to 0)(live: 1s)[(set: $n to it + 1)(if: $n is 5)[(stop:)]](link: "Now")[(goto: (cond: $n is 3, "Win", "Lose"))]',
    ],
    [
      'needs three clicks',
      '(set: $n to 0)(link-rerun: "Pull")[(set: $n to it + 1)](after: 9s)[(if: $n >= 3)[ [[Win]] ](else:)[ [[Lose]] ]]',
    ],
    [
      'is started by a click',
      '(link: "Light")[|a>[ [[Win]] ](after: time + 3s)[(replace: ?a)[ [[Lose]] ]]]',
    ],
    ['rolls', '[[Win]](live: 1s)[(if: (random: 1, 3) is 1)[(goto: "Lose")]]'],
    ['asks', '[[Win]](after: 5s)[(if: (prompt: "Well?", "") is "no")[(goto: "Lose")]]'],
  ])('reaches both endings when a timer %s', (_, Start) => {
    expect(verdicts(Start, { Door })).toEqual(['yes', 'yes', true]);
  });

  it.each([
    ['is gone too soon', '|a>[ [[Win]] ](after: 50ms)[(replace: ?a)[ [[Lose]] ]]'],
    [
      'comes after the page is left',
      '(after: 5s)[(goto: "Lose")](after: 9s)[ [[Win]] ](link: "Hm")[.]',
    ],
    ['comes after a countdown', `${COUNTDOWN}(after: 90s)[ [[Win]] ](link: "Hm")[.]`],
    ['comes as the page is left', '(after: 5s)[ [[Win]] ](after: 5s)[(goto: "Lose")]'],
    [
      'is in a hook that comes too late',
      '(live: 3s)[(stop:)(live: 3s)[(stop:) [[Win]] ]](after: 5s)[(goto: "Lose")]',
    ],
  ])('cannot take a link that %s', (_, Start) => {
    expect(verdicts(Start)).toEqual(['no', 'yes', true]);
  });

  it('is not denied an ending that needs a click at some later moment', () => {
    const Start =
      '|a>[(link: "Pull")[(set: $pulled to 1)(live: 3s)[(goto: "Lose")]]](after: 10s)[(if: $pulled is 1)[(goto: "Win")](else:)[(goto: "Lose")]]';
    expect(verdicts(Start)).toEqual(['unknown', 'yes', false]);
  });
});

describe('"Wait"', () => {
  it('stands beside the link that it takes away', () => {
    const session = play({
      Start: '|a>[ [[Jump on->Win]] ](after: 10s)[(replace: ?a)[ [[Too late->Lose]] ]]',
      ...ENDS,
    });
    expect(labelsIn(session)).toEqual(['Jump on', 'Wait']);
    say(session, 'wait');
    expect(labelsIn(session)).toEqual(['Too late']);
    say(session, 'undo');
    expect(say(session, 'a').text).toBe('Won.');
  });

  it('runs a whole countdown out, which is shown unspent until then', () => {
    const session = play({ Start: `${COUNTDOWN} [[Win]]`, ...ENDS });
    expect(opening(session)).toContain('60');
    expect(say(session, 'wait').text).toBe('Lost.');
  });

  it('is offered where only the words of the next page depend on it', () => {
    const Start = '(after: 5s)[(set: $when to "late")] [[In]]';
    expect(say(play({ Start, In: 'You are $when.' }), 'wait', 'a').text).toBe('You are late.');
  });

  it.each([
    ['adds text', '(after: 2s)[Hello.](live: 3s)[Again.(stop:)]', 'Hello.Again.'],
    [
      'replaces text',
      '|a>[One](after: 2s)[(replace: ?a)[Two]](after: 4s)[(replace: ?a)[Three]]',
      'Three',
    ],
    ['types', TYPEWRITER, 'Good evening'],
    ['shows a value', '(set: $gold to 3)(live: 1s)[Gold: $gold]', 'Gold: 3'],
    ['sets what nothing reads', '(after: 2s)[(set: $idle to true)Hm.]', 'Hm.'],
    [
      'blinks',
      '(set: $on to true)|a>[](live: 1s)[(set: $on to not it)(if: $on)[(replace: ?a)[*]]]',
      '*',
    ],
  ])('is not offered for a timer that only %s', (_, timer, text) => {
    const session = play({
      Start: `${timer}\n(link-rerun: "Dig")[(set: $gold to it + 1)] [[Win]]`,
      Other: TYPEWRITER,
      ...ENDS,
    });
    expect(labelsIn(session)).toEqual(['Dig', 'Win']);
    expect(opening(session)).toContain(text);
  });

  it('does not keep a last page from ending', () => {
    const Start =
      '(set: $n to 0)|a>[](live: 1s)[(set: $n to it + 1)(if: $n > 3)[(replace: ?a)[$n]]]';
    expect(play(Start).view().status).toBe('ended');
  });
});

describe('a game saved when timers ran at once', () => {
  const passages = {
    Start:
      '|a>[ [[Jump on->Win]] ](after: 10s)[(set: $late to true)(replace: ?a)[ [[Walk->Road]] ]]',
    Road: '|a>[ [[Ride->Win]] ](after: 5s)[(replace: ?a)[(if: $late)[ [[Trudge->Gate]] ]]]',
    Gate: `${COUNTDOWN} [[Back->Road]]`,
    ...ENDS,
  };
  const moves = [
    { label: 'Walk', target: 'Road', from: 'Start', to: 'Road' },
    { label: 'Trudge', target: 'Gate', from: 'Road', to: 'Gate' },
    { label: 'Wait', target: null, from: 'Gate', to: 'Lose', ends: 'ended' },
  ];
  const turnOf = (made, index) => ({
    index,
    input: index ? 'a' : null,
    result: 'done',
    paragraphs: [],
    moves: made,
  });
  const version = { story: storyOf(passages), fingerprint: 'same' };
  const resumed = (turns) =>
    resume(version, { story: version, seed: 0, turns: JSON.parse(JSON.stringify(turns)) }, {})
      .session;
  const saved = (count) =>
    [[], ...moves.slice(0, count).map((move) => [{ type: 'choose', ...move }])].map(turnOf);

  it('resumes whole, at the page as it was shown', () => {
    expect(labelsIn(resumed(saved(1)))).toEqual(['Trudge']);
    expect(resumed(saved(3)).view()).toMatchObject({ at: 'Lose', status: 'ended' });
  });

  it('with no move made is shown its first page as it now is, once', () => {
    const { turns } = resumed([
      { ...turnOf([], 0), paragraphs: [{ kind: 'story', text: 'Walk' }] },
    ]);
    expect(turns).toHaveLength(2);
    expect(resumed(turns).turns).toEqual(turns);
    expect(resumed(play(passages).turns).turns).toHaveLength(1);
  });

  it('goes on by the present rule, and resumes again', () => {
    const session = resumed(saved(2));
    expect(labelsIn(session)).toEqual(['Wait', 'Back']);
    expect(say(resumed(saved(2)), 'wait').text).toBe('Lost.');
    say(session, 'back');
    expect(labelsIn(session)).toEqual(['Ride', 'Wait']);
    say(session, 'ride');
    expect(resumed(session.turns).view().at).toBe('Win');
  });
});

it.each(['goto-url', 'open-url'])('shows the address of (%s:) as text', (macro) => {
  const passages = {
    Start: `Read (link: "it")[(${macro}: "https://a.example//b//[[Win]]")]. [[Win]]`,
    Win: 'Won.',
  };
  const session = play(passages);
  expect(say(session, 'a').text).toContain('Read (https://a.example//b//[[Win]]).');
  expect(labelsIn(session)).toEqual(['Win']);
  expect(check(passages)).toMatchObject({ complete: true, diagnostics: [] });
});
