import { findInTranscript } from '../shared/transcript/find';
import { showTurn } from '../shared/transcript/shown-turn';
import { createVertex } from '../shared/write/refactor/create-vertex';
import { renameVertex } from '../shared/write/refactor/rename-vertex';
import { chooseAndEdit, newStory } from './actions/authoring';
import * as exporting from './actions/exporting';
import { check, chooseAndOpen, locate, open, openFromLibrary } from './actions/opening';
import type { Handlers } from './ipc-server';
import type { Parts } from './parts';

/** What each request does. One that is about something that is not open does nothing. */
export function createHandlers(parts: Parts, ready: () => void): Handlers {
  const { desk, player, checker, library, look } = parts;
  return {
    ready,
    setAppearance: (changes) => look.change(changes),
    setDialogOpen: (isOpen) => parts.dialogs.setOpenInPage(isOpen),

    openDialog: () => chooseAndOpen(parts, 'story'),
    openStory: (id) => openFromLibrary(parts, id),
    cancelOpening: () => player.reader.cancel(),
    locateStory: (id) => locate(parts, id),
    removeStory: (id): void => {
      library.remove(id);
      desk.show();
    },
    showLibrary: () => desk.showLibrary(),

    command: ({ text, serial }) => desk.stage.advance((session) => session.send(text), serial),
    rewind: ({ turn, serial }) => desk.stage.advance((session) => session.rewind(turn), serial),
    restart: () => desk.stage.advance((session) => session.restart()),
    complete: (line) => desk.stage.session?.complete(line),
    turns: ({ from, to }) => desk.stage.session?.turns.slice(from, to).map(showTurn),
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
    importSave: () => chooseAndOpen(parts, 'save'),
    exportSave: () => exporting.exportSave(parts),
    exportTranscript: () => exporting.exportTranscript(parts),

    check: (what) => check(parts, what),
    checkAgain: ({ goal }) => void checker.checkAgain(goal),
    cancelCheck: () => checker.cancel(),
    closeCheck: () => checker.close(),
    report: (row) => checker.report(row),
    replay: ({ row, list, index }) => checker.replay(row, list, index),
    exportCsv: ({ withRubric }) => exporting.exportCsv(parts, withRubric),

    newStory: (id) => newStory(parts, id),
    editStory: () => chooseAndEdit(parts, player.play?.loaded.path),
    edit: ({ part, revision, changes }) => desk.workshop?.edit(part, revision, changes),
    saveStory: () => desk.workshop?.manuscript.save(),
    settleConflicts: () => desk.workshop?.manuscript.settleConflicts(),
    playStory: () => desk.workshop && open(parts, desk.workshop.path),
    playFrom: (vertex) => desk.workshop?.playFrom(vertex),
    rename: ({ from, to }) =>
      desk.workshop?.refactor((texts, loaded) => renameVertex(texts, loaded, from, to)),
    createVertex: (name) =>
      desk.workshop?.refactor((texts, loaded) => createVertex(texts, loaded, name)),
    graph: (focus) => desk.workshop?.analyser.graph(focus),
    exportGraph: (svg) => exporting.exportGraph(parts, svg),
    exportStory: (extension) => exporting.exportStory(parts, extension),
  };
}
