import { vertexOf } from '../story/story';
import { SHARE } from './effort';
import type { NeverOffered, Unused } from './exploration';
import { BreadthFirstSearch, type Verdict } from './search/breadth-first-search';
import type { SearchContext } from './search/search-context';
import { keyOfSite } from './space/script-observations';

/** What going through every state of a story with Harlowe's macros has shown. */
export interface Survey {
  /** The passages at which some game ends. */
  readonly ends: ReadonlySet<number>;
  readonly isWhole: boolean;
}

export function survey(context: SearchContext): Survey {
  const space = context.space(context.optimisticDice);
  const ends = new Set<number>();
  const meet = (state: number): Verdict => {
    if (!space.isPlaying(state)) ends.add(space.placeOf(state));
    return 'expand';
  };
  const end = context.budget.attempt(SHARE.scriptSurvey, () =>
    new BreadthFirstSearch(space).run(context.startsOf(space), { meet }),
  );
  return { ends, isWhole: end !== null && !space.model.hasUntriedRolls };
}

/** The passages and links that a whole survey never saw. */
export function unseenIn({ story, observations }: SearchContext): Unused {
  const { passages, ways } = observations.script;
  const neverOffered = [...passages].flatMap((passage) => {
    const { name: vertex, adjacent, staticLinks } = vertexOf(story, passage);
    return (staticLinks?.ways ?? []).flatMap(
      ({ how, guard, isGuess, from }, index): NeverOffered[] => {
        if (how !== 'link' || isGuess || ways.has(keyOfSite({ passage, from }))) return [];
        const why =
          guard === null
            ? 'Play always leaves the passage first.'
            : `It stands under ${guard.replace(/\s+/g, ' ')}, which never lets it show.`;
        return [{ vertex, list: 'adjacent', index, label: adjacent[index]?.label ?? '', why }];
      },
    );
  });
  return { neverOffered, unreached: story.byId.flatMap(({ id }) => (passages.has(id) ? [] : id)) };
}
