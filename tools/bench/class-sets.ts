import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { checkFiles } from '../../node/class-set/check-files';
import { newScratch } from '../../node/class-set/scratch';
import { slowStory } from '../../node/class-set/testing/slow-story';
import { packageRoot } from '../../node/launch/folders';
import { isOnPath } from '../../node/launch/processes';
import { COMMAND, programWith, STORY } from '../../node/program/testing/programs';
import { DEFAULT_SCHEME } from '../../shared/check/marking/bundled-schemes';
import { csvRow } from '../../shared/check/report/csv';
import { WRITERS } from './books';
import { clockTime, interleaved, mean, repeat, report } from './measure';
import { prose, seededPicker } from './stories';

const FEW = 20;
const MANY = 200;
const PAGES = 31;
const ROUNDS = 5;

/** Writes one student's hand-in: a branching story in two formats, and a program beside it. */
function writeHandIn(folder: string, student: number): void {
  const pick = seededPicker(student);
  const nameOf = (page: number): string => (page === 0 ? 'START' : `PAGE_${student}_${page}`);
  const pages = repeat(PAGES, (page) => {
    const next = [2 * page + 1, 2 * page + 2].filter((each) => each < PAGES).map(nameOf);
    return { name: nameOf(page), text: prose(pick), next };
  });
  const stem = path.join(folder, `student-${student}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${stem}.txt`, WRITERS.pipe(pages));
  writeFileSync(`${stem}.json`, WRITERS.json(pages));
  writeFileSync(`${stem}.py`, 'print("hello")\n');
}

function timePerStory(folder: string, stories: number): number {
  let rows = 0;
  const elapsed = clockTime(
    () =>
      void checkFiles([folder], { scratch: newScratch(), rubric: true }, (event) => {
        if (event.type === 'report' && csvRow(event.report, DEFAULT_SCHEME)) rows++;
      }),
  );
  if (rows !== stories) throw new Error(`${folder} gave ${rows} rows, not ${stories}.`);
  return elapsed / stories;
}

async function compare(root: string, layout: string, hasSubfolders: boolean): Promise<void> {
  const writeSet = (stories: number): string => {
    const folder = path.join(root, String(stories));
    for (let student = 1; student <= stories / 2; student++) {
      writeHandIn(hasSubfolders ? path.join(folder, String(student)) : folder, student);
    }
    return folder;
  };
  const [few, many] = [writeSet(FEW), writeSet(MANY)];
  // This run warms up V8. The small set would otherwise pay for that, and flatter the ratio.
  timePerStory(many, MANY);
  const ms = await interleaved(ROUNDS, {
    // Both sides run for equally long, so that a busy moment is as likely to hit either.
    reference: () => mean(repeat(MANY / FEW, () => timePerStory(few, FEW))),
    measured: () => timePerStory(many, MANY),
  });
  const name = `A class set of ${MANY} stories against one of ${FEW}, with the rubric, ${layout}`;
  report(name, ms.measured, ms.reference, { atMost: 1.2 }, 'ms a story');
}

/** Times the command on a class of twelve, who have all handed in these files. */
async function compareCores(
  folder: string,
  slow: string,
  files: Record<string, string>,
  ...options: string[]
): Promise<void> {
  for (const student of repeat(12, (index) => path.join(folder, `student-${index}`))) {
    mkdirSync(student, { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(path.join(student, name), text);
  }
  const command = [path.join(packageRoot, 'dist/cli/wayfork.cjs'), 'check', folder, ...options];
  const outputs = new Set<string>();
  const timeWith = (cores: number) => (): number => {
    // One job is not quite one core, since V8 collects garbage on the others.
    const [program = '', ...args] = isOnPath('taskset')
      ? ['taskset', '-c', `0-${cores - 1}`, process.execPath, ...command]
      : [process.execPath, ...command, '--jobs', String(cores)];
    return clockTime(() => outputs.add(String(execFileSync(program, args, { stdio: 'pipe' }))));
  };
  const ms = await interleaved(3, { one: timeWith(1), two: timeWith(2) });
  if (outputs.size > 1) throw new Error(`The output for ${folder} depends on the number of cores.`);
  report(`A class of slow ${slow}, on two cores against one`, ms.two, ms.one, { atMost: 0.65 });
}

export async function classSets(folder: string): Promise<void> {
  await compare(path.join(folder, 'nested'), 'a folder for each student', true);
  await compare(path.join(folder, 'flat'), 'all in one folder', false);
  await compareCores(path.join(folder, 'stories'), 'stories', { 'story.json': slowStory(100) });
  const program = programWith({ load: 'for (let spin = 0; spin < 2e8; spin++)' });
  const files = { 'story.txt': STORY, 'adventure.js': program };
  await compareCores(path.join(folder, 'programs'), 'programs', files, '--program', COMMAND);
}
