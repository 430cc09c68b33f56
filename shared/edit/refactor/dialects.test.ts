import { describe, expect, it } from 'vitest';
import { createVertex, renameVertex } from './refactorings';
import { edited, loadTexts } from './testing/texts';

const DIALECTS = {
  quiz: (name) =>
    `Ask\nWhat is 3 / 2?\n-----\n1.5: ${name}\na: b: 9\n*: Ask\n\n${name}\nRight. Again?\n-----\nNO: EXIT\n`,
  table: (name) =>
    `1\tA quay\tIt is 2 long.\n${name}\tA hold\tIt is wet.\n\n1\tDOWN\t${name}/KEY\tUP\t9\n${name}\tUP\t1\n\nKEY\ta key\t${name}\n`,
  markup: (name) =>
    `<div>\n<room name="1">It is 2 long.\n<!-- <passage dir="IN" room="2"> -->\n<passage dir="DOWN"\n room='${name}'/><passage dir="UP" room="9"></room>\n<room name="${name}">Wet.</room>\n<object name="KEY" location="${name}">a key</object></div>`,
};

describe.each(Object.entries(DIALECTS))('in the editor, %s', (format, write) => {
  const texts = { main: write('2') };

  it('has a room renamed wherever it is named, and nowhere else', () => {
    expect(edited(texts, renameVertex(texts, loadTexts(texts), '2', '7')).main).toBe(write('7'));
  });

  it('gains a room that a link lacks', () => {
    const loaded = loadTexts(edited(texts, createVertex(texts, loadTexts(texts), '9')));
    expect(loaded.format).toBe(format);
    expect([...loaded.story.vertices.keys()].slice(1)).toEqual(['2', '9']);
    expect(loaded.diagnostics).toEqual([]);
  });
});
