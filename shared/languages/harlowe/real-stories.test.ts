import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadStory } from '../../formats/load-story';
import { fairDice } from '../../engine/game/dice';
import { textOf } from '../../engine/game/outcome';
import { Session } from '../../play/session/session';
import { orThrow } from '../../story/diagnostics';
import { cleanName, cleanText } from '../../util/text/clean';

const folder = path.join(process.env.WAYFORK_CORPUS ?? '', '../targets/twine');
const hasStories = Boolean(process.env.WAYFORK_CORPUS) && existsSync(folder);

const open = (name) =>
  orThrow(loadStory({ main: { name, bytes: readFileSync(path.join(folder, name)) } }));
const tidy = (text) => cleanName(cleanText(text));

describe.skipIf(!hasStories)('the Twine stories beside the corpus', () => {
  const walks = hasStories ? JSON.parse(readFileSync(path.join(folder, 'walks.json'), 'utf8')) : {};
  const inHarlowe = hasStories ? readdirSync(folder).filter((name) => /^harlowe/.test(name)) : [];

  it.each(Object.keys(walks))('goes through %s as the real Harlowe did', (name) => {
    const { story } = open(name);
    for (const [number, walk] of walks[name].entries()) {
      const session = new Session(story);
      for (const [step, { at, links, pick }] of walk.entries()) {
        const view = session.view();
        expect(
          { at: tidy(view.at), links: view.choices.map(({ label }) => label) },
          `walk ${number}, step ${step}`,
        ).toEqual({ at: tidy(at), links: links.map(tidy) });
        if (pick) expect(session.send(String(pick)).result).toBe('done');
      }
    }
  });

  it('runs every macro of at least 28 of those in Harlowe', () => {
    const whole = inHarlowe.filter((name) => !open(name).story.hasMacros);
    expect(whole.length).toBeGreaterThanOrEqual(28);
  });

  it.each(inHarlowe)('shows no macro, variable or tag in random play of %s', (name) => {
    const { story } = open(name);
    for (let seed = 0; seed < 20; seed++) {
      const session = new Session(story, { newSeed: () => seed });
      for (let turn = 0, random = seed; turn < 60 && session.view().status === 'playing'; turn++) {
        const { choices, isAsking } = session.view();
        const rolled = fairDice(random, [1, choices.length]);
        random = rolled.random;
        session.send(isAsking ? 'Sam' : String(rolled.roll));
      }
      const shown = session.turns.flatMap(({ paragraphs, moves }) => [
        textOf(paragraphs),
        ...moves.map((move) => move.label),
      ]);
      expect(
        shown
          .join('\n')
          .match(/\([a-z-]+:\s*["$\d(].{0,40}|\$[a-z]\w+|<\/?[a-z]+[ >].{0,40}|\[\[.{0,40}/gi),
      ).toBeNull();
    }
  });
});
