import type { Direction } from '../../story/directions';
import { OPENING_VERBS } from '../../story/story';

// prettier-ignore
type BuiltInName =
  | 'take' | 'drop' | 'put' | 'remove' | 'examine' | 'read' | 'fight' | 'drink' | 'sweep' | 'wait'
  | 'open' | 'close' | 'lock' | 'unlock' | 'wear' | 'turn on' | 'turn off';

/**
 * A stock verb is one that every story understands, such as "push". The verbs of one entry form a
 * family of synonyms: a story's action for one of them also answers the others.
 */
export interface StockEntry {
  /** The verbs, separated by commas, with the commonest first. */
  readonly words: string;
  /** The reply, with `#` for the thing named. It must be true of any thing in any story. */
  readonly reply: string;
  /** The reply when nothing is named. Without one, the player is asked for a thing. */
  readonly alone?: string;
  /** The first word of another family that these verbs join, or `null` if they are not synonyms. */
  readonly family?: string | null;
  /** The built-in command that is tried first. */
  readonly means?: BuiltInName;
  /** Marks a verb of motion, and gives its direction if the player names none. `named` has no default. */
  readonly way?: Direction | 'named';
  /** Lets free text follow the verb (`say`), follow a thing (`tell`), or name a place (`travel`). */
  readonly topic?: 'say' | 'tell' | 'travel';
  /** Whether the thing named has to be carried. */
  readonly isHeld?: true;
  /** The reply for a door, which in many stories opens to whoever carries its key. */
  readonly door?: string;
}

type VerbTraits = Omit<StockEntry, 'words' | 'reply'>;

function verb(words: string, reply: string, more: string | VerbTraits = {}): StockEntry {
  return { words, reply, ...(typeof more === 'string' ? { alone: more } : more) };
}

/** An entry whose verbs share a reply but are not synonyms. */
function each(words: string, reply: string, more: string | VerbTraits = {}): StockEntry {
  return { ...verb(words, reply, more), family: null };
}

const door = 'Try simply going that way. If # still stops you, something more is needed.';
const WHICH_WAY = 'You will have to say which way.';
const NOTHING = 'Nothing happens.';
const NO_ANSWER = 'You get no answer.';
const NO_REPLY = 'You get no answer from #.';
const NO_MORE = 'You notice no more about #.';
const IDLY = 'You try that on #, and nothing comes of it.';
const FOR_NOTHING = 'You try it, and nothing comes of it.';
const isHeld = true;

