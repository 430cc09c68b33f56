import { app, dialog, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { Panel } from '../shared/ipc';
import { TEXT_SIZE, THEMES } from '../shared/saves/settings';
import { capitalise } from '../shared/text/prose';
import type { Parts } from './handlers';
import type { Screen } from './screen';

const IS_MAC = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };

function item(label: string, accelerator: string | undefined, act: () => unknown): Item {
  return { label, accelerator, click: () => void act() };
}

function showAbout(): void {
  void dialog.showMessageBox({
    title: 'About Wayfork',
    message: `Wayfork ${app.getVersion()}`,
    detail: `Text adventures kept in plain files.\nRunning on Electron ${process.versions.electron}.`,
  });
}

function viewItems({ look }: Parts): Item[] {
  const resize = (change: number): void => {
    const wanted = look.current.textSize + change;
    look.change({ textSize: Math.min(TEXT_SIZE.most, Math.max(TEXT_SIZE.least, wanted)) });
  };
  const themes = THEMES.map((theme): Item => ({
    ...item(capitalise(theme), undefined, () => look.change({ theme })),
    type: 'radio',
    checked: look.current.theme === theme,
  }));
  return [
    { label: '&Theme', submenu: themes },
    item('&Larger Text', 'CmdOrCtrl+=', () => resize(1)),
    item('&Smaller Text', 'CmdOrCtrl+-', () => resize(-1)),
    item('&Usual Text Size', 'CmdOrCtrl+0', () => look.change({ textSize: TEXT_SIZE.usual })),
  ];
}

/** Sets the menu. Call it again when a story opens or closes, or the theme changes. */
export function installMenu(parts: Parts, screen: Screen): void {
  const { player, files } = parts;
  const inPlay = (entry: Item): Item => ({ ...entry, enabled: player.play !== null });
  const show = (panel: Panel) => (): void => screen.send({ type: 'panel', panel });
  const say = (command: string) => (): void => player.advance((session) => session.send(command));

  const file: Item[] = [
    item('&Open…', 'CmdOrCtrl+O', () => files.chooseAndOpen('story')),
    inPlay(item('&Library', 'CmdOrCtrl+L', () => player.leave())),
    SEPARATOR,
    inPlay(item('&Saves…', 'CmdOrCtrl+S', show('saves'))),
    item('Open a Sa&ve…', 'CmdOrCtrl+Shift+O', () => files.chooseAndOpen('save')),
    inPlay(item('&Export Save…', 'CmdOrCtrl+Shift+S', () => files.exportSave())),
    inPlay(item('Export &Transcript…', 'CmdOrCtrl+Shift+E', () => files.exportTranscript())),
    SEPARATOR,
    IS_MAC ? { role: 'close' } : { role: 'quit', accelerator: 'Ctrl+Q' },
  ];
  const edit: Item[] = [
    ...(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role })),
    SEPARATOR,
    inPlay(item('&Find in Transcript…', 'CmdOrCtrl+F', show('find'))),
  ];
  const story: Item[] = [
    item('&Undo Move', 'CmdOrCtrl+U', say('undo')),
    item('&Restart…', 'CmdOrCtrl+R', show('restart')),
    SEPARATOR,
    item('&Map', 'CmdOrCtrl+Shift+M', show('map')),
    item('&Problems', 'CmdOrCtrl+Shift+P', show('problems')),
  ];
  const view: Item[] = [
    item('&Appearance…', 'CmdOrCtrl+,', show('appearance')),
    ...viewItems(parts),
    SEPARATOR,
    { role: 'togglefullscreen' },
  ];
  const help: Item[] = [
    inPlay(item('&Commands', 'F1', say('help'))),
    item('&About Wayfork', undefined, showAbout),
  ];

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(IS_MAC ? [{ role: 'appMenu' } as const] : []),
      { label: '&File', submenu: file },
      { label: '&Edit', submenu: edit },
      { label: '&Story', submenu: story.map((entry) => (entry.type ? entry : inPlay(entry))) },
      { label: '&View', submenu: view },
      ...(IS_MAC ? [{ role: 'windowMenu' } as const] : []),
      { label: '&Help', role: 'help', submenu: help },
    ]),
  );
}
