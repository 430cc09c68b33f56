import { describe, expect, it } from 'vitest';
import { Preview } from '../../edit/preview';
import gannet from '../../story/testing/gannet-light.json';
import { load, say, sessionOf } from '../../story/testing/stories';
import { Session } from './session';

const IN_THE_SHED = 'n. e';
const AT_THE_DOOR = `${IN_THE_SHED}. open chest. take key. wear coat. w. n`;
const IN_THE_KITCHEN = `${AT_THE_DOOR}. w`;
const IN_THE_CELLAR = `${IN_THE_KITCHEN}. take lamp. e. unlock door. e. d`;
const AT_THE_BEACON = `${IN_THE_CELLAR}. light lamp. take wick. u. turn off lamp. u. u`;

/** Gannet Light without the keeper, whose comings and goings would be in every other reply. */
const QUIET = { ...gannet, $items: { ...gannet.$items, keeper: undefined } };

/** Plays `opening`, then each `command => reply` line of the script. A pilcrow parts paragraphs. */
function expectPlay(source: object, opening: string, script: string): Session {
  const session = sessionOf(source);
  if (opening) expect(say(session, opening).result).toBe('done');
  const lines = script.trim().split(/\n\s*/);
  const played = lines.map((line) => {
    const [command] = line.split(' => ');
    const { text } = say(session, command);
    return `${command} => ${text.replaceAll('\n\n', ' ¶ ').replaceAll('\n', ' / ')}`;
  });
  expect(played).toEqual(lines);
  return session;
}

const movesIn = (session: Session) => session.turns.flatMap(({ moves }) => moves);

