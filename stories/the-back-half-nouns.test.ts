import { describe, expect, it } from 'vitest';
import { textOf } from '../shared/engine/game/outcome';
import { Session } from '../shared/play/session/session';
import { isDirection } from '../shared/story/directions';
import { itemOf, vertexOf } from '../shared/story/story';
import { wordsOf } from '../shared/util/text/words';
import { canBeNoun, numberIn } from '../shared/engine/vocabulary/words';
import { NOT_THINGS, WINNING_COMMANDS } from './testing/back-half';
import { bundled } from './testing/bundled';

const { story } = bundled('the-back-half.json');
const rooms = story.byId.filter(({ adjacent }) => adjacent.some(({ verb }) => isDirection(verb)));

/** With no grammar to pick out the nouns, every word that could be one is tried. */
function wordsIn(text: string): string[] {
  const isCommand = (word: string): boolean => isDirection(word) || story.synonyms.has(word);
  return [...new Set(wordsOf(text))].filter(
    (word) => canBeNoun(word) && !isCommand(word) && !numberIn(word),
  );
}

/** The answer to a command, after which the game is as it was. */
function aside(session: Session, command: string) {
  const last = session.turns.length - 1;
  const { result, turns } = session.send(command);
  session.rewind(last);
  const paragraphs = turns.flatMap((turn) => turn.paragraphs);
  return { result, text: textOf(paragraphs), isWritten: paragraphs[0]?.kind === 'story' };
}

/** The walkthrough's game, at each moment when a room reads as it has not read before. */
function* scenes(): Generator<{ session: Session; room: string; text: string }> {
  const session = new Session(story);
  const seen = new Set<string>();
  for (const command of WINNING_COMMANDS) {
    const text = textOf(session.game.look().paragraphs.filter(({ kind }) => kind === 'story'));
    if (!seen.has(text)) yield { session, room: session.view().at, text };
    seen.add(text);
    session.send(command);
  }
}

describe('the nouns of The Back Half', () => {
  it('are all met on the walkthrough, as far as rooms and their details go', () => {
    const read = Array.from(scenes(), ({ text }) => text).join('\n');
    const texts = rooms.flatMap(({ text, details }) => [text, ...details.map((each) => each.text)]);
    expect(texts.filter((text) => !read.includes(text))).toEqual([]);
  });

  it('have a written description, but for the words listed as no thing in that room', () => {
    // The rooms that a text points to are described by going there.
    const titles = wordsOf(rooms.map(({ short }) => short).join(' '));
    const undescribed = Array.from(scenes(), ({ session, room, text }) => {
      const excused = [...titles, ...wordsOf(NOT_THINGS[room])];
      return wordsIn(text)
        .filter((word) => !excused.includes(word) && !aside(session, `examine ${word}`).isWritten)
        .map((word) => `${room}: ${word}`);
    });
    expect(undescribed.flat()).toEqual([]);
  });

  it('are never unknown or denied, whether a room, a thing or a reply has just printed them', () => {
    const denied = new Set<string>();
    const examineAll = (session: Session, room: string, printed: string): void => {
      for (const word of wordsIn(printed)) {
        const { result, text } = aside(session, `examine ${word}`);
        if (result === 'not-understood' || text.startsWith('You see no '))
          denied.add(`${room}: ${word}`);
      }
    };
    const said = new Set<string>();
    for (const { session, room, text } of scenes()) {
      examineAll(session, room, text);
      const { lying, held } = session.game.surroundings();
      const commands = [
        ...[...lying, ...held].map((item) => `examine ${itemOf(story, item).name}`),
        ...[...vertexOf(story, session.game.state.at).actions, ...story.actions].map(
          ({ verb, item }) => (item === null ? verb : `${verb} ${itemOf(story, item).name}`),
        ),
      ];
      for (const command of commands) {
        const last = session.turns.length - 1;
        const paragraphs = session.send(command).turns.flatMap((turn) => turn.paragraphs);
        const reply = textOf(paragraphs.filter(({ kind }) => kind === 'story'));
        const isStillHere = session.view().at === room && session.view().status === 'playing';
        if (isStillHere && !said.has(reply)) examineAll(session, room, reply);
        said.add(reply);
        session.rewind(last);
      }
    }
    expect([...denied]).toEqual([]);
  });
});
