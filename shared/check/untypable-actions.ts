import { phrasings } from '../explorer/replay/phrasings';
import { commandFor } from '../explorer/replay/typing';
import { COMMAND_WORDS, type Move } from '../engine/game/commands';
import { Game } from '../engine/game/game';
import { NEVER } from '../story/rules/syntax-tree';
import type { DraftPath } from '../story/draft';
import { ANY_VERB, EXIT, isReservedVerb, itemOf, NONE, plainLink, STAY } from '../story/story';
import { Vertex, type Action, type Story } from '../story/story';
import { remembered } from '../util/text/remembered';
import { phraseOf } from '../util/text/words';
import { canBeNoun, PLACES } from '../engine/vocabulary/words';
import { actionListsOf } from './dead-actions';
import type { CheckContext } from './check-context';

/** One way to set an action off: one of its verbs, with one of its topics if it has any. */
interface ActionPhrase {
  readonly action: Action;
  readonly move: Extract<Move, { type: 'act' }>;
  readonly path: DraftPath;
}

/** Showing that an action cannot be typed takes hundreds of parses, so the work on one story is capped. */
const MOST_TRIED = 500;
const MOST_REPORTED = 20;

const FEW_PLAIN_WORDS = /^[\p{L}']{2,30}( [\p{L}']{2,30}){0,3}$/u;

/** Whether the phrase is only ordinary words, so that it surely parses and need not be tried. */
function isPlain({ synonyms }: Story, phrase: string): boolean {
  const isFree = (word: string): boolean =>
    canBeNoun(word) && !synonyms.has(word) && !PLACES.has(word);
  return FEW_PLAIN_WORDS.test(phrase) && phrase.split(' ').every(isFree);
}

function respelt({ synonyms }: Story, phrase: string): string {
  return phrase
    .split(' ')
    .map((word) => synonyms.get(word) ?? word)
    .join(' ');
}

function namesIn(story: Story, { item, target }: Action): string[] {
  return [item, target].flatMap((id) => (id === null ? [] : phraseOf(itemOf(story, id).name)));
}

function doubtfulPhrases(story: Story): ActionPhrase[] {
  const isPlainPhrase = remembered((phrase) => isPlain(story, phrase));
  const found: ActionPhrase[] = [];
  for (const { actions, pathOf } of actionListsOf(story)) {
    const written = new Set(actions.map(({ entry, verb }) => `${entry} ${verb}`));
    for (const action of actions) {
      const { entry, verb, item, target, topics } = action;
      // A reserved verb has a diagnostic of its own.
      if (verb === ANY_VERB || isReservedVerb(verb, item !== null)) continue;
      const isSure =
        !COMMAND_WORDS.has(verb.split(' ', 1).join()) &&
        [verb, ...namesIn(story, action)].every(isPlainPhrase);
      for (const topic of topics.length > 0 ? topics : [null]) {
        if (isSure && (topic === null || isPlainPhrase(topic))) continue;
        // A synonym that leads to another of the action's own words loses nothing.
        const [verbMeant, topicMeant] = [respelt(story, verb), topic && respelt(story, topic)];
        if (verbMeant !== verb && written.has(`${entry} ${verbMeant}`)) continue;
        if (topicMeant !== topic && topics.includes(topicMeant ?? '')) continue;
        const move = { type: 'act', verb, item, target, topic } as const;
        if (found.push({ action, move, path: pathOf(entry) }) === MOST_TRIED) return found;
      }
    }
  }
  return found;
}

/** A copy of the story with one vertex for each phrase, where that phrase's action is always possible. */
function trialStoryFor(story: Story, phrases: readonly ActionPhrase[]): Story {
  const byId = phrases.map(({ action }, id) => {
    const vertex = new Vertex(id, String(id));
    vertex.actions = [{ ...action, condition: null, effects: NONE, to: STAY }];
    vertex.items = [action.item, action.target].filter((thing) => thing !== null);
    // With no link at all, play would end here.
    vertex.adjacent = [{ ...plainLink(EXIT, null), condition: NEVER }];
    return vertex;
  });
  const unused = { actions: NONE, everyTurn: NONE, walkers: NONE, hero: null, potion: null };
  return { ...story, ...unused, byId, start: 0, map: null };
}

function reportOn({ story, report }: CheckContext, { move, path }: ActionPhrase): void {
  const [words = move.verb] = phrasings(story, move);
  const lost = `${move.verb} ${move.topic ?? ''}`
    .split(' ')
    .find((word) => story.synonyms.has(word));
  const synonym = lost === undefined ? null : ([lost, respelt(story, lost)] as const);
  report('action-untypable', path, words, synonym);
}

/** Finds actions that no line a player might type can trigger, by trying such lines on the real parser. */
export function untypableActions(context: CheckContext): void {
  const phrases = doubtfulPhrases(context.story);
  if (phrases.length === 0) return;
  const trial = trialStoryFor(context.story, phrases);
  const { state } = new Game(trial);
  let reported = 0;
  for (const [at, phrase] of phrases.entries()) {
    const { item } = phrase.action;
    const ready = { ...state, at, carried: item === null ? NONE : [item] };
    if (commandFor(trial, ready, phrase.move) !== null) continue;
    reportOn(context, phrase);
    if (++reported === MOST_REPORTED) break;
  }
}
