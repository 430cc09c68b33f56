import { findInTranscript } from '../shared/transcript/find';
import { showTurn } from '../shared/transcript/shown-turn';
import { createVertex } from '../shared/write/refactor/create-vertex';
import { renameVertex } from '../shared/write/refactor/rename-vertex';
import { chooseAndEdit, newStory } from './actions/authoring';
import * as exporting from './actions/exporting';
import { check, chooseAndOpen, locate, open, openFromLibrary } from './actions/opening';
import type { Handlers } from './ipc-server';
import type { Services } from './services';

/** What each request does. One that is about something that is not open does nothing. */
export function createHandlers(services: Services, ready: () => void): Handlers {
  const { navigation, player, checker, library, appearance } = services;
  return {
    ready,
    setAppearance: (changes) => appearance.change(changes),
    setDialogOpen: (isOpen) => services.dialogs.setOpenInPage(isOpen),

    openDialog: () => chooseAndOpen(services, 'story'),
    openStory: (id) => openFromLibrary(services, id),
    cancelOpening: () => player.reader.cancel(),
    locateStory: (id) => locate(services, id),
    removeStory: (id): void => {
      library.remove(id);
      navigation.show();
    },
    showLibrary: () => navigation.showLibrary(),

    command: ({ text, serial }) =>
      navigation.stage.advance((session) => session.send(text), serial),
    rewind: ({ turn, serial }) =>
      navigation.stage.advance((session) => session.rewind(turn), serial),
    restart: () => navigation.stage.advance((session) => session.restart()),
    complete: (line) => navigation.stage.session?.complete(line),
    turns: ({ from, to }) => navigation.stage.session?.turns.slice(from, to).map(showTurn),
    find: (query) => findInTranscript(player.session?.turns ?? [], query),
    chart: () => player.play?.chart(),

    listSaves: () => player.play?.saves.list(),
    save: (name) => player.play?.save(name),
    loadSave: (id): void => {
      const save = player.play?.saves.read(id);
      if (!save) return;
      player.play?.load(save);
      player.show();
    },
    deleteSave: (id) => player.play?.saves.delete(id),
    importSave: () => chooseAndOpen(services, 'save'),
    exportSave: () => exporting.exportSave(services),
    exportTranscript: () => exporting.exportTranscript(services),

    check: (what) => check(services, what),
    checkAgain: ({ goal }) => void checker.checkAgain(goal),
    cancelCheck: () => checker.cancel(),
    closeCheck: () => checker.close(),
    report: (row) => checker.report(row),
    replay: ({ row, list, index }) => checker.replay(row, list, index),
    exportCsv: ({ withRubric }) => exporting.exportCsv(services, withRubric),

    newStory: (id) => newStory(services, id),
    editStory: () => chooseAndEdit(services, player.play?.loaded.path),
    edit: ({ part, revision, changes }) => navigation.editor?.edit(part, revision, changes),
    saveStory: () => navigation.editor?.editedStory.save(),
    settleConflicts: () => navigation.editor?.editedStory.settleConflicts(),
    playStory: () => navigation.editor && open(services, navigation.editor.path),
    playFrom: (vertex) => navigation.editor?.playFrom(vertex),
    rename: ({ from, to }) =>
      navigation.editor?.refactor((texts, loaded) => renameVertex(texts, loaded, from, to)),
    createVertex: (name) =>
      navigation.editor?.refactor((texts, loaded) => createVertex(texts, loaded, name)),
    graph: (focus) => navigation.editor?.analyser.graph(focus),
    exportGraph: (svg) => exporting.exportGraph(services, svg),
    exportStory: (extension) => exporting.exportStory(services, extension),
  };
}