describe('Gannet Light', () => {
  it('has a chest that hides, shows and takes things', () => {
    expectPlay(
      QUIET,
      IN_THE_SHED,
      `
      x chest => The chest is closed.
      take key => You see no key here.
      take all from chest => The chest is closed.
      put coat in chest => The chest is closed.
      unlock chest => You see no lock on the chest.
      open => Open what?
      chest => You open the chest, revealing an iron key.
      open it => The chest is already open.
      look => A tarred shed with a sea chest. ¶ There is an oilskin coat here. / In the chest is an iron key.
      look under chest => A quick look tells you nothing new about the chest.
      take coat from chest => The oilskin coat is not in the chest.
      get key out of chest => Taken.
      look in chest => The chest is empty.
      put key on chest => Things go in the chest, not on it.
      put key => You put the iron key in the chest.
      put coat in it => (first taking the oilskin coat) ¶ You put the oilskin coat in the chest.
      close it => You close the chest.
      opne chest => I don't know the word "opne". Did you mean open chest?
      yes => You open the chest, revealing an iron key and an oilskin coat.
      take all from it => Key: Taken. / Coat: Taken.
      drop key in chest => You put the iron key in the chest.
      enter chest => You think better of climbing into the chest.`,
    );
  });

  it('has a coat that `all` leaves on', () => {
    expectPlay(
      QUIET,
      `${IN_THE_SHED}. open chest. take key`,
      `
      take off coat => You are not wearing the oilskin coat.
      put coat on => (first taking the oilskin coat) ¶ You put on the oilskin coat.
      i => You are carrying an iron key and an oilskin coat (worn).
      put all in chest => Key: You put the iron key in the chest.
      drop all => There is nothing to drop.
      remove coat => You take off the oilskin coat.
      put coat on me => You put on the oilskin coat.
      take key => Taken.
      drop key and coat => Key: Dropped. / Coat: (first taking off the oilskin coat) Dropped.`,
    );
  });

  it('has a door with a lock', () => {
    expectPlay(
      QUIET,
      AT_THE_DOOR,
      `
      e => The iron door is locked.
      go through door => The iron door is locked.
      enter door => The iron door is locked.
      unlock door with coat => You cannot unlock the iron door with the oilskin coat.
      unlock door with mug => You see no mug here.
      drop key => Dropped.
      unlock door => You have no key that fits the iron door.
      lock door with key => The iron door is already locked.
      unlock door with key => (first taking the iron key) ¶ You unlock the iron door.
      lock it => You lock the iron door.
      open door with key => You unlock the iron door.
      lock door => You lock the iron door.
      go in door => The iron door is locked.
      try key in door => You unlock the iron door.
      walk through door => (first opening the iron door) ¶ Steps go up and down. The iron door is west.
      lock door => You will have to close the iron door first.
      close door => You close the iron door.`,
    );
  });

  it('has a table, and a lamp that runs dry', () => {
    expectPlay(
      QUIET,
      IN_THE_KITCHEN,
      `
      x table => On the table are a lamp and a mug.
      take all => Lamp: Taken. / Mug: Taken.
      turn off => Turn off what?
      lamp => The lamp is already off.
      look on table => There is nothing on the table.
      set mug on table => You put the mug on the table.
      go to hall => Hall
      unlock door => You unlock the iron door.
      go to kitchen => Kitchen ¶ On the table is a mug.
      e. e. d => Hall ¶ (first opening the iron door) ¶ Steps go up and down. The iron door is west. ¶ It is too dark to see anything here.
      switch lamp => You turn on the lamp. ¶ A wet cellar. ¶ There is a wick here.
      i => You are carrying an iron key, an oilskin coat (worn) and a lamp (providing light).
      z. z. z. z. z. z => ${Array(6).fill('Time passes.').join(' ¶ ')}
      drop all. u => Key: Dropped. ¶ The lamp gutters and dies. ¶ It is too dark to see anything here.
      light lamp => It is dry.
      ignite lamp => It is dry.`,
    );
  });

  it('has a keeper who is seen to come and go', () => {
    expectPlay(
      gannet,
      '',
      `
      n => A cobbled yard. The jetty is south, the hall north, a shed east and a garden west. ¶ The keeper is here. ¶ The keeper leaves to the north.
      z => Time passes.
      follow keeper => You see no keeper here.
      z => Time passes.
      z => Time passes. ¶ The keeper arrives from the north.
      z => Time passes. ¶ The keeper leaves to the north.
      follow keeper => A round hall. The yard is south, the kitchen west, and an iron door is east. ¶ The keeper is here. ¶ The keeper leaves to the west.`,
    );
  });

  it('is won with a score out of 30', () => {
    expectPlay(
      QUIET,
      AT_THE_BEACON,
      `
      drop wick in beacon => It fits. ¶ You part with the wick.
      score => Score: 10 out of 30
      light beacon => The beam swings out, and the ship turns. ¶ You scored 30 out of 30.`,
    );
  });

  it('takes a turn for each move, and none for looking or a refusal', () => {
    const session = sessionOf(gannet);
    const clock = () => session.game.state.variables;
    say(session, IN_THE_SHED);
    const before = clock();
    say(
      session,
      'look',
      'x chest',
      'search chest',
      'i',
      'push chest',
      'close chest',
      'put coat in chest',
    );
    expect(clock()).toBe(before);
    say(session, 'wear coat');
    expect(session.turns.at(-1).moves.map(({ type }) => type)).toEqual(['take', 'wear']);
    say(session, 'undo');
    expect(clock()).toBe(before);
  });

  it('stops a walk at a locked door, and opens a closed one', () => {
    const session = sessionOf(QUIET);
    say(session, `${IN_THE_CELLAR}. u. w. close door. lock door. w`);
    expect(say(session, 'go to stair').text).toMatch(/door is locked\.\n\nYou stop short/);
    say(session, 'unlock door. w');
    expect(say(session, 'go to stair').text).toContain('(first opening the iron door)');
  });

  it('completes only what has been seen', () => {
    const session = sessionOf(gannet);
    say(session, IN_THE_SHED);
    expect(session.complete('take k')).toEqual([]);
    say(session, 'open chest');
    expect(session.complete('take k')).toEqual(['take key']);
    expect(session.complete('put on co')).toEqual(['put on coat']);
  });

  describe('is replayed', () => {
    const { story } = load(gannet);
    const LINE = `${IN_THE_KITCHEN}. put key on table. z. take off coat. take all. turn on lamp`;
    const played = new Session(story);
    say(played, LINE);
    const resumedIn = (source: object) =>
      sessionOf(source, { resume: JSON.parse(JSON.stringify({ seed: 0, turns: played.turns })) });
    const withAction = (action: object) => ({
      ...gannet,
      $story: { ...gannet.$story, actions: [action] },
    });

    it('from its stored moves', () => {
      expect(resumedIn(gannet).game.state).toEqual(played.game.state);
    });

    it('after an edit, so long as each move still does what it did', () => {
      const opens = { verb: 'open', item: 'chest', say: 'Creak.', do: ['open chest'] };
      expect(resumedIn(withAction(opens)).turns).toHaveLength(played.turns.length);
      expect(resumedIn(withAction({ ...opens, do: [] })).turns).toHaveLength(3);
      expect(resumedIn({ ...QUIET, $story: { start: 'JETTY' } }).turns).toHaveLength(
        played.turns.length,
      );
    });

    it('in the preview', () => {
      const preview = new Preview(story);
      preview.advance((session) => session.send(LINE));
      preview.follow(load(gannet).story);
      expect(preview.stoppage).toBeNull();
      expect(movesIn(preview.session)).toEqual(movesIn(played));
    });
  });
});

