import { LOSE } from './explored';

// Stories whose way to the ending WIN, or whose trap, needs a mixture too rare for random stories to hit often.

const place = (fields) => ({ text: 'A place.', ...fields });
const way = (verb, to, fields = {}) => ({ verb, to, ...fields });
const exit = (condition) => way('out', 'WIN', { if: condition });
const chest = { fixed: true, container: true, open: true };

export const AWKWARD_WORLDS = {
  'a passage that a counter shuts, so that its verb takes the * passage': {
    $story: { everyTurn: [{ do: ['oil -= 1'] }] },
    $counters: { oil: { start: 3, min: 0 } },
    START: place({ adjacent: [way('*', 'B'), exit('not oil == 1')] }),
    B: place({ adjacent: [way('around', 'B')] }),
  },
  'a coat that has to be put down, and cannot be taken off': {
    $items: { coat: { wearable: true, carried: true }, box: { container: true, carried: true } },
    START: place({
      adjacent: [exit('coat in box')],
      actions: [{ verb: 'take off', item: 'coat', say: 'It will not budge.' }],
    }),
  },
  'two choices that lead back, and a passage that an action takes over': {
    $story: { actions: [{ verb: 'pray', once: true, to: 'B' }] },
    $items: { key: { carried: true } },
    START: place({ adjacent: [{ to: 'B', if: 'not lit' }] }),
    B: place({
      adjacent: [{ to: 'START', intended: true }, way('south', 'WIN'), { to: 'START' }],
      actions: [{ verb: 'south', item: 'key', do: ['set lit'] }],
    }),
  },
  'a timer that ends two moves in one place, only one of which it is to blame for': {
    $story: { everyTurn: [{ do: ['clock -= 1'] }, { if: 'clock == 0', to: 'B' }] },
    $counters: { clock: { start: 2, min: 0 } },
    $items: { door: { locked: true } },
    START: place({ adjacent: [way('east', 'C')], actions: [{ verb: 'open', do: ['open door'] }] }),
    B: place({ adjacent: [way('out', 'WIN', { through: 'door' })] }),
    C: place({ adjacent: [way('west', 'START')] }),
  },
  'a timer that brings the player back, so that a journey ends as waiting does': {
    $story: { everyTurn: [{ do: ['clock += 1'] }, { if: 'clock > 1', to: 'START' }] },
    $counters: { clock: { max: 3 } },
    START: place({ adjacent: [way('north', 'B'), exit('clock == 1')] }),
    B: place({ adjacent: [way('jump', 'B')] }),
  },
  'a fight that a turn rule starts again for ever': {
    $story: { everyTurn: [{ to: 'B' }], hero: { damage: [1, 1] } },
    START: place({ adjacent: [way('north', 'B')] }),
    B: place({ adjacent: [way('out', 'WIN')], monster: { damage: [0, 0] } }),
  },
  'two lids in one place, each of which can shut the light in': {
    $items: {
      box: { container: true, open: true, items: ['lamp'] },
      lamp: { light: true, on: false },
      chest: { container: true, open: false, items: ['box'] },
    },
    START: {
      text: 'A place.',
      items: ['chest'],
      actions: [{ verb: 'take', item: 'box', to: 'WIN' }],
      dark: 'lamp is on',
    },
  },
  'a toll that is paid from one of two bags': {
    $items: {
      bag: { container: true, items: ['coin'] },
      sack: { container: true, items: ['coin'] },
    },
    START: place({
      items: ['sack', 'bag'],
      adjacent: [way('north', 'BRIDGE', { do: ['remove coin'] })],
    }),
    BRIDGE: place({ adjacent: [exit('has coin and not coin in bag'), way('south', 'START')] }),
  },
  'a coin that must come from the chest and not the floor, with no turn to spare': {
    $items: { chest: { ...chest, items: ['coin'] } },
    $counters: { time: { max: 2 } },
    $story: { everyTurn: [{ do: ['time += 1'] }, { if: 'time >= 2', to: 'LOSE' }] },
    START: place({ items: ['coin', 'chest'], adjacent: [exit('not coin in chest')] }),
    LOSE,
  },
  'a coin in each of two chests, which cannot be put back': {
    $items: {
      chest: { ...chest, items: ['coin'] },
      crate: { ...chest, items: ['coin'] },
      coin: { droppable: false },
    },
    START: place({
      items: ['chest', 'crate'],
      adjacent: [exit('coin in chest and not coin in crate')],
    }),
  },
  'a coin in each of two bags, whose order on the floor can change': {
    $items: {
      bag: { container: true, items: ['coin'] },
      sack: { container: true, items: ['coin'] },
      coin: { droppable: false },
    },
    START: place({
      items: ['sack', 'bag'],
      adjacent: [exit('has sack and coin in sack and not coin in bag and bag at START')],
    }),
  },
  'a chest that darkens the room when it is shut': {
    $items: { chest },
    START: place({
      items: ['chest', 'gem'],
      dark: 'not chest is open',
      adjacent: [exit('has gem')],
    }),
  },
  'a wall switch that cannot be found in the dark': {
    $items: { dimmer: { fixed: true, on: true } },
    START: place({
      items: ['dimmer', 'gem'],
      dark: 'not dimmer is on',
      adjacent: [exit('has gem')],
    }),
  },
  'a glowing orb that a lid can hide': {
    $items: { chest: { ...chest, items: ['orb'] }, orb: { fixed: true } },
    START: place({
      items: ['chest', 'gem'],
      dark: 'not orb at START',
      adjacent: [exit('has gem')],
    }),
  },
  'a coat that glows while it is worn': {
    $items: { coat: { wearable: true, worn: true, carried: true } },
    START: place({ items: ['gem'], dark: 'not coat is worn', adjacent: [exit('has gem')] }),
  },
  'a key that would have to be locked in its own box': {
    $items: {
      box: { container: true, open: true, key: 'key', carried: true },
      key: { carried: true },
    },
    START: place({ adjacent: [exit('box is locked and key in box')] }),
  },
  'a box that is its own key': {
    $items: { box: { container: true, open: true, key: 'box', carried: true } },
    START: place({ adjacent: [exit('box is locked')] }),
  },
  'a broom that must come out of its bag and go back': {
    $items: { bag: { container: true, carried: true, items: ['broom'] } },
    START: place({ dirty: true, adjacent: [exit('clean START and broom in bag')] }),
  },
  'a broom that can be dropped from its bag but never taken': {
    $items: { bag: { container: true, carried: true, items: ['broom'] } },
    $story: { actions: [{ verb: 'take', item: 'broom', say: 'No.' }] },
    START: place({ dirty: true, adjacent: [exit('clean START')] }),
  },
  'a potion in a chest': {
    $story: { hero: { hp: 2, damage: [1, 1], potions: 0, heal: 2 } },
    $items: { chest: { ...chest, open: false, items: ['potion'] } },
    START: place({ items: ['chest'], adjacent: [way('north', 'B')] }),
    B: place({
      monster: { name: 'rat', hp: 3, damage: [1, 1] },
      adjacent: [way('out', 'WIN'), way('south', 'START')],
    }),
  },
  'a gun that is smuggled in a closed box': {
    $items: { box: { container: true, open: false }, gun: { carried: true } },
    START: place({ items: ['box'], adjacent: [way('north', 'B', { if: 'not has gun' })] }),
    B: place({ adjacent: [exit('has gun')] }),
  },
  'a gun that needs a bag inside the box': {
    $items: {
      box: { container: true, open: false },
      bag: { container: true },
      gun: { carried: true },
    },
    $story: { actions: [{ verb: 'put', item: 'gun', target: 'box', say: 'No.' }] },
    START: place({ items: ['box', 'bag'], adjacent: [way('north', 'B', { if: 'not has gun' })] }),
    B: place({ adjacent: [exit('has gun')] }),
  },
  'a ring that can be put down only in its bag': {
    $items: { bag: { container: true, items: ['ring'] }, ring: { droppable: false } },
    START: place({ items: ['bag'], adjacent: [way('north', 'B')] }),
    B: place({ adjacent: [exit('ring at B'), way('south', 'START')] }),
  },
  'scenery that is carried in a bag': {
    $items: { bag: { container: true, items: ['ring'] }, ring: { fixed: true } },
    START: place({ items: ['bag'], adjacent: [way('north', 'B')] }),
    B: place({ adjacent: [exit('has ring')] }),
  },
  'a ring that must not leave its bag': {
    $items: {
      bag: { container: true, carried: true, items: ['ring'] },
      ring: { droppable: false },
    },
    START: place({ adjacent: [way('north', 'B')] }),
    B: place({ adjacent: [exit('ring at B'), way('south', 'START')] }),
  },
  'a gem that is hidden in a bag, and not dropped in the dark': {
    $items: { bag: { container: true, open: true, carried: true }, gem: { carried: true } },
    START: place({ dark: true, adjacent: [way('north', 'B', { if: 'not has gem' })] }),
    B: place({ adjacent: [exit('has gem')] }),
  },
  'a walker who carries a gem past a gate': {
    $items: { cat: { container: true, route: ['START', 'B'] }, gem: { carried: true } },
    START: place({ adjacent: [way('north', 'B', { if: 'not has gem' })] }),
    B: place({ adjacent: [exit('has gem')] }),
  },
  'a walker who carries a lamp into the dark': {
    $items: {
      cat: { supporter: true, route: ['START', 'B'] },
      lamp: { light: true, carried: true },
    },
    START: place({ adjacent: [way('north', 'B', { if: 'not has lamp' })] }),
    B: place({ dark: true, items: ['gem'], adjacent: [exit('has gem')] }),
  },
  'a gem that is passed through a slot in a door': {
    $items: { door: { container: true }, gem: { carried: true } },
    START: place({ adjacent: [way('north', 'B', { if: 'not has gem', through: 'door' })] }),
    B: place({ adjacent: [way('out', 'WIN', { if: 'has gem', through: 'door' })] }),
  },
  'a lamp in the slot of a door to a dark room': {
    $items: { door: { container: true }, lamp: { carried: true, light: true } },
    START: place({ adjacent: [way('north', 'B', { if: 'not has lamp', through: 'door' })] }),
    B: place({
      dark: true,
      items: ['gem'],
      adjacent: [way('out', 'WIN', { if: 'has gem', through: 'door' })],
    }),
  },
  'a bag that saves turns in taking': {
    $story: { everyTurn: [{ do: ['clock += 1'] }, { if: 'clock == 4', to: 'LATE' }] },
    $counters: { clock: { max: 4 } },
    $items: { bag: { container: true, items: ['a', 'b', 'c'] } },
    START: place({ items: ['bag'], adjacent: [exit('has a and has b and has c')] }),
    LATE: LOSE,
  },
  'a bag that saves turns in dropping': {
    $story: {
      everyTurn: [
        { if: 'at B', do: ['clock += 1'] },
        { if: 'clock == 3', to: 'LATE' },
      ],
    },
    $counters: { clock: { max: 4 } },
    $items: { bag: { container: true, carried: true }, a: { carried: true }, b: { carried: true } },
    START: place({ adjacent: [way('north', 'B', { if: 'has a and has b' })] }),
    B: place({ adjacent: [exit('not has a and not has b')] }),
    LATE: LOSE,
  },
  'a bag that an effect takes away': {
    $story: {
      everyTurn: [
        { if: 'at B', do: ['clock += 1'] },
        { if: 'clock == 4', to: 'LATE' },
      ],
    },
    $counters: { clock: { max: 4 } },
    $items: { bag: { container: true, carried: true }, a: { carried: true }, b: { carried: true } },
    START: place({ adjacent: [way('north', 'B', { do: ['put bag at B'] })] }),
    B: place({ adjacent: [exit('has a and has b and has bag')] }),
    LATE: LOSE,
  },
  'a bag that must be dropped whole to beat a deadline': {
    $story: { everyTurn: [{ do: ['clock += 1'] }, { if: 'clock == 3', to: 'LATE' }] },
    $counters: { clock: { max: 4 } },
    $items: { bag: { container: true, carried: true, items: ['a', 'b'] } },
    START: place({ adjacent: [exit('not has a and not has b')] }),
    LATE: LOSE,
  },
  'a coat that must be dropped while worn to beat a deadline': {
    $story: { everyTurn: [{ do: ['clock += 1'] }, { if: 'clock == 2', to: 'LATE' }] },
    $counters: { clock: { max: 4 } },
    $items: { coat: { wearable: true, worn: true, carried: true } },
    START: place({ adjacent: [exit('not coat is worn and not has coat')] }),
    LATE: LOSE,
  },
  'two coins that are both removed, one from a chest': {
    $items: { chest: { ...chest, items: ['coin'] }, coin: { carried: true } },
    START: place({
      items: ['chest'],
      adjacent: [way('north', 'B', { do: ['remove coin', 'remove coin'] })],
    }),
    B: place({ adjacent: [way('south', 'START'), exit('has coin')] }),
  },
  'a thief who cannot see into a closed box': {
    $items: { box: { container: true, open: true, carried: true }, gem: { carried: true } },
    START: place({
      adjacent: [way('north', 'B', { do: [{ if: 'has gem', do: ['remove gem'] }] })],
    }),
    B: place({ adjacent: [exit('has gem')] }),
  },
  'an effect that would put a box inside itself': {
    $items: {
      box: { container: true, carried: true },
      bag: { container: true, carried: true },
      chest,
    },
    START: place({ items: ['chest'], adjacent: [way('north', 'B', { do: ['put box in bag'] })] }),
    B: place({
      adjacent: [exit('has box and has bag and not box in bag')],
      actions: [{ verb: 'take', item: 'box', say: 'No.' }],
    }),
  },
  'a key in a box that jams': {
    $items: {
      box: { container: true, open: true, carried: true, items: ['key'] },
      door: { open: false, locked: true, key: 'key' },
    },
    $story: { actions: [{ verb: 'open', item: 'box', say: 'Stuck.' }] },
    START: place({ adjacent: [way('out', 'WIN', { through: 'door' })] }),
  },
  'a stand-in for unlocking that names the key first': {
    $items: { chest: { ...chest, key: 'key', items: ['gem'] }, key: { carried: true } },
    $story: { actions: [{ verb: 'unlock', item: 'key', target: 'chest', say: 'No.' }] },
    START: place({ items: ['chest'], adjacent: [exit('has gem')] }),
  },
  'a forced passage that a closed door sets off': {
    $items: { door: { open: true } },
    START: place({
      adjacent: [
        way('forced', 'B', { if: 'not door is open' }),
        way('out', 'WIN', { through: 'door' }),
      ],
    }),
    B: place({ adjacent: [way('around', 'B')] }),
  },
  'a * action that keeps a chest shut': {
    $items: { chest: { ...chest, items: ['gem'] } },
    START: place({
      items: ['chest'],
      actions: [{ verb: '*', item: 'chest', if: 'not chest is open', say: 'No.' }],
      adjacent: [exit('has gem')],
    }),
  },
  'turns that must pass without waiting': {
    $story: { everyTurn: [{ do: ['clock += 1'] }], actions: [{ verb: 'wait', to: 'LOSE' }] },
    $counters: { clock: { max: 3 } },
    $items: { chest },
    START: place({ items: ['chest'], adjacent: [exit('clock == 3')] }),
    LOSE,
  },
  'a walker whose action takes over a passage': {
    $items: { cat: { route: ['START', 'START', 'B'] } },
    START: place({ actions: [{ verb: 'out', item: 'cat', say: 'No.' }], adjacent: [exit()] }),
    B: place({ adjacent: [way('around', 'B')] }),
  },
  'a walker who turns on a * action': {
    $items: { cat: { route: ['START', 'B'] } },
    START: place({
      items: ['gem'],
      actions: [{ verb: '*', if: 'cat at START', say: 'No.' }],
      adjacent: [exit('has gem')],
    }),
    B: place({ adjacent: [way('around', 'B')] }),
  },
};
