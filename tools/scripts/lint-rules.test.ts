import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { describe, expect, it } from 'vitest';

// The samples are in no tsconfig, and the rules under test need no types.
const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

async function brokenRules(filePath: string, code: string) {
  const results = await eslint.lintText(code, { filePath });
  return results.flatMap(({ messages }) => messages.map(({ ruleId }) => ruleId));
}

describe('shared/', () => {
  it.each([
    ["import 'node:fs';", 'no-restricted-imports'],
    ["import 'fs/promises';", 'no-restricted-imports'],
    ["export type { App } from 'electron';", 'no-restricted-imports'],
    ["import '../../electron/window';", 'no-restricted-imports'],
    ["import '../../renderer/main';", 'no-restricted-imports'],
    ["import '../../cli/main';", 'no-restricted-imports'],
    ["await import('node:fs');", 'no-restricted-syntax'],
    ['process.exit();', 'no-undef'],
    ["Buffer.from('');", 'no-undef'],
    ['document.close();', 'no-undef'],
    ['globalThis.process.exit();', 'no-restricted-globals'],
  ])('refuses %s', async (code, rule) => {
    expect(await brokenRules('shared/engine/game/sample.ts', code)).toEqual([rule]);
  });

  it.each([
    "import 'nearley';",
    "import './events';",
    'new TextDecoder().decode(new Uint8Array());',
  ])('allows %s', async (code) => {
    expect(await brokenRules('shared/engine/game/sample.ts', code)).toEqual([]);
  });

  it('lets its tests use Node', async () => {
    expect(await brokenRules('shared/engine/game/sample.test.ts', "import 'node:fs';")).toEqual([]);
  });
});

describe('renderer/', () => {
  it.each([
    ['<script lang="ts">import "node:fs";</script>', 'no-restricted-imports'],
    ['<script lang="ts">import "electron";</script>', 'no-restricted-imports'],
    ['<script lang="ts">import "../../electron/window";</script>', 'no-restricted-imports'],
    ['{@html document.title}', 'svelte/no-at-html-tags'],
  ])('refuses %s', async (code, rule) => {
    expect(await brokenRules('renderer/Sample.svelte', code)).toEqual([rule]);
  });
});

const IMPORTS = ['no-restricted-imports'];
const LAYERS = {
  shared: [],
  node: ['shared'],
  electron: ['shared', 'node'],
  cli: ['shared', 'node'],
  renderer: ['shared'],
};

describe.each(Object.entries(LAYERS))('what %s/ imports', (layer, allowed) => {
  const file = `${layer}/sample.ts`;
  const others = [...Object.keys(LAYERS), 'tools', 'e2e'];

  it(`is, of the other folders, only [${allowed.join(', ')}]`, async () => {
    for (const other of others.filter((each) => each !== layer)) {
      const isAllowed = allowed.includes(other);
      const target = `'../${other}/util/limits'`;
      expect(await brokenRules(file, `import ${target};`), other).toEqual(isAllowed ? [] : IMPORTS);
      expect(await brokenRules(file, `await import(${target});`), other).toEqual(
        isAllowed ? [] : ['no-restricted-syntax'],
      );
    }
  });

  it('is never a helper for tests, or the network', async () => {
    for (const target of ['./testing/profile', '../shared/util/text/testing/words', 'node:https']) {
      expect(await brokenRules(file, `import '${target}';`), target).toContain(IMPORTS[0]);
    }
  });

  it('is Electron only in the main process', async () => {
    const broken = await brokenRules(file, "import 'electron';");
    expect(broken).toEqual(layer === 'electron' ? [] : IMPORTS);
  });
});

it.each([
  ['renderer/play', "export { step } from '../../shared/engine/game/step';", IMPORTS],
  ['renderer/play', "await import('../../shared/play/session/session');", ['no-restricted-syntax']],
  ['renderer/play', "import '../../shared/ipc/presenter';", IMPORTS],
  ['renderer/play', "import '../../shared/story/rules/spans';", IMPORTS],
  ['renderer/play', "export type { Session } from '../../shared/session/session';", []],
  ['renderer/play', "export { countOf } from '../../shared/util/text/prose';", []],
  ['renderer/write/editor', "import '../../../shared/story/rules/spans';", []],
  ['renderer/write/editor', "import '../../../shared/engine/game/step';", IMPORTS],
  ['renderer/write/editor', "import 'node:fs';", IMPORTS],
  ['renderer/play', "import '../web/host';", IMPORTS],
  ['renderer', "import './web/host';", IMPORTS],
  ['renderer/web', "import '../../shared/play/session/session';", []],
  ['renderer/web', "import '../../node/files/disk';", IMPORTS],
  ['shared/engine/game', "import '../formats/formats';", IMPORTS],
  ['shared/explorer/space', "import '../../formats/formats';", IMPORTS],
  ['shared/check', "import '../formats/formats';", []],
  ['shared/story', "export type { Program } from '../languages/harlowe/program';", IMPORTS],
  ['shared/engine/game', "import '../../languages/harlowe/harlowe';", IMPORTS],
  ['shared/play/map', "import '../../languages/twine/page';", IMPORTS],
  ['shared/play/session', "import '../../languages/ink/engine';", IMPORTS],
  ['shared/explorer', "await import('../languages/harlowe/harlowe');", ['no-restricted-syntax']],
  ['shared/check', "import '../languages/twine/lines';", IMPORTS],
  ['shared/explorer', "import '../languages/languages';", []],
  ['shared/formats', "import '../languages/harlowe/harlowe';", []],
  ['renderer/web', "document.body.innerHTML = '';", ['no-restricted-properties']],
  ['renderer', 'new DOMParser();', ['no-restricted-globals']],
  ['renderer', "eval('');", ['no-eval']],
  ['electron', "await fetch('');", ['no-restricted-globals']],
  [
    'electron',
    "import { shell } from 'electron'; shell.openExternal('');",
    ['no-restricted-properties'],
  ],
])('in %s/, %s breaks %j', async (folder, code, rules) => {
  expect(await brokenRules(`${folder}/sample.ts`, code)).toEqual(rules);
});