const house = ($items: object, fields = {}, $story = {}) => ({
  $story,
  $counters: { time: { show: 'Time' } },
  $items,
  START: { short: 'Hall', text: 'A hall.', adjacent: [{ verb: 'north', to: 'STUDY' }], ...fields },
  STUDY: {
    short: 'Study',
    text: 'A study.',
    adjacent: [
      { verb: 'south', to: 'START' },
      { verb: 'north', to: 'CELL' },
    ],
  },
  CELL: { short: 'Cell', text: 'A cell.', adjacent: [{ verb: 'south', to: 'STUDY' }] },
});

describe('other stories', () => {
  it('nest things, and `take all` empties neither a box nor what is carried', () => {
    const items = {
      bag: { open: true, carried: true, items: ['box', 'coin'] },
      box: { open: false, items: ['gem'] },
      tray: { supporter: true, items: ['boots'] },
      boots: { wearable: true },
    };
    expectPlay(
      house(items, { items: ['tray'] }),
      '',
      `
      i => You are carrying a bag. / In the bag are a box (closed) and a coin.
      l => A hall. ¶ There is a tray here. / On the tray are some boots.
      take all => Tray: Taken.
      open box => You open the box, revealing a gem.
      x bag => The bag is open. / In the bag are a box and a coin. / In the box is a gem.
      wear boots => (first taking the boots) ¶ You put on the boots.
      put all in bag => Tray: You put the tray in the bag.
      take gem => Taken.
      hang up gem => Where do you want to put the gem?
      tray => You put the gem on the tray.
      put coin => Where do you want to put the coin?
      in the box => You put the coin in the box.`,
    );
  });

  it('prefer the thing that suits the verb, even to an action that names nothing', () => {
    const items = {
      'red box': { open: false },
      'blue box': { open: true },
      gates: { locked: true },
    };
    const actions = [{ verb: 'open', say: 'No: {gates is open}.' }];
    expectPlay(
      house(items, { items: Object.keys(items), actions }),
      '',
      `
      open box => You open the red box.
      open box => Which do you mean, the red box or the blue box?
      close box => Which do you mean, the red box or the blue box?
      blue => You close the blue box.
      open gates => The gates are locked.
      open hall => No: {gates is open}.`,
    );
  });

  it('tell nothing of a walker in the dark', () => {
    const items = {
      geese: { route: ['STUDY', 'START'] },
      torch: { light: true, on: false, carried: true },
    };
    expectPlay(
      house(items, { dark: true }),
      '',
      `
      z => Time passes.
      light torch => You turn on the torch. ¶ A hall. ¶ The geese are here. ¶ The geese leave to the north.`,
    );
  });

  it('walk on past a ticking clock, and stop where a rule moves the player', () => {
    const everyTurn = [{ do: ['time += 1'] }, { if: 'time == 5', say: 'Seized!', to: 'CELL' }];
    expectPlay(
      house({}, {}, { everyTurn }),
      'n. n',
      `
      go to hall => On the way: Study. ¶ Hall
      n. s => Study ¶ Seized! ¶ Cell
      go to hall => On the way: Study. ¶ Hall
      go to study => Study`,
    );
  });

  it('play as they always have if nothing in them works', () => {
    const items = { door: { description: 'an iron door', fixed: true }, key: { carried: true } };
    const session = expectPlay(
      house(items, { items: ['door'] }),
      '',
      `
      close door => You think better of closing the door.
      put all in door => One thing at a time, please.
      put key => You think better of putting the key there.
      wait => Time passes.`,
    );
    expect(movesIn(session)).toEqual([]);
  });
});

it('does not take furniture with a capitalised name for a person', () => {
  const { story } = load({
    $items: { 'Oak Chest': { container: true, open: false, fixed: true }, Bev: { fixed: true } },
    START: { text: 'A porch.', items: ['Oak Chest', 'Bev'], adjacent: ['END'] },
    END: {},
  });
  const session = new Session(story);
  expect(say(session, 'open chest').text).toBe('You open the Oak Chest.');
  expect(say(session, 'take bev').text).toBe('You cannot take Bev.');
});
