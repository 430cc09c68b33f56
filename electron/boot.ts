// The file that Electron runs first. It only loads the real main process, which is main.ts.
import path from 'node:path';
import { app } from 'electron';
import { runWithCodeCache } from './code-cache';

const cacheFile = path.join(app.getPath('userData'), 'Code Cache', 'main-process');
app.once('quit', runWithCodeCache(path.join(__dirname, 'app.cjs'), cacheFile));
