import { describe, expect, test } from 'vitest';
import { checkStory } from '../../../check/check-story';
import { convert } from '../../../edit/convert/convert';
import { pageTitle } from '../../../play/places/titles';
import { readTurnLine, writeTurnLine } from '../../../play/saves/journal';
import { load, say, sessionOf } from '../../../story/testing/stories';

const story = (markdown) => ({
  $story: { markdown, description: 'A *short* tale' },
  $counters: { gold: { start: 7 } },
  $items: { lamp: { description: 'a *tin* lamp', text: '> Made in **Leeds**' } },
  START: {
    text: '![A gate](c)\n\nYou have **{gold}** coins left to spend.\n\n- a) *run*\n- b) __hide__',
    items: ['lamp'],
    adjacent: [
      'END',
      'END',
      { to: 'END', label: '*Pay*', if: 'gold > 9', locked: '*Only* {gold}.' },
    ],
  },
  END: { short: 'The *end*', text: 'Over.' },
});

describe('a story with Markdown', () => {
  test('has plain text beside each tree', () => {
    const session = sessionOf(story(true));
    expect(session.turns[0].paragraphs.map(({ text, markup }) => [text, markup?.type])).toEqual([
      ['A gate', 'paragraph'],
      ['You have 7 coins left to spend.', 'paragraph'],
      ['• a) run\n• b) hide', 'list'],
      ['There is a tin lamp here.', undefined],
    ]);
    expect(say(session, 'examine lamp').text).toBe('Made in Leeds');
  });

  test('has plain words in its labels, reasons and titles', () => {
    const loaded = load(story(true));
    const { choices, locked } = sessionOf(story(true)).view();
    expect(choices.map(({ label }) => label)).toEqual(['run', 'hide']);
    expect(locked).toEqual([{ key: 'c', label: 'Pay', why: 'Only 7.' }]);
    expect(loaded.story.byId.map((vertex) => pageTitle(vertex))).toEqual([
      'You have {gold} coins left to spend.',
      'The end',
    ]);
    expect(loaded.story.description).toBe('A short tale');
    expect(checkStory(loaded)).toEqual([]);
  });

  test('is shown as typed unless it asks', () => {
    const session = sessionOf(story(false));
    expect(session.turns[0].paragraphs[1]).toEqual({
      kind: 'story',
      text: 'You have **7** coins left to spend.',
    });
    expect(session.view().locked[0].label).toBe('*Pay*');
  });

  test('keeps its trees in a save, but for a damaged one', () => {
    const [turn] = sessionOf(story(true)).turns;
    const line = writeTurnLine(turn);
    expect(readTurnLine(line).paragraphs).toEqual(turn.paragraphs);
    const deep = `${'{"type":"quote","children":['.repeat(50_000)}${']}'.repeat(50_000)}`;
    for (const child of ['{"type":"script","children":[]}', '7', deep]) {
      const [first] = readTurnLine(line.replace('["A gate"]', `[${child}]`)).paragraphs;
      expect(first).toEqual({ kind: 'story', text: 'A gate' });
    }
  });

  test('converts only to a format that has it', () => {
    const loaded = load({
      $story: { markdown: true },
      START: { text: 'a) *Go*', adjacent: ['START'] },
    });
    expect(convert(loaded, 'pipe').refused[0]).toContain('Markdown');
    expect(load(convert(loaded, 'json').text).story.isMarkdown).toBe(true);
  });
});
