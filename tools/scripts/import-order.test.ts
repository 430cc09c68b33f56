import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { packageRoot } from '../../node/launch/folders';

const ROOTS = ['shared', 'node', 'electron', 'renderer', 'cli', 'tools'];

const sources = ROOTS.flatMap((root) =>
  readdirSync(path.join(packageRoot, root), { recursive: true, encoding: 'utf8' })
    .map((name) => `${root}/${name.replaceAll(path.sep, '/')}`)
    .filter((file) => /\.(ts|svelte)$/.test(file) && !/\.test\.ts$|\/testing\//.test(file)),
);

/** Pairs of a file and one that it imports, for types too. */
const imports = sources.flatMap((file) =>
  ts
    .preProcessFile(readFileSync(path.join(packageRoot, file), 'utf8'))
    .importedFiles.map(({ fileName }) => path.posix.join(path.posix.dirname(file), fileName))
    .flatMap((name) => [name, `${name}.ts`].filter((target) => sources.includes(target)))
    .map((target) => [file, target]),
);

function cyclesAmong(pairs: string[][]): string[] {
  const cycles = [];
  const finished = new Set();
  const visit = (node: string, trail: string[]) => {
    if (trail.includes(node)) cycles.push([...trail.slice(trail.indexOf(node)), node].join(' → '));
    if (trail.includes(node) || finished.has(node)) return;
    const targets = new Set(
      pairs.flatMap(([from, to]) => (from === node && to !== node ? to : [])),
    );
    for (const target of targets) visit(target, [...trail, node]);
    finished.add(node);
  };
  for (const [from] of pairs) visit(from, []);
  return cycles;
}

it('finds a cycle where there is one', () => {
  const pairs = ['ab', 'bc', 'ca', 'cd'].map((pair) => [...pair]);
  expect(cyclesAmong(pairs)).toEqual(['a → b → c → a']);
  expect(imports).toContainEqual(['renderer/App.svelte', 'renderer/play/Play.svelte']);
});

it('has no file that imports itself through others', () => {
  expect(cyclesAmong(imports)).toEqual([]);
});

it('has no cycle among the top folders, or among the folders in any of them', () => {
  const within = (depth: number) =>
    imports
      .filter((pair) => pair.every((file) => file.split('/').length > depth))
      .map((pair) => pair.map((file) => file.split('/').slice(0, depth).join('/')));
  expect([...cyclesAmong(within(1)), ...cyclesAmong(within(2))]).toEqual([]);
});

it('gives no two types the same name', () => {
  const names = sources.flatMap((file) =>
    Array.from(
      readFileSync(path.join(packageRoot, file), 'utf8').matchAll(
        /^ *(?:export )?(?:abstract )?(?:interface|type|class) ([A-Z]\w*)(?:<.*>)? (?:[={]|extends|implements)/gm,
      ),
      // Each component has its own `Props`.
      ([, name]) => (name === 'Props' ? file : name),
    ),
  );
  expect(names).toContain('Story');
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});