// prettier-ignore
export const STOCK_TABLE: readonly StockEntry[] = [
  // Looking, and the other senses.
  verb('examine, look, look at, inspect, watch, study, observe, check, see, view, regard, describe, peer, stare, gaze, scan', NO_MORE, { means: 'examine' }),
  verb('read, skim, peruse', 'You learn no more from # than you knew.', { family: 'examine', means: 'read' }),
  verb('search, look in, look inside, look under, look behind, look through, look on, rummage, explore, investigate', 'A quick look tells you nothing new about #.', 'A quick look round tells you nothing new.'),
  verb('find, look for, search for, seek, locate, hunt', 'A quick look tells you nothing new about #.', { alone: 'You will have to find that for yourself.', topic: 'say' }),
  verb('consult, look up, research', 'You learn nothing about that from #.', { alone: 'You learn nothing new.', topic: 'say' }),
  verb('listen, hear, eavesdrop', 'You listen to #, and learn nothing new.', 'You listen, and learn nothing new.'),
  verb('smell, sniff, inhale, breathe', 'A sniff at # tells you nothing new.', 'Your nose tells you nothing new.'),
  verb('touch, feel, reach, handle', 'You reach towards #, and learn nothing new.', 'You feel about, and learn nothing new.'),
  verb('taste, lick, sample', 'You think better of tasting #.'),
  each('count, measure, weigh', 'You take stock of #, and are none the wiser.', 'You count to ten, and are none the wiser.'),

  // Handling things.
  verb('take, get, grab, pick, pick up, hold, carry, seize, steal, catch, collect, fetch, gather, wield, snatch', 'You cannot take #.', { means: 'take' }),
  verb('drop, put down, set down, discard, release, let go, let go of', 'You are not carrying #.', { means: 'drop' }),
  verb('put, place, insert, lay, stow, fit', 'You think better of putting # there.', { isHeld, means: 'put' }),
  verb('hang, hang up, hook', 'You think better of hanging # there.', { means: 'put' }),
  verb('throw, toss, hurl, fling, chuck, throw away', 'You think better of throwing #.', { isHeld }),
  verb('wear, put on, don, try on', 'You think about wearing #, and leave things as they are.', { means: 'wear' }),
  verb('remove, take off, doff, take out', 'You think better of removing #.', { means: 'remove' }),
  verb(OPENING_VERBS.join(', '), 'You have a go at #, and nothing changes.', { door, means: 'open' }),
  verb('unlock, unbolt', 'You have a go at #, and nothing changes.', { door, means: 'unlock' }),
  verb('pry, prise, prize, lever, force, pry open, force open, jemmy', 'You think better of forcing #.'),
  verb('close, shut, slam', 'You think better of closing #.', { means: 'close' }),
  verb('lock, bolt', 'You think better of locking #.', { means: 'lock' }),
  verb('push, press, shove, nudge, click', 'You give # a push, and nothing comes of it.'),
  verb('pull, tug, drag, haul, yank', 'You give # a tug, and nothing comes of it.'),
  verb('move, shift, slide, roll, budge', 'You think better of moving #.', { way: 'named' }),
  verb('lift, raise, hoist, lift up', 'You think better of lifting #.'),
  verb('lower', 'You think better of lowering #.'),
  verb('turn, twist, rotate, spin, flip, turn over, wind, wind up, crank', 'You try turning #, and nothing comes of it.', { alone: 'You turn round, and are none the wiser.', topic: 'tell' }),
  verb('set, adjust, tune, change', 'You try adjusting #, and nothing comes of it.', { topic: 'tell' }),
  verb('turn on, switch on, activate, start, switch', 'You fiddle with #, and nothing changes.', { means: 'turn on' }),
  verb('turn off, switch off, deactivate, stop', 'You fiddle with #, and nothing changes.', { alone: 'You pause for a moment.', means: 'turn off' }),
  verb('light, ignite, kindle', 'You fiddle with #, and nothing changes.', { family: 'turn on', means: 'turn on' }),
  verb('burn, set fire to', 'You think better of burning #.'),
  verb('extinguish, put out, blow out, snuff, douse', 'You think better of putting out #.', { family: 'turn off', means: 'turn off' }),
  verb('use, operate, apply, try, work', 'You will have to say how you want to use #.'),
  verb('tie, attach, fasten, connect, join, link, plug, plug in, screw, tape, glue, stick', 'You think better of attaching # to anything.'),
  verb('untie, detach, unfasten, disconnect, unplug, unscrew, loosen, free, unhook', 'You pick at #, and nothing changes.'),
  verb('fill, refill, load, reload', 'You think better of filling #.'),
  verb('pour, empty, spill, tip, pour out', 'You think better of emptying #.'),
  verb('water, sprinkle, spray, squirt, wet, splash', 'You think better of wetting #.'),
  verb('clean, wipe, wash, scrub, dust, mop, brush, tidy', 'You think better of cleaning #.', { means: 'sweep' }),
  verb('rub, polish, shine, scratch', 'You give # a rub, and nothing comes of it.'),
  verb('shake, rattle, jiggle, rock', 'You give # a shake, and nothing comes of it.'),
  verb('wave, swing, brandish, flourish', 'You wave #, and nothing comes of it.', { alone: 'You wave. Nothing comes of it.' }),
  verb('knock, tap, rap, bang', 'You knock on #, and nothing comes of it.', 'You knock, and nothing comes of it.'),
  verb('ring, sound, toll', 'You get no sound worth hearing out of #.'),
  verb('blow, puff', 'You blow on #, and nothing comes of it.', 'You puff out your cheeks.'),
  verb('play, strum', 'You think better of playing with #.', 'You are playing already.'),
  verb('fix, repair, mend', 'You would not know where to begin with #.'),
  verb('make, build, create, assemble, craft', 'You would not know where to begin with #.', { alone: 'You would not know where to begin.', topic: 'say' }),
  verb('dig, excavate, dig up, shovel', 'You think better of digging at #.', 'You think better of digging here.'),
  verb('cover, wrap, conceal, bury', 'You think better of covering #.'),
  each('squeeze, poke, prod, probe, tickle, dip, wedge, hammer, erase, copy, fold, bend, peel, stir, mix, oil, sharpen, pump, inflate, flush, melt, cook, bake, boil, heat, smoke, plant, paint, color, colour, photograph, record, heal, zap, flash, fish', 'You think about trying that with #, and decide against it.'),

  // Force.
  verb('hit, fight, attack, kill, strike, punch, kick, slap, stab, assail, murder, thump, beat, slay, hurt, whack', 'You think better of attacking #.', { means: 'fight' }),
  verb('break, smash, destroy, crack, shatter, crush, wreck', 'You think better of breaking #.'),
  verb('cut, chop, slice, tear, rip, carve, saw, snip, clip', 'You think better of damaging #.'),
  verb('shoot, fire, aim', 'You eye #, and hold your fire.', 'You hold your fire.'),

  // Eating and resting.
  verb('eat, bite, chew, swallow, consume, nibble, devour', 'You decide against eating # just now.'),
  verb('drink, sip, quaff, gulp', 'You decide against drinking # just now.', { means: 'drink' }),
  verb('wait, z, pause, linger, stay', 'Time passes.', { alone: 'Time passes.', means: 'wait' }),
  verb('sleep, rest, nap, doze, dream, relax, go to sleep, go to bed', 'You eye #, but sleep does not come.', 'Sleep does not come.'),
  verb('wake, wake up, awaken, rouse', 'You get no response from #.', 'You pinch yourself, and nothing changes.'),
  verb('sit, sit down, lie, lie down, kneel, lean, crouch', 'You think about resting on #, and stay as you are.', 'You think about it, and stay as you are.'),
  verb('stand, stand up, get up, rise', 'You eye #, and stay as you are.', 'You stretch your legs, and nothing changes.'),
  verb('hide, duck, dodge, sneak', 'You eye #, and see nothing to be gained by hiding.', 'You see nothing to be gained by it just now.'),

  // Getting about.
  verb('go to, walk to, run to, head to, travel to, go back to, return to, visit, goto', 'You are as near to # as you need be.', { alone: WHICH_WAY, family: 'approach', way: 'named', topic: 'travel' }),
  verb('approach, go, walk, run, head, step, travel, wander, crawl, cross, proceed', 'If you mean to go past #, you will have to say which way.', { alone: WHICH_WAY, way: 'named' }),
  verb('enter, go in, go into, go inside, go through, get in, get into, climb in, climb into, step in, board, inside', 'If there is a way into #, you will have to say which.', { alone: WHICH_WAY, way: 'in', door }),
  verb('exit, leave, go out, go outside, get out, get off, climb out, escape, outside, depart, dismount', 'To leave #, you will have to say which way.', { alone: WHICH_WAY, way: 'out' }),
  verb('climb, climb up, ascend, scale, get on, mount, upstairs, go upstairs', 'You think better of climbing #.', { alone: WHICH_WAY, way: 'up' }),
  verb('descend, climb down, get down, downstairs, go downstairs', 'You think better of climbing down #.', { alone: WHICH_WAY, way: 'down' }),
  verb('jump, leap, hop, vault', 'You size up #, and think better of jumping.', 'You jump on the spot.'),
  verb('swim, dive, wade, paddle, bathe', 'You eye #, and think better of swimming.', { alone: 'You think better of swimming just now.', way: 'named' }),
  verb('follow, chase, pursue, track', 'To follow #, you will have to say which way.', WHICH_WAY),
  each('ride, drive, fly, row, sail, steer', 'You get nowhere with # that way.', { alone: 'You get nowhere that way.', way: 'named' }),
  each('left, right, forward, forwards, ahead, fore, aft, port, starboard, go left, go right, go forward, turn left, turn right', 'You cannot tell which way that is from #.', 'You cannot tell which way that is.'),

  // Other people.
  verb('talk, ask, tell, speak, chat, question, greet, order, command, hello, hi', NO_REPLY, { alone: NO_ANSWER, topic: 'tell' }),
  verb('say, answer, reply, whisper, utter, recite', NO_REPLY, { alone: NO_ANSWER, family: 'talk', topic: 'say' }),
  verb('shout, yell, scream, call, holler, cry out', NO_REPLY, { alone: 'You raise your voice, and get no answer.', family: 'talk', topic: 'say' }),
  verb('give, offer, hand, return, deliver, present', 'You find no taker for #.', { isHeld }),
  verb('feed', 'You get nowhere with feeding #.', { family: 'give' }),
  verb('show, display', 'You get no response to #.'),
  verb('buy, purchase, pay', 'You come to no deal over # just now.', { alone: 'You come to no deal just now.', topic: 'tell' }),
  verb('sell, trade, swap, barter, bribe', 'You come to no deal over # just now.'),
  verb('kiss, hug, embrace, cuddle', 'You think better of getting so close to #.'),
  verb('pet, stroke, pat, caress', 'You reach towards #, and think better of it.'),
  verb('point, gesture, indicate', 'You point at #, and nothing comes of it.', 'You point, and nothing comes of it.'),
  each('thank, thanks, apologise, apologize, sorry, bye, goodbye, nod, smile, wink, bow, salute, shrug, threaten, insult, argue, propose, parley', 'You get no response from #.', 'You get no response.'),
  verb('rescue, save, help, assist', 'You will have to say how you mean to help #.'),
  each('yes, no', 'There is no question about # to answer.', 'There is no question to answer. Type help to see the commands.'),

  // The player alone.
  verb('think, ponder, consider, concentrate, focus, meditate, imagine', 'You give # some thought.', { alone: 'You give it some thought.', topic: 'say' }),
  verb('remember, recall, learn, memorize, memorise', 'You fix # in your mind.', { alone: 'Nothing new comes to mind.', topic: 'say' }),
  verb('write, type, scribble, note, spell, dial, sign', 'You think better of marking #.', { alone: 'You think of the words, and leave it at that.', topic: 'say' }),
  verb('sing, hum, chant', 'You sing to #, and nothing comes of it.', { alone: 'You manage a few bars.', topic: 'say' }),
  each('draw, solve, guess', IDLY, { alone: FOR_NOTHING, topic: 'say' }),
  verb('cast, enchant, invoke', IDLY, { alone: NOTHING, topic: 'say' }),
  verb('pray, worship', 'You pray, and get no sign from #.', 'You pray, and get no sign.'),
  each('dance, whistle, clap, laugh, cry, weep, sigh, cough, sneeze, yawn, spit, curse, swear, bark, meow, squawk, mimic, undress, dress, pee', IDLY, FOR_NOTHING),
  each('who, what, where, why, how, time, topics, list', 'You will have to find out about # for yourself.', { alone: 'You will have to find that out for yourself.', topic: 'say' }),
  each('xyzzy, plugh, plover, abracadabra', IDLY, NOTHING),
];
