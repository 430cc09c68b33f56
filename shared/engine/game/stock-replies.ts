import { itemOf } from '../../story/story';
import { capitalise } from '../../util/text/prose';
import { familyOf, STOCK_VERBS } from '../vocabulary/stock-verbs';
import { actionsFor } from './actions';
import { askForNoun, notHere } from './find-item';
import { isMotionVerb } from './movement';
import { aboutItem } from './narration/names';
import { tellSearch } from './narration/things';
import { descriptionOf } from './narration/values';
import { note, refused, told, type Outcome } from './outcome';
import type { Sentence } from './story-verbs';
import type { Surroundings } from './surroundings';

const DOOR = /(door|gate|grate|grating|hatch|portal|portcullis|entrance)(way)?s?$/;

/** Regroups words: `give porter badge` names two things, and `turn lamp on` has the verb `turn on`. */
export function normaliseSentence(scene: Surroundings, said: Sentence): Sentence {
  const { verb, noun, preposition, second } = said;
  const whole = `${verb} ${preposition}`;
  const isVerb = STOCK_VERBS.has(whole) || actionsFor(scene.story, scene.state, whole).length > 0;
  if (second === null && isVerb) {
    return normaliseSentence(scene, { verb: whole, noun, preposition: null, second });
  }
  if (noun === null) return said;
  const plain = scene.withoutAdjectives(noun);
  if (second !== null) {
    const other = preposition === 'about' ? second : scene.withoutAdjectives(second);
    return { ...said, noun: plain, second: other };
  }
  const words = plain.split(' ');
  for (let at = 1; at < words.length && preposition === null && !scene.calls(plain); at++) {
    const [head, tail] = [words.slice(0, at).join(' '), words.slice(at).join(' ')];
    const isThing = scene.calls(head) || (scene.has(head) && !scene.has(plain));
    if (isThing && scene.calls(tail)) return { ...said, noun: tail, second: head };
  }
  return { ...said, noun: plain };
}

/** The refusal or question to give if the sentence's second thing is absent or ambiguous, else `null`. */
export function missingSecondThing(
  scene: Surroundings,
  { preposition, second }: Sentence,
): Outcome | null {
  const thing = second === null || preposition === 'about' ? null : scene.find(second);
  return thing && 'result' in thing ? thing : null;
}

/** A reply that depends on the item being a holder or having a lid, or else `null`. */
function replyByParts({ story, state }: Surroundings, verb: string, item: number): Outcome | null {
  const { flags, holds, walk } = itemOf(story, item);
  const family = familyOf(verb);
  if (family === 'search' && !/under|behind/.test(verb)) {
    const found = tellSearch(story, state, item);
    return found === null ? null : told(note(found));
  }
  if ((family === 'lock' || family === 'unlock') && 'open' in flags)
    return refused(aboutItem(story, item, 'You see no lock on #.'));
  if (family !== 'enter' || !holds || walk) return null;
  return refused(aboutItem(story, item, `You think better of climbing ${holds}to #.`));
}

/** The reply to a sentence that the story has no use for. It never hints at the story's secrets. */
export function stockReply(scene: Surroundings, said: Sentence): Outcome {
  const { verb, noun, preposition, second } = said;
  const { story } = scene;
  const stock = STOCK_VERBS.get(verb);
  if (!stock) {
    if (!story.uses.itemVerbs.has(verb) || isMotionVerb(story, verb))
      return refused('Nothing happens.');
    if (noun === null) return askForNoun(verb);
    return scene.has(noun) ? refused('Nothing happens.') : notHere(noun);
  }

  if (noun === null) {
    const isComplete =
      preposition === 'about' ||
      (preposition !== null && second === null && stock.means === 'examine');
    const alone = stock.alone ?? (isComplete ? 'You learn nothing new.' : null);
    return missingSecondThing(scene, said) ?? (alone === null ? askForNoun(verb) : refused(alone));
  }
  const thing = scene.find(noun);
  if ('result' in thing) return thing;
  if (thing.kind === 'item' && stock.means === 'examine') {
    return told(note(`You see ${descriptionOf(story, scene.state, thing.item)}.`));
  }
  const particular = thing.kind === 'item' && replyByParts(scene, verb, thing.item);
  if (particular) return particular;
  const isHeld = thing.kind === 'item' && scene.held.includes(thing.item);
  const reply = stock.isHeld && !isHeld ? 'You are not carrying #.' : stock.reply;
  const isDoor = DOOR.test(thing.name.toLowerCase());
  const text = (isDoor ? (stock.door ?? reply) : reply).replace('#', () => thing.name);
  return missingSecondThing(scene, said) ?? refused(capitalise(text));
}
