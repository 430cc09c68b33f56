import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

// Runs inside Electron 25's Node 18, where Playwright needs the missing `getBuiltinModule`.
const LOADER = `const { app } = require('electron');
const Module = require('node:module');
const path = require('node:path');

process.getBuiltinModule ??= require;

const folder = path.resolve(process.argv.slice(1).find((argument) => !argument.startsWith('-')));
const manifest = require(path.join(folder, 'package.json'));
Object.defineProperty(process, 'defaultApp', { value: true });
app.name = manifest.productName ?? manifest.name;
app.setVersion(manifest.version);
app.setAppPath(folder);
Module._load(folder, module, true);
`;

/** Supplies the default app that the runtime from npm lacks, so that `electron <app folder>` works. */
export function addLoader(runtime: string): void {
  // Electron reads a plain folder of this name as it would the archive.
  const folder = path.join(runtime, 'resources/default_app.asar');
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, 'package.json'), '{ "name": "electron", "main": "main.js" }\n');
  writeFileSync(path.join(folder, 'main.js'), LOADER);
}
