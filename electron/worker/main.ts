import { parentPort, workerData } from 'node:worker_threads';
import { Adviser } from '../../shared/explorer/advise';
import { routeTo } from '../../shared/explorer/route-to';
import { loadStory } from '../../shared/formats/load-story';
import { reportOn } from '../../shared/check/report/report';
import { isFailure, orThrow } from '../../shared/story/diagnostics';
import { editorDataOf } from '../../shared/edit/outline';
import { cardOf } from '../../shared/edit/card';
import { changeStory } from '../../shared/edit/change-story';
import { checkFiles } from '../../node/class-set/check-files';
import { checklistOf } from '../../node/class-set/checklist';
import { fingerprintOf } from '../../node/class-set/fingerprint';
import { helpSearch, type HelperData } from '../../node/class-set/helper-threads';
import { planFiles } from '../../node/program/plan-files';
import { loadAs, readStory } from '../../node/files/read-story';
import { infoOf } from '../../node/files/story-info';
import { buildPreview } from './build-preview';
import type { Job, JobEvent } from './job-runner';
import { runTests } from './run-tests';
import { pack } from './story-transfer';

/** The adviser is kept between hints, because it remembers its plan. */
let advising: { fingerprint: string; adviser: Adviser } | undefined;

function post(event: JobEvent): void {
  parentPort?.postMessage(event);
}

async function run(job: Job): Promise<void> {
  if (job.type === 'read') {
    const loaded = readStory(job.file);
    if (isFailure(loaded)) post({ type: 'unreadable', failure: loaded });
    else post({ type: 'story', transfer: pack(loaded), info: infoOf(loaded) });
  } else if (job.type === 'analyse') {
    const loaded = loadAs(job.path, job.files);
    if (isFailure(loaded)) post({ type: 'unreadable', failure: loaded });
    else {
      post({ type: 'analysed', transfer: pack(loaded), editorData: editorDataOf(loaded) });
      post({ type: 'report', report: reportOn(loaded) });
    }
  } else if (job.type === 'change') {
    post({ type: 'change', outcome: changeStory(job.file, job.texts, job.edit) });
  } else if (job.type === 'card') {
    post({ type: 'card', card: cardOf(job.file, job.texts, job.name) });
  } else if (job.type === 'checklist') {
    const loaded = job.files ? loadAs(job.path, job.files) : readStory(job.path);
    post({ type: 'checklist', items: checklistOf(loaded, job.scheme, job.bytes) });
  } else if (job.type === 'route') {
    post({ type: 'route', route: routeTo(orThrow(loadAs(job.path, job.files)).story, job.vertex) });
  } else if (job.type === 'test') {
    const { story } = orThrow(loadAs(job.path, job.files));
    post({ type: 'tested', runs: runTests(story, job.path, job.renames) });
  } else if (job.type === 'page') {
    post({ type: 'page', ...buildPreview(orThrow(loadAs(job.path, job.files)), job.design) });
  } else if (job.type === 'folder') {
    const options = { scratch: job.scratch, rubric: true, script: import.meta.filename };
    await checkFiles([job.folder], options, (event) =>
      post({
        type: 'folder',
        event,
        fingerprints: event.type === 'found' ? event.students.map(fingerprintOf) : [],
      }),
    );
  } else if (job.type === 'plan') {
    post({ type: 'plans', plans: planFiles(job.stories) });
  } else if (job.type === 'report') {
    const { path, files, goal, maxStates } = job;
    const onProgress = (states: number, most: number): void =>
      post({ type: 'searched', share: states / most });
    const report = reportOn(orThrow(loadAs(path, files)), { goal, maxStates, onProgress });
    post({ type: 'report', report });
  } else {
    const { files, fingerprint, query } = job;
    if (advising?.fingerprint !== fingerprint) {
      advising = { fingerprint, adviser: new Adviser(orThrow(loadStory(files)).story) };
    }
    post({ type: 'advice', advice: advising.adviser.advise(query.states, query.goal) });
  }
}

if (workerData) helpSearch(workerData as HelperData);
else
  parentPort?.on('message', (job: Job) => {
    run(job).then(
      () => post({ type: 'done' }),
      // Thrown outside the promise, it ends the thread and reaches the `JobRunner`.
      (error: unknown) =>
        queueMicrotask(() => {
          throw error;
        }),
    );
  });
