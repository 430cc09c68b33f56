import type { Surroundings } from '../../engine/game/surroundings';
import { itemOf } from '../../story/story';
import { WordIndex } from '../../util/text/word-forms';
import { wordsOf } from '../../util/text/words';
import { itemsCalled, vocabularyOf } from '../../engine/vocabulary/vocabulary';
import { canBeNoun, JOINING_WORDS } from '../../engine/vocabulary/words';
import { PRONOUN, stemsOf, wayIn, type Clause } from './clauses';

/**
 * How well a typed line fits a choice, worst first. It may share only a `verb` or a `thing`, or be
 * `near` in meaning. From `synonym` up it means the same: it has a verb of the same family, the
 * `same` verb, the label's `opening` words, or the `whole` label.
 */
export const FIT = {
  none: 0,
  verb: 1,
  thing: 2,
  near: 3,
  synonym: 4,
  same: 5,
  opening: 6,
  whole: 7,
};

const LOOKING = /^(examine|search|consult|listen|smell)$/;
/** Words that change what a verb and a noun mean, as in "put it on the box" and "in the box". */
export const PARTICLE = /^(up|down|in|out|on|off|over|under|behind|around)$/;
/** Verb families that do not handle a thing, so that "Leave him be" is no guess at `grab toad`. */
const HANDS_OFF = /^(talk|give|show|go|exit|follow|trust|surrender|)$/;
const OPPOSITES = `open/close lock/unlock open/lock take/drop push/pull turn on/turn off go/exit
  buy/sell tie/untie wear/remove lift/lower sit/stand sleep/wake wait/exit`.split(/(?<!turn)\s+/);

/** A clause's particles. The `off` of "turn off" is left out, since the verb's family covers it. */
function particlesOf({ verbs: [verb = ''], words, ways }: Clause): string[] {
  const loose = words.filter((word) => !verb.endsWith(` ${word}`));
  return [...loose, ...ways]
    .map((word) => JOINING_WORDS.get(word) ?? word)
    .filter((word) => PARTICLE.test(word));
}

/** The direction that a clause names, if that is all that it says: `up`, `go north`, `climb down`. */
export function onlyWayOf({ verbs, words, things, ways }: Clause): string | undefined {
  if (verbs.length === 0) return words.length === 1 ? wayIn(words.join()) : undefined;
  return things.every(wayIn) && words.some(wayIn) ? ways[0] : undefined;
}

function fitOfWay(way: string, offered: Clause): number {
  const { ways, words, families } = offered;
  if (ways.includes(way) || onlyWayOf(offered) === way) return FIT.same;
  // "Take the stairs down" and "The north door" may well lead that way, but "Give it up" does not.
  const mayLead = /^(take|use|go|)$/.test(families[0] ?? '') && !offered.verbs[0]?.endsWith(' up');
  const telling = PARTICLE.test(way) ? [words[0] ?? '', words.at(-1) ?? ''] : words;
  if (mayLead && telling.some((word) => wayIn(word) === way)) return FIT.thing;
  return way === 'out' && families[0] === 'exit' ? FIT.verb : FIT.none;
}

/** A word, with its stems and the names of the things at hand that it is another word for. */
function namesFor(scene: Surroundings, word: string): string[] {
  const items = itemsCalled(vocabularyOf(scene.story), word, [...scene.lying, ...scene.held]);
  return [
    word,
    ...stemsOf(word),
    ...items.flatMap((item) => wordsOf(itemOf(scene.story, item).name).slice(-1)),
  ];
}

