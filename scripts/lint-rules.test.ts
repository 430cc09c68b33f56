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
    expect(await brokenRules('shared/game/sample.ts', code)).toEqual([rule]);
  });

  it.each([
    "import 'nearley';",
    "import './events';",
    'new TextDecoder().decode(new Uint8Array());',
  ])('allows %s', async (code) => {
    expect(await brokenRules('shared/game/sample.ts', code)).toEqual([]);
  });

  it('lets its tests use Node', async () => {
    expect(await brokenRules('shared/game/sample.test.ts', "import 'node:fs';")).toEqual([]);
  });
});

describe('renderer/', () => {
  it.each([
    ['<script lang="ts">import "node:fs";</script>', 'no-restricted-imports'],
    ['<script lang="ts">import "electron";</script>', 'no-restricted-imports'],
    ['<script lang="ts">import "../electron/window";</script>', 'no-restricted-imports'],
    ['{@html document.title}', 'svelte/no-at-html-tags'],
  ])('refuses %s', async (code, rule) => {
    expect(await brokenRules('renderer/Sample.svelte', code)).toEqual([rule]);
  });
});
