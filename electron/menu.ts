import { app, dialog, Menu, webContents, type MenuItemConstructorOptions as Item } from 'electron';
import type { Handlers, Panel } from '../shared/ipc/contract';
import { THEMES } from '../shared/play/saves/appearance-choices';
import { capitalise } from '../shared/util/text/prose';
import { chooseAndEdit } from './actions/authoring';
import { exportStory } from './actions/exporting';
import { OUTPUT_FORMATS } from '../node/files/write-converted';
import type { Services } from './services';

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

/**
 * Sets the menu. Call it again when the screen or the theme changes, or a dialog opens or closes.
 * An item calls the same handler as the page's own button, so that the two cannot differ.
 */
export function installMenu(services: Services, handlers: Handlers): void {
  const { navigation, player, checker, dialogs, screen, appearance } = services;
  const isWriting = navigation.editor !== null;
  const when =
    (enabled: boolean) =>
    (entry: Item): Item =>
      enabled || entry.type || entry.role ? entry : { ...entry, enabled };
  const unlessInDialog = when(!dialogs.isOpen);
  const inPlay = when(player.play !== null && !checker.isOpen);
  const withStory = when(player.play !== null || isWriting);
  const show = (panel: Panel) => (): void => screen.send({ type: 'panel', panel });
  const switchView = (): void => screen.send({ type: 'switch-view' });
  const say = (text: string) => (): unknown => handlers.command({ text, serial: null });
  const formats = [
    ...OUTPUT_FORMATS.filter(({ id }) => id),
    { name: 'Plain JSON', extension: 'plain-json' },
    { name: 'Plain pipe text', extension: 'plain-txt' },
  ].map(({ name, extension }) =>
    withStory(item(`${name}…`, undefined, () => exportStory(services, extension))),
  );
  // A text box has Chromium's undo history and the editor has its own. Both are told, and the one
  // with the focus acts.
  const history = (type: 'undo' | 'redo', accelerator: string): Item =>
    isWriting && !dialogs.isOpen
      ? item(`&${capitalise(type)}`, accelerator, () => {
          webContents.getFocusedWebContents()?.[type]();
          screen.send({ type });
        })
      : { role: type };

  const file: Item[] = [
    item('&New Story…', 'CmdOrCtrl+N', show('new')),
    item('&Open…', 'CmdOrCtrl+O', () => handlers.openDialog(undefined)),
    item('Open in the E&ditor…', undefined, () => chooseAndEdit(services)),
    item('&Library', 'CmdOrCtrl+L', () => handlers.showLibrary(undefined)),
    SEPARATOR,
    when(!isWriting)(item('&Check a Story…', undefined, () => handlers.check('story'))),
    item('Check a &Folder…', undefined, () => handlers.check('folder')),
    item('Check a &Zip…', undefined, () => handlers.check('zip')),
    SEPARATOR,
    isWriting
      ? item('&Save', 'CmdOrCtrl+S', () => handlers.saveStory(undefined))
      : inPlay(item('&Saves…', 'CmdOrCtrl+S', show('saves'))),
    item('Open a Sa&ve…', 'CmdOrCtrl+Shift+O', () => handlers.importSave(undefined)),
    inPlay(item('&Export Save…', 'CmdOrCtrl+Shift+S', () => handlers.exportSave(undefined))),
    inPlay(
      item('Export &Transcript…', 'CmdOrCtrl+Shift+E', () => handlers.exportTranscript(undefined)),
    ),
    withStory(item('&Publish…', undefined, show('publish'))),
    { label: 'E&xport Story As', submenu: formats.map(unlessInDialog) },
    SEPARATOR,
    IS_MAC ? { role: 'close' } : { role: 'quit', accelerator: 'Ctrl+Q' },
  ];
  const edit: Item[] = [
    history('undo', 'CmdOrCtrl+Z'),
    history('redo', 'CmdOrCtrl+Shift+Z'),
    ...(['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role })),
    SEPARATOR,
    inPlay(item('&Find in Transcript…', 'CmdOrCtrl+F', show('find'))),
    when(isWriting)(item('&Spelling…', 'F7', show('spelling'))),
  ];
  const story: Item[] = [
    item('&Undo Move', 'CmdOrCtrl+U', say('undo')),
    item('&Hint', 'CmdOrCtrl+Shift+H', say('hint')),
    item('&Restart…', 'CmdOrCtrl+R', show('restart')),
    SEPARATOR,
    item('&Map', 'CmdOrCtrl+Shift+M', show('map')),
    item('&Problems', 'CmdOrCtrl+Shift+P', show('problems')),
    item('&Check This Story…', 'CmdOrCtrl+K', show('spoilers')),
    item('&Edit This Story', 'CmdOrCtrl+E', () => handlers.editStory(undefined)),
  ];
  const themes = THEMES.map((theme): Item => ({
    ...item(capitalise(theme), undefined, () => appearance.change({ theme })),
    type: 'radio',
    checked: appearance.current.theme === theme,
  }));
  const ownColours: Item = {
    // The menu follows a moment behind the settings, so a click must not go by its tick.
    ...item("Story's Own Colours", undefined, () =>
      appearance.change({ usesStoryColours: !appearance.current.usesStoryColours }),
    ),
    type: 'checkbox',
    checked: appearance.current.usesStoryColours,
  };
  const view: Item[] = [
    unlessInDialog(item('&Appearance…', 'CmdOrCtrl+,', show('appearance'))),
    unlessInDialog(when(isWriting)(item('&Canvas or Text', 'CmdOrCtrl+T', switchView))),
    { label: '&Theme', submenu: [...themes, SEPARATOR, ownColours] },
    item('&Larger Text', 'CmdOrCtrl+=', () => appearance.resizeText(1)),
    item('&Smaller Text', 'CmdOrCtrl+-', () => appearance.resizeText(-1)),
    item('&Usual Text Size', 'CmdOrCtrl+0', () => appearance.resetTextSize()),
    SEPARATOR,
    { role: 'togglefullscreen' },
  ];
  const help: Item[] = [
    item('&Manual', 'F1', () => screen.send({ type: 'manual' })),
    inPlay(item('&Commands', 'Shift+F1', say('help'))),
    item('&About Wayfork', undefined, showAbout),
  ];

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(IS_MAC ? [{ role: 'appMenu' } as const] : []),
      { label: '&File', submenu: file.map(unlessInDialog) },
      { label: '&Edit', submenu: edit.map(unlessInDialog) },
      { label: '&Story', submenu: story.map(inPlay).map(unlessInDialog) },
      { label: '&View', submenu: view },
      ...(IS_MAC ? [{ role: 'windowMenu' } as const] : []),
      { label: '&Help', role: 'help', submenu: help.map(unlessInDialog) },
    ]),
  );
}
