import { MOST_LETTERS } from '../formats/writer';
import { ONWARD } from '../story/labels';
import { cleanName, cleanText } from '../util/text/clean';
import { capitalise, shownName } from '../util/text/prose';
import { isBlank, isSameValue, linkFields, linksOf, RefusedEdit } from './content';
import type { LinkEntry, PageContent } from './content';
import { letteredListIn, listAfter, withOptions } from './lettered-list';

// Changes to a page's links, with the `a)` markers in its texts kept in step. The first choice has
// the words after "a)" as its label, so a choice that moves or goes must take its words along.

/** A link after an edit, with the place that it had before. A new link has none. */
export type MovedLink = readonly [entry: LinkEntry, was?: number];

export const unmovedLinks = (page: PageContent): MovedLink[] =>
  linksOf(page).map((entry, at) => [entry, at]);

const isChoice = ([entry]: MovedLink): boolean =>
  !isBlank(entry) && !(typeof entry === 'object' && entry.verb);

const choicePlaces = (page: PageContent): (number | undefined)[] =>
  unmovedLinks(page)
    .filter(isChoice)
    .map(([, was]) => was);

/** The words for a choice that has had none in the text. */
function wordsFor([entry = ONWARD]: MovedLink): string {
  const { label, to } = linkFields(entry);
  return label ?? shownName(cleanName(String(to ?? 'the end')));
}

function withTexts(page: PageContent, change: (text: string) => string): PageContent {
  const details = page.details?.map((detail) => ({ ...detail, text: change(detail.text) }));
  return { ...page, ...(page.text && { text: change(page.text) }), ...(details && { details }) };
}

/** The page with these links. */
export function withLinks(page: PageContent, links: readonly MovedLink[]): PageContent {
  const linked = { ...page, adjacent: links.map(([entry]) => entry) as PageContent['adjacent'] };
  const [places, choices] = [choicePlaces(page), links.filter(isChoice)];
  const order = choices.map(([, was]) => was ?? -1);
  // A Twine passage's labels are in its links.
  if (page.source !== undefined || isSameValue(places, order)) return linked;
  return withTexts(linked, (text) => {
    const list = letteredListIn(text);
    if (!list) return text;
    // Options that were written ahead of their links go to the new ones.
    const spare = list.words.slice(places.length);
    const kept = choices.map(([, was]) =>
      places.includes(was) ? list.words[places.indexOf(was)] : spare.shift(),
    );
    // A text that lettered only some of its choices letters no more of them than it has to.
    const count =
      list.words.length < places.length ? kept.findLastIndex(Boolean) + 1 : choices.length;
    const words = choices.slice(0, count).map((choice, at) => kept[at] ?? wordsFor(choice));
    return withOptions(list, [...words, ...spare].slice(0, MOST_LETTERS));
  });
}

/** The page with one link changed. A link that loses its last field but `to` becomes a bare name. */
export function withLink(page: PageContent, index: number, link: LinkEntry): PageContent {
  const links = unmovedLinks(page);
  const [old] = links[index] ?? [];
  const isPlain = (entry: LinkEntry): boolean =>
    typeof entry === 'object' && isSameValue(entry, { to: entry.to });
  const entry = isPlain(link) && !isPlain(old) ? (linkFields(link).to ?? link) : link;
  links.splice(index, 1, ...(entry === undefined ? [] : [[entry, index] as const]));
  return withLinks(page, links);
}

/** A label as a lettered option holds it. Punctuation round an option belongs to the sentence. */
export const asOption = (label: string): string => label.replace(/^[\s,;:.-]+|[\s,;:.?!-]+$/g, '');

/** The page with a choice's new label: in the text if the choice is lettered there, else on the link. */
export function withLabel(
  page: PageContent,
  index: number,
  label: string | undefined,
  isInText: boolean,
): PageContent {
  const link = linkFields(linksOf(page)[index]);
  const position = choicePlaces(page).indexOf(index);
  const text = page.text ?? '';
  const list = letteredListIn(text) ?? listAfter(text);
  const old = list.words[position];
  // A label that the link has of its own, and that the text words otherwise, is meant to differ.
  const follows = isInText || (old !== undefined && (link.label ?? old).startsWith(old));
  const typed = cleanName(cleanText(label ?? ''));
  const own = asOption(typed);
  if (follows && own !== '' && position >= 0) {
    const others = isInText
      ? unmovedLinks(page).filter(isChoice).map(wordsFor).map(capitalise)
      : [];
    const words = [...list.words, ...others.slice(list.words.length)].with(position, own);
    const lettered = withOptions(list, words);
    // Words such as "Stop. Look" would be cut short when the text is read.
    if (isSameValue(letteredListIn(lettered)?.words, words)) {
      const rest = isInText || own === typed ? undefined : label;
      return withLink({ ...page, text: lettered }, index, { ...link, label: rest });
    }
    if (isInText)
      throw new RefusedEdit(
        'In this kind of story a choice is a few words of the text, and those would not read as one choice.',
        'json',
      );
  }
  return isInText
    ? page
    : withLink(page, index, { ...link, label: typed === '' ? undefined : label });
}
