import type { Noun } from '../commands/command';
import { itemsCalled, vocabularyOf } from '../vocabulary/vocabulary';
import type { Game } from '../game/game';
import { itemsAt } from '../game/state';
import { itemOf } from '../story/story';

/** What `it` means: the things last named or, where that makes no sense, the one thing here. */
export function meaningOfIt(game: Game, verb: string, named: readonly Noun[]): readonly Noun[] {
  const { story, state } = game;
  const lying = itemsAt(story, state);
  const inReach = verb === 'take' ? lying : [...lying, ...state.carried];
  if (named.some((noun) => itemsCalled(vocabularyOf(story), noun, inReach).length > 0))
    return named;
  if (verb === 'fight') return ['monster'];
  // A guess must never cost the player something that they did not name.
  if (named.length > 0 && verb !== 'take' && verb !== 'examine') return named;
  const [only, other] = verb === 'take' || verb === 'examine' ? lying : state.carried;
  return only !== undefined && other === undefined ? [itemOf(story, only).name] : named;
}

/** Reads `brass` as the brass key, after a question about which key. */
export function narrow({ story }: Game, noun: Noun, among: readonly string[]): Noun {
  const items = story.items.flatMap(({ name }, id) => (among.includes(name) ? id : []));
  const [item, other] = itemsCalled(vocabularyOf(story), noun, items);
  return item !== undefined && other === undefined ? itemOf(story, item).name : noun;
}
