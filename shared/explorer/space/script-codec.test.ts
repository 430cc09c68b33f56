import { describe, expect, it } from 'vitest';
import { storyOf } from '../../languages/harlowe/testing/stories';
import { Adviser } from '../advise';
import { begin } from '../../engine/game/step';
import { sentenceFor } from '../reasons';
import { explore } from '../explore';

/** A story whose analysis has gone as wrong as it can: no variable and no roll seems to matter. */
function misjudged(passages) {
  const story = storyOf({ ...passages, Win: 'Won.', Lose: 'Lost.' });
  const { program } = story.script;
  program.liveness.variables = [];
  program.hasRolls = story.script.hasRolls = false;
  for (const { script } of program.passages)
    for (const node of script) if (node.matters) node.matters = undefined;
  return story;
}

const winIn = ({ endings }) => endings.find(({ vertex }) => vertex === 'Win');

describe('a fault in the analysis of Harlowe', () => {
  it('does no harm to a story whose exact states fit', () => {
    const story = misjudged({
      Start: '[[Hall]] [[Library]]',
      Library: '(set: $n to 2)[[Hall]]',
      Hall: '[[Door]]',
      Door: '(if: $n is 2)[[[Win]]] [[Lose]]',
    });
    const findings = explore(story);
    expect(winIn(findings).commands).toEqual(['b', 'a', 'a', 'a']);
    expect(findings.complete).toBe(true);
  });

  it('is not hidden by one fall of dice that were thought not to matter', () => {
    for (const lucky of [1, 2]) {
      const story = misjudged({
        Start: '(set: $n to (random: 1, 2))[[Door]]',
        Door: `(if: $n is ${lucky})[[[Win]]] [[Lose]]`,
      });
      expect(winIn(explore(story)).reachable).not.toBe('no');
    }
  });

  const farDoor = {
    Start: '(set: $n to it + 1)[[Start]] [[Hall]]',
    Hall: '[[Door]]',
    Door: '(if: $n > 12)[[[Win]]] [[Lose]] [[Start]]',
  };

  it('gives unknown and never no, once games that were merged are seen to part', () => {
    const findings = explore(misjudged(farDoor), { maxStates: 30_000 });
    expect(winIn(findings)).toMatchObject({
      reachable: 'unknown',
      why: sentenceFor({ kind: 'merge' }),
    });
    expect(findings).toMatchObject({
      complete: false,
      whyIncomplete: sentenceFor({ kind: 'merge' }),
      unreached: [],
    });
    expect(findings.endings.find(({ vertex }) => vertex === 'Lose').reachable).toBe('yes');
  });

  it('keeps a hint from saying that the goal is out of reach', () => {
    const story = misjudged(farDoor);
    const advice = new Adviser(story, 30_000).advise(
      [begin(story, 0).state],
      [story.vertices.get('Win').id],
    );
    expect(advice.kind).toBe('unknown');
  });
});
