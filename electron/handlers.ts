import type { Handlers } from '../shared/ipc/contract';
import { playHandlers } from '../shared/ipc/play-handlers';
import type { SpellingSettings } from '../shared/play/saves/settings';
import { chooseAndEdit, choosePicture, editFromLibrary, newStory } from './actions/authoring';
import { Checklist } from './actions/checklist';
import { copyAsJson } from './actions/copy-as-json';
import * as exporting from './actions/exporting';
import { markingHandlers } from './actions/marking';
import { check, chooseAndOpen, locate, open, openFromLibrary } from './actions/opening';
import { Publisher } from './publish/publisher';
import type { Services } from './services';

/** The handler of each request. A request about a game or an editor that is not open does nothing. */
export function createHandlers(services: Services, ready: () => void): Handlers {
  const { navigation, player, checker, library, appearance } = services;
  const publisher = new Publisher(services);
  const checklist = new Checklist(services);
  return {
    ...playHandlers(player, appearance, () => navigation.stage),
    ...markingHandlers(services),
    ready,
    setDialogOpen: (isOpen) => services.dialogs.setOpenInPage(isOpen),

    openDialog: () => chooseAndOpen(services, 'story'),
    openStory: (id) => openFromLibrary(services, id),
    cancelOpening: () => player.reader.cancel(),
    pickStory: (story) => player.reader.pick(story),
    editFromLibrary: (id) => editFromLibrary(services, id),
    locateStory: (id) => locate(services, id),
    removeStory: (id): void => {
      library.remove(id);
      navigation.show();
    },
    showLibrary: () => navigation.showLibrary(),

    importSave: () => chooseAndOpen(services, 'save'),
    exportSave: () => exporting.exportSave(services),
    exportTranscript: () => exporting.exportTranscript(services),

    check: (what) => check(services, what),
    checkAgain: ({ goal }) => void checker.checkAgain(goal, (file) => player.read(file)),
    searchLonger: (row) => void (navigation.editor?.analyser ?? checker).searchLonger(row),
    cancelCheck: () => (navigation.editor?.analyser ?? checker).cancel(),
    closeCheck: () => checker.close(),
    report: (row) => checker.report(row),
    replay: ({ row, list, index }) => checker.replay(row, list, index),
    exportCsv: ({ withRubric }) => exporting.exportCsv(services, withRubric),

    checklist: () => checklist.state(),
    chooseChecklist: (choice) => checklist.choose(choice),
    mendFiles: (how) => checklist.mend(how),
    testProgram: (command) => {
      const { path: file = checker.storyPath, editedStory } = navigation.editor ?? {};
      return file ? services.programs.testStory(command, file, editedStory) : null;
    },
    cancelProgram: () => services.programs.cancel(),

    newStory: (id) => newStory(services, id),
    editStory: () => chooseAndEdit(services, checker.storyPath ?? player.play?.loaded.path),
    edit: ({ part, revision, changes }) => navigation.editor?.edit(part, revision, changes),
    saveStory: () => navigation.editor?.editedStory.save(),
    settleConflicts: () => navigation.editor?.editedStory.settleConflicts(),
    createIncluded: (name) => navigation.editor?.editedStory.createIncluded(name),
    playStory: () => navigation.editor && open(services, navigation.editor.path),
    playFrom: (vertex) => navigation.editor?.playFrom(vertex),
    intervene: (intervention) => navigation.editor?.intervene(intervention),
    keepTest: () => navigation.editor?.keepTest(),
    replayTest: (name) => navigation.editor?.replayTest(name),
    acceptTest: ({ name, stamp }) => navigation.editor?.tests.accept(name, stamp),
    change: (edit) => navigation.editor?.change(edit),
    setChanging: (isChanging) => navigation.editor?.setChanging(isChanging),
    keepRefusedWords: (words) => navigation.editor?.editedStory.keepRefusedWords(words),
    reopenConflict: () => navigation.editor?.editedStory.reopenConflict(),
    choosePicture: () => choosePicture(services),
    spelling: (spelling): SpellingSettings => {
      if (spelling) services.settings.change({ spelling });
      return services.settings.current.spelling ?? { isOn: true, words: [] };
    },
    card: (name) => navigation.editor?.card(name),
    keepWorkspace: (workspace) => navigation.editor?.workspace.set(workspace),
    copyAsJson: () => copyAsJson(services),
    graph: (options) => navigation.editor?.analyser.graph(options),
    route: (ending) => navigation.editor?.analyser.routeTo(ending),
    exportGraph: (svg) => exporting.exportGraph(services, svg),
    exportStory: (extension) => exporting.exportStory(services, extension),

    startPublishing: () => publisher.start(),
    checkForPublishing: () => publisher.check(),
    previewPage: (design) => publisher.preview(design),
    publish: (design) => publisher.publish(design),
    stopPublishing: () => publisher.stop(),
  };
}
