import { existsSync } from 'node:fs';
import path from 'node:path';
import { writeFeedback } from '../../node/class-set/write-feedback';
import { readSource } from '../../node/files/read-story';
import { readScheme, writeScheme, type Scheme } from '../../shared/check/marking/scheme';
import { studentsAsCsv } from '../../shared/check/report/csv';
import type { Handlers } from '../../shared/ipc/contract';
import { countOf, listOf, someOf } from '../../shared/util/text/prose';
import type { ClassMarks } from '../class-marks';
import { FILTERS } from '../dialogs';
import type { Services } from '../services';
import { failureNotice } from '../storage/failure-notices';
import { exportText, problem, showOutcome, STALE_TABLE } from './exporting';

const MOST_NAMED = 10;

async function exportMarks(services: Services, as: 'csv' | 'sheets'): Promise<void> {
  const { checker, dialogs } = services;
  const { marks, title } = checker;
  if (!marks || !checker.isWhole()) {
    showOutcome(services, problem(STALE_TABLE));
    return;
  }
  const rows = marks.rows();
  const outdated = rows.filter(({ isOutdated }) => isOutdated).map(({ name }) => name);
  if (outdated.length > 0) {
    const reply = await dialogs.ask({
      message: 'Some hand-ins have changed since you marked them.',
      detail: `Your marking may no longer fit for ${listOf(someOf(outdated, MOST_NAMED), 'and')}.`,
      replies: ['Cancel', 'Export Anyway'],
      cancel: 'Cancel',
    });
    if (reply === 'Cancel') return;
  }
  if (as === 'csv') {
    const table = studentsAsCsv(rows, marks.scheme);
    return exportText(services, 'the marks', FILTERS.csv, `${title} marks`, table);
  }
  const folder = await dialogs.askForFolder('Choose a folder for the feedback sheets');
  if (folder === null) return;
  try {
    const sheets = countOf(writeFeedback(folder, rows).length, 'feedback sheet');
    showOutcome(services, { tone: 'news', title: 'Exported', text: `${sheets} in ${folder}` });
  } catch (error) {
    showOutcome(services, failureNotice('Could not write the feedback sheets', error));
  }
}

async function openScheme({ dialogs, screen }: Services): Promise<Scheme | undefined> {
  const file = await dialogs.askToOpen('Open a marking scheme', FILTERS.scheme);
  if (file === null) return undefined;
  const [scheme, topic] = [readScheme(readSource(file)), 'scheme'];
  screen.notify({ withdraw: topic });
  if (!('fault' in scheme)) return scheme;
  screen.notify({ tone: 'problem', title: 'The scheme was not opened', text: scheme.fault, topic });
  return undefined;
}

type SchemeRequest = `${'set' | 'open' | 'save'}Scheme`;
type MarkRequest = 'student' | 'changeMark' | 'answerOffer' | 'testPrograms' | 'exportMarks';
type MarkingRequest = 'lastClass' | SchemeRequest | MarkRequest;

/** The handlers of what a teacher does to a class. */
export function markingHandlers(services: Services): Pick<Handlers, MarkingRequest> {
  const { checker } = services;
  /** A message may have been on its way while another class was opened. */
  const classWith = (id: string): ClassMarks | null =>
    checker.marks?.id === id ? checker.marks : null;
  return {
    lastClass: () => {
      const { lastClass = '' } = services.settings.current;
      return existsSync(lastClass) ? path.basename(lastClass) : undefined;
    },
    student: (key) => checker.marks?.rows(key)[0],
    changeMark: ({ id, key, change }) => classWith(id)?.changeMark(key, change),
    answerOffer: ({ id, isSameClass }) => classWith(id)?.answerOffer(isSameClass),
    setScheme: ({ id, text }) => {
      const scheme = readScheme({ name: 'scheme', bytes: Buffer.from(text) });
      if ('fault' in scheme) throw new Error(scheme.fault);
      classWith(id)?.change({ scheme });
    },
    openScheme: () => openScheme(services),
    saveScheme: async () => {
      const scheme = checker.marks?.scheme;
      const stem = `${scheme?.title} scheme`;
      if (scheme)
        await exportText(services, 'the scheme', FILTERS.scheme, stem, writeScheme(scheme));
    },
    testPrograms: ({ command, withOwnStory }) => checker.testPrograms(command, withOwnStory),
    exportMarks: (as) => exportMarks(services, as),
  };
}
