import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { packageRoot } from '../../../node/launch/folders';
import { readManual, sectionsOf } from './manual-plugin';

const docs = path.join(packageRoot, 'docs');
const elementsIn = (nodes) =>
  nodes.flatMap((node) => (typeof node === 'string' ? [] : [node, ...elementsIn(node.children)]));
const elementsOf = (sections) => elementsIn(sections.flatMap(({ nodes }) => nodes));
const valuesOf = (sections, attribute) =>
  elementsOf(sections).flatMap(({ attributes }) => attributes[attribute] ?? []);

describe('the manual in the app', () => {
  const manual = readManual();
  const ids = manual.map(({ id }) => id);

  it("has every page but the developers'", () => {
    const pages = readdirSync(docs).flatMap((file) => /^(.*)\.md$/.exec(file)?.[1] ?? []);
    expect(pages.filter((page) => !ids.includes(page))).toEqual([
      'architecture',
      'development',
      'explorer',
      'performance',
      'save-format',
    ]);
  });

  it('has a heading of its own for every link to lead to', () => {
    const links = valuesOf(manual, 'href');
    expect(links.length).toBeGreaterThan(50);
    expect(links.filter((link) => !ids.includes(link.slice(2)))).toEqual([]);
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  });

  it('has every picture', () => {
    const pictures = valuesOf(manual, 'src');
    expect(pictures.length).toBeGreaterThan(3);
    expect(pictures.filter((file) => !existsSync(path.join(docs, file)))).toEqual([]);
  });

  it('uses only elements that are styled', () => {
    const styled =
      /^(h[123]|p|a|img|em|strong|code|pre|blockquote|[uo]l|li|table|thead|tbody|t[rhd])$/;
    expect(elementsOf(manual).filter(({ tag }) => !styled.test(tag))).toEqual([]);
  });
});

describe('a page', () => {
  it('is cut at its headings, and not at a comment in code', () => {
    const page = '# Top\nOne\ntwo.\n## The `next`, part\n```sh\n# three\n```\n- four\n- five';
    expect(sectionsOf('saves', page)).toMatchObject([
      { id: 'saves', title: 'Top', text: 'One two. ' },
      { id: 'saves/the-next-part', title: 'The next, part', text: '# three four five ' },
    ]);
  });

  it('links within the manual, and keeps only the words of any other link', () => {
    const links = '[a](#x) [b](twine.md#y) [c](twine.md) [d](explorer.md) [e](https://example.com)';
    const sections = sectionsOf('saves', `# Top\n${links}`);
    expect(valuesOf(sections, 'href')).toEqual(['#/saves/x', '#/twine/y', '#/twine']);
    expect(sections[0].text).toBe('a b c d e ');
  });

  it('keeps HTML as text', () => {
    expect(sectionsOf('saves', '# Top\n<b>bold</b>')[0].text).toBe('<b>bold</b> ');
  });
});
