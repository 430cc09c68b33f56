import { EditorState } from '@codemirror/state';
import type { FormatId } from '../../../../shared/formats/formats';
import type { Outline } from '../../../../shared/edit/outline';
import type { Part } from '../../../../shared/formats/texts';
import { StoryNames } from '../names';
import { StoryLines, storyLines } from '../story-lines';

const OUTLINE: Outline = {
  format: 'pipe',
  noun: 'page',
  vertices: ['HALL', 'BACK STAIRS', 'YARD'].map((name) => ({ name, line: 1 })),
  items: ['lamp', 'rope'],
  verbs: ['north', 'hang', 'hum'],
  variables: ['lit', 'gold'],
  counters: ['gold'],
  heroValues: ['hp'],
  missing: [],
};

/** A file of a story that was last known to have three vertices. `^` is the cursor. */
export function stateOf(format: FormatId, text: string, part: Part = 'main'): EditorState {
  const context = { format, part, names: new StoryNames(OUTLINE) };
  return EditorState.create({
    doc: text.replace('^', ''),
    selection: { anchor: Math.max(text.indexOf('^'), 0) },
    extensions: storyLines.init(({ doc }) => new StoryLines(context, doc)),
  });
}