/** Scores how well the typed clause `said` fits a label's clause. `named` has every label's words. */
export function fitterFor(
  scene: Surroundings,
  said: Clause,
  named: WordIndex,
): (offered: Clause) => number {
  const [verb = '', family = ''] = [said.verbs[0], said.families[0]];
  const things = said.things.map((word) => namesFor(scene, word));
  const [way, particles, own] = [onlyWayOf(said), particlesOf(said), new WordIndex(said.words)];
  return (offered) => {
    const words = new WordIndex(offered.words);
    const others = things.filter((names) => !names.some((name) => words.has(name)));
    const isNamed = others.length < things.length;
    const isAllNamed = isNamed && others.length === 0;
    // The "him" of "Offer him the tureen" may be anyone who is on the page.
    const mayBePronoun =
      offered.words.some((word) => PRONOUN.test(word)) &&
      others.every(([word = '']) => scene.mentions.has(word) || scene.calls(word, scene.lying));
    // Among choices that the line only resembles, prefer the one that has more of its nouns.
    const byThing = isNamed ? FIT.thing + 0.5 / (others.length + 1) : FIT.none;
    // A thing named alone may be meant for "Open the door" or for "Do not open the door".
    if (said.isNegated !== offered.isNegated)
      return isAllNamed && verb === '' && !said.isNegated && !way ? FIT.near : FIT.none;
    if (way) return fitOfWay(way, offered);
    // "Is there a bus" and "up the stairs" say more than the name of a thing.
    const isOnlyName = said.words.every((word) => canBeNoun(word) || words.has(word));
    if (verb === '') return isAllNamed ? (isOnlyName ? FIT.same : FIT.near) : byThing;

    const [itsFamily = ''] = offered.families;
    const isSameFamily =
      offered.families.includes(family) || (things.length === 0 && offered.verbs.includes(verb));
    const isSameVerb =
      offered.verbs.includes(verb) || (isSameFamily && offered.words[0] === said.words[0]);
    if (LOOKING.test(family)) {
      if (isSameVerb && isAllNamed && said.words.every((word) => words.has(word))) return FIT.same;
      if (things.length === 0) return isSameFamily ? FIT.verb : FIT.none;
      const mayShow = LOOKING.test(itsFamily) || itsFamily === '' || family !== 'examine';
      return mayShow ? byThing : FIT.none;
    }
    const isCovered = offered.things.length > 0 && offered.things.every((word) => own.has(word));
    if (!isSameFamily) {
      // The line's first word may be no verb after all, as in `lever` or `water cannon`.
      if (said.words.every((word) => offered.things.includes(word)))
        return isCovered && things.length > 0 ? FIT.synonym : FIT.near;
      const pair = [`${family}/${itsFamily}`, `${itsFamily}/${family}`];
      if (pair.some((each) => OPPOSITES.includes(each))) return FIT.none;
      // `go to` and `take` are ways to point at a label that is only a name, or to a door to try.
      const isPointedAt =
        itsFamily === ''
          ? isCovered && /^(go|take|use)$/.test(family)
          : family === 'go' && /^(try|knock)$/.test(offered.verbs[0] ?? '');
      if (isNamed) return isAllNamed && isPointedAt ? FIT.synonym : byThing;
      const isHandled = !HANDS_OFF.test(family) && !HANDS_OFF.test(itsFamily);
      const hasObject = things.length > 0 || PRONOUN.test(said.words.at(-1) ?? '');
      if (!mayBePronoun || !isHandled || !hasObject) return FIT.none;
      // `grab toad` is as likely to be "Pull him out" as "Talk to the toad". `kiss toad` is a last guess.
      return family === 'take' ? FIT.thing + 0.5 : FIT.verb / 2;
    }
    if (things.length > 0 && !isNamed && mayBePronoun) return FIT.near;
    // `take` has so many senses that `take note` is no reason to offer "Catch the bus".
    if (things.length > 0 && !isNamed) return family !== 'take' || isSameVerb ? FIT.verb : FIT.none;
    // The label's pronoun is unlikely to mean someone whom another choice names.
    const isRestMeant = others.every(([word = '']) => mayBePronoun && !named.has(word));
    const its = particlesOf(offered);
    const isAlike = (word: string): boolean =>
      its.includes(word) ||
      (isSameVerb && !said.words.some(wayIn) && said.ways.includes(word)) ||
      (/^[io]n$/.test(word) && its.length === 0);
    if (!isRestMeant || !particles.every(isAlike)) return isNamed ? FIT.near : FIT.verb;
    // Every way of going is one family, but `climb` does not say "Go back".
    if (family === 'go' && !isNamed && !isSameVerb && said.ways[0] !== offered.ways[0])
      return FIT.verb;
    if (isNamed || offered.things.length === 0) return isSameVerb ? FIT.same : FIT.synonym;
    return isSameVerb && !/^(go|yes|no)$/.test(verb) ? FIT.same : FIT.verb;
  };
}
