import { readFileSync } from 'node:fs';
import path from 'node:path';
import markdownIt, { type Token } from 'markdown-it';
import type { Plugin } from 'vite';
import { packageRoot } from '../../../node/launch/folders';
import type { ManualNode, ManualSection } from '../../../renderer/help/manual';

/** The pages of docs/ that are for users, in reading order. */
const PAGES = [
  ...[
    'playing',
    'writing',
    'publishing',
    'puzzles',
    'numbers',
    'formats',
    'courses',
    'twine',
    'ink',
  ],
  ...[
    'students',
    'teachers',
    'programs',
    'checking',
    'walkthroughs',
    'problems',
    'saves',
    'command-line',
    'installing',
  ],
];
const MODULE = 'virtual:manual';
const inDocs = (file: string): string => path.join(packageRoot, 'docs', file);

function textOf(node: ManualNode): string {
  if (typeof node === 'string') return node;
  return node.children.map(textOf).join('') + (/^(p|pre|li|th|td)$/.test(node.tag) ? ' ' : '');
}

/** Nests markdown-it's flat tokens, taking them from the list up to the one that closes this level. */
function nest(tokens: Token[], page: string): ManualNode[] {
  const nodes: ManualNode[] = [];
  for (let token; (token = tokens.shift()) && token.nesting >= 0;) {
    const { type, content } = token;
    const children = nest(token.nesting > 0 ? tokens : (token.children ?? []), page);
    const add = (tag: string, children: ManualNode[], attributes = {}): void =>
      void nodes.push({ tag, attributes, children });
    if (type === 'link_open') {
      const [file, anchor] = String(token.attrGet('href')).split('#');
      const target = file ? PAGES.find((name) => `${name}.md` === file) : page;
      if (target) add('a', children, { href: anchor ? `#/${target}/${anchor}` : `#/${target}` });
      else nodes.push(...children);
    } else if (type === 'image') add('img', [], { src: token.attrGet('src'), alt: content });
    else if (type === 'text' || type === 'softbreak') nodes.push(type === 'text' ? content : ' ');
    else if (token.tag === 'code') add(token.block ? 'pre' : 'code', [content]);
    else if (type === 'inline' || token.hidden) nodes.push(...children);
    else add(token.tag, children);
  }
  return nodes;
}

/** Cuts a page at its headings, whose anchors are spelled as GitHub spells them. */
export function sectionsOf(page: string, markdown: string): ManualSection[] {
  const sections: ManualSection[] = [];
  for (const node of nest(markdownIt().parse(markdown, {}), page)) {
    const [last, title] = [sections.at(-1), textOf(node)];
    if (last && (typeof node === 'string' || !/^h\d$/.test(node.tag))) {
      last.nodes.push(node);
      last.text += title.replace(/\s+/g, ' ');
    } else {
      const anchor = title.toLowerCase().replace(/[^\w -]/g, '');
      const id = last ? `${page}/${anchor.replaceAll(' ', '-')}` : page;
      sections.push({ id, page, title, nodes: [node], text: '' });
    }
  }
  return sections;
}

export const readManual = (): ManualSection[] =>
  PAGES.flatMap((page) => sectionsOf(page, readFileSync(inDocs(`${page}.md`), 'utf8')));

/** Provides the manual as data, so that the app parses nothing to show it. */
export const manualPlugin: Plugin = {
  name: 'manual',
  resolveId: (id) => (id === MODULE ? inDocs('manual.js') : null),
  load(id) {
    if (id !== inDocs('manual.js')) return null;
    for (const page of PAGES) this.addWatchFile(inDocs(`${page}.md`));
    // Vite copies each picture that is named in this way into the app.
    const picture = 'new URL($&, import.meta.url).href';
    return `export default ${JSON.stringify(readManual()).replace(/(?<="src":)"[^"]+"/g, picture)}`;
  },
};
