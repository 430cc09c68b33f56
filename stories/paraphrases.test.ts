import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { Session } from '../shared/play/session/session';
import { endingsOf } from '../shared/story/story';
import { say } from '../shared/story/testing/stories';
import { bundled, start } from './testing/bundled';

// Each bundled choice story is played to every ending in a player's own words. A line that ends in
// a question mark must be answered with "Did you mean …?", and is then confirmed with `yes`.

const TO_THE_CELLAR = `open the cupboard?, take everything, go back to the hall, enter the kitchen,
  sweep the floor, open the hatch?`;
const TO_THE_TOAD = `${TO_THE_CELLAR}, drop the broom, go into the tunnel, approach the pipe?`;
const TO_THE_TUREEN = `${TO_THE_TOAD}, leave the toad alone?, go to the cellar, get the broom, go up,
  go outside, sweep the leaves, go inside, walk to the hall, visit the parlour, ask miss garbutt about the toad,
  talk about the trough, agree to her terms?, take the tureen, back, kitchen, climb down,
  put down the broom, crawl through the tunnel, go to the pipe?`;

const TO_THE_LAMP = `count the passengers?, talk to the woman, continue, continue`;
const TO_THE_RADIO = `${TO_THE_LAMP}, call her daughter`;
const TO_THE_FOG = `${TO_THE_LAMP}, bring her to the skipper?, head for the ness?`;

const TO_THE_SALE = `see what i can do?, go inside, get his eye`;

const TRANSCRIPTS = {
  'spring-cleaning.json': {
    BUS_STOP: 'take the bus',
    SCOURED: `${TO_THE_CELLAR}, yank the lever`,
    TAP_WATER: `${TO_THE_CELLAR}, grab the hose, upstairs, out, attach the hose to the tap?`,
    UNCORKED: `${TO_THE_TOAD}, pull toad?`,
    RUNNING: `${TO_THE_TUREEN}, give tureen to toad`,
  },
  'the-night-ferry.txt': {
    END_BALANCED: 'go to the office?, do the paperwork, stay here?',
    END_SAFE: `look round the car deck?, go upstairs, continue, phone the daughter, i promise,
      chat about something else, listen to her story?`,
    END_LAMP: `${TO_THE_RADIO}, promise carol?, change the subject to something else?,
      switch the lights off, continue`,
    END_OVER: `${TO_THE_RADIO}, give the microphone to the captain, continue,
      let them keep talking?, continue`,
    END_BRIDGE: `${TO_THE_RADIO}, pass her the microphone?, continue, tell her to unlock the bridge,
      continue`,
    END_INQUIRY: `${TO_THE_LAMP}, hide the captain?, continue, tell them everyone has a ticket,
      continue`,
    END_AGROUND: `${TO_THE_FOG}, believe the plotter, continue`,
    END_NESS: `${TO_THE_FOG}, listen to the captain?, continue, continue`,
  },
  'lot-forty.json': {
    CONFESSED: 'see what i can do?, call the hospital?, tell aunt maud everything?',
    BARE_WALL: `${TO_THE_SALE}, shake my head, head home`,
    SUBSTITUTE: `see what i can do?, visit the stall?, purchase the bass, return to the yard,
      go inside, get his eye, shake head, hang up the bass`,
    HOME: `see what i can do?, browse the stall?, buy a jug, pay for the keys, go back,
      talk to the dealer?, show miss fenn the jug, take the money?, talk to the vicar?, use the keys,
      accept the money?, assist the porter, carry on, go inside, get his eye, place a bid?, i bid,
      bid again, bid more?, keep bidding, take gerald to the bus?`,
  },
};

/** With this seed, the first key fits the bureau and the fifth bid wins the pike. */
const SEED = 5;

function played(file: string, transcript: string): Session {
  const session = start(file, SEED);
  for (const line of transcript.split(/,\s+/)) {
    const isAsked = line.endsWith('?');
    const reply = say(session, line.replace(/\?$/, ''));
    if (isAsked) expect(reply.text, line).toMatch(/^Did you mean [a-z]\) /);
    const { result, text } = isAsked ? say(session, 'yes') : reply;
    expect(result, `${line}: ${text}`).toBe('done');
  }
  return session;
}

const corpus = process.env.WAYFORK_CORPUS;
const verbRows = corpus ? readFileSync(path.join(corpus, '../targets/verbs.tsv'), 'utf8') : '';
const STRAY_WORDS = [
  ...'up down in out on off no yes it the him her to go back away get give pull hand'.split(' '),
  ...['go up', 'go out', 'x it', 'look in', 'search', 'read'],
  ...verbRows
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t')[0]),
].filter((word) => !/^(quit|restart|again|)$/.test(word));

/** A game at each page that choices lead to, with all that can be taken and swept on the way. */
function atEveryPage(file: string): Session[] {
  const pages = new Map([['', start(file)]]);
  for (const { story, history } of pages.values()) {
    const resumed = () => new Session(story, { resume: history });
    for (const { key } of resumed().view().choices) {
      const next = resumed();
      say(next, key, 'take all', 'sweep');
      if (next.view().at === 'CELLAR') say(next, 'drop broom');
      const { at, choices, status } = next.view();
      const page = JSON.stringify([at, choices]);
      if (status === 'playing' && !pages.has(page)) pages.set(page, next);
    }
  }
  return [...pages.values()];
}

describe.each(Object.entries(TRANSCRIPTS))('%s', (file, transcripts) => {
  it.each(Object.entries(transcripts))('is played to %s without a letter', (at, transcript) => {
    expect(played(file, transcript).view()).toMatchObject({ status: 'ended', at });
  });

  it('has no other ending', () => {
    const endings = endingsOf(bundled(file).story).map(({ name }) => name);
    expect(endings.sort()).toEqual(Object.keys(transcripts).sort());
  });

  it('is not ended by a stray word on any page', () => {
    const pages = atEveryPage(file);
    expect(pages.length).toBeGreaterThan(8);
    const fatal = pages.flatMap((session) => {
      const last = session.turns.length - 1;
      return STRAY_WORDS.flatMap((word) => {
        session.send(word);
        const { status, at } = session.view();
        session.rewind(last);
        return status === 'playing' ? [] : `${word}: ${at}`;
      });
    });
    expect(fatal).toEqual([]);
  });
});

describe('the command box', () => {
  it.each([
    ['', 'up', "You can't go that way."],
    ['', 'go up', "You can't go that way."],
    ['', 'sweep the kitchen', 'You are not in the kitchen.'],
    ['', 'open cupboard', 'Did you mean a) Try the cupboard under the stairs?'],
    [TO_THE_TOAD, 'out', 'Did you mean a) Leave him be for now?'],
    [TO_THE_TOAD, 'examine toad', 'You notice no more about the toad.'],
  ])('makes no move in Spring Cleaning: case %#', (way, line, text) => {
    const session = played('spring-cleaning.json', way || 'look');
    expect(say(session, line)).toEqual({ result: 'refused', text });
  });

  it('takes the tureen to be offered in either order', () => {
    const session = played('spring-cleaning.json', `${TO_THE_TUREEN}, offer the toad the tureen`);
    expect(session.view().ending).toBe('win');
  });

  it('forgets the vicar on the telephone', () => {
    const session = start('lot-forty.json');
    const { text } = say(session, 'a', 'd', 'x vicar', 'b', 'f', 'tell her nothing');
    expect(text).toBe('What do you mean by "her"?');
  });

  it('walks back to the prompt corner', () => {
    const session = start('the-back-half.json');
    say(session, 'w', 'go to prompt corner');
    expect(session.view().at).toBe('PROMPT_CORNER');
  });
});
