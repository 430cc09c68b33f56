import type { LoadedStory } from '../formats/load-story';
import { diagnose, type Diagnostic } from '../story/diagnostics';
import type { DraftPath } from '../story/draft';
import { isOnline } from '../story/pictures';
import { countOf } from '../util/text/prose';

/** What a Twine passage may have that Wayfork does not show, and how to recognise it. */
const IN_PASSAGES: readonly (readonly [kind: string, sign: RegExp])[] = [
  ['sound', /<audio\b|<<(?:cache)?audio\b|\((?:track|master-?audio|playlist):|new Audio\b/i],
  ['video and embedded pages', /<(?:video|iframe)\b/i],
  [
    'transitions and moving text',
    /\((?:t8n|transition|animate)[\w-]*:|\(text-?style:[^()]*["'](?:blink|shudder|rumble|sway|buoy|fidget|fade)/i,
  ],
  [
    'the backgrounds, fonts and layout that passages set',
    /\((?:bg|background|font|css|(?:text-?)?size|align|enchant|change|(?:float-?)?box|b4r|border):|<style\b/i,
  ],
];

/**
 * The reader's notes, or the one on what a Twine story has and Wayfork leaves out. They are no faults, so
 * they are kept apart from the errors and warnings, and nothing counts them.
 */
export function notesOn({ draft, file }: Pick<LoadedStory, 'draft' | 'file'>): Diagnostic[] {
  const { twine, vertices, pictures = [], notes = [] } = draft;
  if (!twine) return [...notes];
  const online = pictures.filter(({ address }) => isOnline(address));
  const found = IN_PASSAGES.flatMap(([kind, sign]) => {
    const vertex = vertices.find(({ source = '' }) => sign.test(source))?.name;
    return vertex === undefined ? [] : { kind, path: [vertex] as DraftPath };
  });
  const count = new Set(online.map(({ address }) => address)).size;
  if (online[0]) found.unshift({ ...online[0], kind: `${countOf(count, 'picture')} on the web` });
  const kinds = found.map(({ kind }) => kind);
  if (twine.hasJavaScript) kinds.push('its JavaScript, with any sound that it plays');
  if (/\S/.test(twine.stylesheet))
    kinds.push('all of its stylesheet but the main colours and the kind of font');
  const at = found[0] ? draft.locate(found[0].path) : { file };
  return kinds.length > 0 ? [diagnose('left-out', at, kinds)] : [];
}
