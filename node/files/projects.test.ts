import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { checkStory } from '../../shared/check/check-story';
import { convert } from '../../shared/edit/convert/convert';
import { partsOf } from '../../shared/formats/texts';
import { LIMITS } from '../../shared/util/limits';
import { reportOn } from '../../shared/check/report/report';
import { orThrow } from '../../shared/story/diagnostics';
import { findStories } from '../class-set/find-stories';
import { scratchFolder } from '../testing/scratch-folder';
import { readStory } from './read-story';
import { watchStory } from './watch-files';
import { writeConverted } from './write-converted';

const data = (ifid = 'A', start = 'Start') =>
  `:: StoryData\n{"ifid":"${ifid}","format":"Harlowe","start":"${start}"}\n\n`;
const MAIN = `${data()}:: Start\nA trapdoor. [[Cellar]]\n`;
const CELLAR = ':: Cellar\nJars.\n';
const STYLE = ':: Look [stylesheet]\nbody { color: red }\n';
const including = (...names: string[]) => `:: StoryIncludes\n${names.join('\n')}\n\n`;

function folderOf(files: Record<string, string>) {
  const { folder, write } = scratchFolder();
  for (const [name, text] of Object.entries(files)) write(name, text);
  const at = (name: string) => path.join(folder, name);
  const open = (name: string) => orThrow(readStory(at(name)));
  const filesOf = (name: string) => {
    const { files, path: main } = open(name);
    return partsOf(files).map(([, { name: each }]) =>
      path.relative(folder, path.join(main, '..', each)).replaceAll(path.sep, '/'),
    );
  };
  const problems = (name: string) =>
    checkStory(open(name)).map(({ file, line, code }) => `${file}:${line} ${code}`);
  return { folder, write, at, open, filesOf, problems };
}

/** Each of `story` opens all of them, and each of `apart` opens without any of them. */
function expectOneStory(story: Record<string, string>, apart: Record<string, string> = {}) {
  const { filesOf } = folderOf({ ...story, ...apart });
  const [main, ...others] = Object.keys(story);
  for (const name of Object.keys(story)) {
    expect(filesOf(name)[0], name).toBe(main);
    expect(filesOf(name).slice(1).sort(), name).toEqual([...others].sort());
  }
  for (const name of Object.keys(apart).filter((each) => !apart[each].includes('stylesheet')))
    expect(filesOf(name)[0], name).toBe(name);
}

describe('a story with StoryIncludes', () => {
  it('opens whole from any file, whatever their folders, extensions and depth', () => {
    expectOneStory(
      {
        'main.twee': `${including('parts\\one.tw', 'notes.txt')}:: Start\n[[One]]`,
        'parts/one.tw': `${including('../two.twee')}:: One\n[[Two]]`,
        'two.twee': ':: Two\nEnd.',
        'notes.txt': ':: Notes\nNone.',
      },
      { 'other.twee': CELLAR, 'main copy.twee': `${including('two.twee')}:: Start\n[[Two]]` },
    );
  });

  it('has one main file even in a circle', () => {
    expectOneStory({
      'the-story.twee': `${including('a.twee')}:: Start\n[[Cellar]]`,
      'a.twee': including('the-story.twee') + CELLAR,
    });
  });

  it('reports what it cannot include, and plays the rest', () => {
    const names = ['gone.twee', '../out.twee', '/etc/hosts', 'cellar.twee', 'bob.twee', 'sub'];
    const { problems, open } = folderOf({
      'out.twee': ':: Out\n',
      'story/main.twee': including(...names) + MAIN,
      'story/cellar.twee': `${including('main.twee')}${CELLAR}\n:: Start\n[[Cellar]]`,
      'story/bob.twee': `${data('B')}:: Start\nBob's.`,
      'story/sub/x.png': '',
    });
    expect(problems('story/main.twee')).toEqual([
      ...[2, 3, 4, 6, 7].map((line) => `main.twee:${line} bad-include`),
      'cellar.twee:2 circular-include',
      'cellar.twee:7 duplicate-vertex',
    ]);
    expect(checkStory(open('story/main.twee')).at(-1).message).toContain('line 12 of main.twee');
    expect([...open('story/main.twee').story.vertices.keys()]).toEqual(['Start', 'Cellar']);
  });

  it.skipIf(process.platform === 'win32')('follows no link out of its folder', () => {
    const { at, problems } = folderOf({
      'out.twee': CELLAR,
      's/m.twee': including('c.twee') + MAIN,
    });
    fs.symlinkSync(at('out.twee'), at('s/c.twee'));
    expect(problems('s/m.twee')).toContain('m.twee:2 bad-include');
  });
});

describe('a folder with one StoryData', () => {
  it('is one story with all that is linked, shown, or only used around the pages', () => {
    expectOneStory({
      'main.twee': `${data()}:: Start\n(display: "Sky") [[go->Cellar]]`,
      'sky.twee': ':: Sky\nBlue.',
      'acts/one/cellar.twee': ":: Cellar\n(goto: (either: 'Left', 'Right'))",
      'acts/ends.twee': ':: Left\nEnd.\n\n:: Right\nEnd.',
      'acts/unfinished.twee': ':: Attic\n[[Cellar]]',
      'title.twee': ':: StoryTitle\nJars',
      'look/style.twee': STYLE,
      'setup.tw': ':: Setup [startup]\n(set: $a to 1)\n\n:: Top [header]\nHello',
    });
  });

  it('may keep StoryData in a subfolder, away from its pages', () => {
    expectOneStory({
      'src/meta/data.twee': data(),
      'src/pages/start.twee': ':: Start\n[[Cellar]]',
      'src/cellar.twee': CELLAR,
    });
  });

  it('may begin at a title screen, in a subfolder of its sources', () => {
    expectOneStory({
      'src/story/main.twee': `${data('A', 'Title')}:: Title\n[[Begin|Start]]`,
      'src/story/start.twee': ':: Start\n<<link "Down" "Cellar">><</link>>',
      'src/story/cellar.twee': CELLAR,
      'src/widgets/all.twee': ':: Widgets [widget]\n<<widget "a">><</widget>>',
    });
  });

  it('leaves out backups and older copies', () => {
    const older = `${CELLAR}\n:: Well\nDeep.`;
    expectOneStory(
      { 'main.twee': `${MAIN}[[Well]]`, 'cellar.twee': CELLAR, 'style.twee': STYLE },
      {
        'main copy.twee': MAIN,
        'main-2026.twee': MAIN,
        'cellar (unsaved).twee': older,
        'cellar1.twee': CELLAR,
        'backup/c.twee': older,
        'march/main.twee': MAIN,
        'style-old.twee': STYLE.replace('Look', 'Old'),
      },
    );
  });

  it.each([
    ['its own start', ':: Start\n[[Cellar]]\n\n:: Cellar\nWine.'],
    ['its own title', ':: StoryTitle\nBob\n\n:: Cellar\nWine.'],
    ['the page in its middle', ':: Beach\n[[Cellar]]\n\n:: Cellar\n[[Beach]]'],
    ['a broken link to the other', ':: Beach\n[[Start]]'],
    ['its own StoryData', `${data('B', 'Cellar')}:: Cellar\nWine.`],
  ])("never takes in another student's story with %s", (_, bob) => {
    expectOneStory({ 'ann.twee': MAIN }, { 'bob.twee': bob });
    expectOneStory({ 'ann.twee': MAIN }, { 'bob/story.twee': bob });
    expectOneStory({ 'ann/story.twee': MAIN }, { 'bob/story.twee': bob });
  });

  describe('beside another story', () => {
    const cat = ':: Start\n[[Sea]]\n\n:: Sea\nSalt.';
    const bob = ':: Cellar\n[[Wine]]\n\n:: Wine\nRed.';

    it('takes a file whose links stay within it only if there is none', () => {
      expectOneStory({ 'ann.twee': MAIN, 'bob.twee': bob });
      expectOneStory({ 'ann.twee': MAIN }, { 'bob.twee': bob, 'cat.twee': cat });
      expectOneStory({ 'ann.twee': MAIN }, { 'bob.twee': bob, 'cat.twee': data() + cat });
    });

    it('still takes a file that links back, or has only endings', () => {
      const story = { 'main.twee': `${MAIN}[[Hall]]`, 'hall.twee': ':: Hall\n[[Start]]' };
      expectOneStory({ ...story, 'cellar.twee': CELLAR }, { 'cat.twee': cat });
    });

    it("gives nobody's pages to a student who has written none", () => {
      const dan = cat.replaceAll('Sea', 'Sky');
      for (const own of ['.twee', '/story.twee']) {
        const { at } = folderOf({ [`ann${own}`]: data(), [`cat${own}`]: cat, [`dan${own}`]: dan });
        expect(readStory(at(`ann${own}`))).toMatchObject({ problem: { code: 'no-story' } });
      }
    });
  });

  it("does not make up for a missing Start with another student's", () => {
    expectOneStory({ 'ann.twee': data() + CELLAR }, { 'bob.twee': ':: Start\nHello.' });
  });

  it('never joins the files that a course system names for two students', () => {
    expectOneStory(
      { 'ann_101_5001_main.twee': `${MAIN}[[Well]]`, 'ann_101_5002_more.twee': CELLAR },
      { 'bob_102_5003_story.twee': ':: Well\nDeep.' },
    );
  });

  it('takes the version of a file with the shorter name, however it is reached', () => {
    expectOneStory(
      { 'main.twee': MAIN, 'cellar.twee': `${CELLAR}[[Well]]`, 'well.twee': ':: Well\nNew.' },
      { 'well-2026-01.twee': ':: Well\nOld.' },
    );
  });

  it('may keep StoryData beside the folder of its pages, whatever they are called', () => {
    expectOneStory({ 'jars/meta/data.twee': data(), 'jars/pages/start.twee': ':: Start\nHi.' });
  });

  it("takes neither another's Start nor a stylesheet that may be another's", () => {
    expectOneStory(
      { 'ann.twee': `${data('A', 'Intro')}:: Intro\n[[Start]]` },
      { 'bob.twee': ':: Start\n[[End]]\n\n:: End\nDone.', 'look.twee': STYLE },
    );
  });

  it('names the file and the line of every problem', () => {
    const { open } = folderOf({
      'main.twee': `${MAIN}(set: $a to 1)[[Gone]]`,
      'acts/cellar.twee': `stray\n${CELLAR}\n\n(print: $a + "x")\n[[Nowhere]] [[go -> End]]\n:: End\n:: Lost\n`,
    });
    const { diagnostics } = reportOn(open('main.twee'), {});
    expect(diagnostics.map(({ file, line, code }) => `${file}:${line} ${code}`)).toEqual([
      'main.twee:6 missing-vertex',
      'acts/cellar.twee:1 stray-text',
      'acts/cellar.twee:6 harlowe-error',
      expect.stringMatching(/^acts\/cellar.twee:7 /),
      expect.stringMatching(/^acts\/cellar.twee:7 /),
      'acts/cellar.twee:8 unwritten-page',
      'acts/cellar.twee:9 unreachable-vertex',
      'acts/cellar.twee:9 unwritten-page',
    ]);
  });

  it('is held to the limit on size as a whole', () => {
    const { at } = folderOf({
      'm.twee': including('a.twee', 'b.twee') + MAIN,
      'a.twee': '',
      'b.twee': '',
    });
    for (const name of ['a.twee', 'b.twee'])
      fs.writeFileSync(at(name), Buffer.alloc(LIMITS.fileBytes / 2, 'a'));
    expect(readStory(at('m.twee'))).toMatchObject({ problem: { code: 'file-too-large' } });
  });
});

describe('a project', () => {
  it('has one row in a class set, and its subfolders are no students', () => {
    const project = { 'main.twee': MAIN, 'acts/cellar.twee': CELLAR, 'look/style.twee': STYLE };
    const rows = (files: Record<string, string>, ...named: string[]) => {
      const { at } = folderOf(files);
      return findStories(named.map(at), null, true).stories.map(({ name }) =>
        name.replaceAll(path.sep, '/'),
      );
    };
    const by = (who: string) =>
      Object.entries(project).map(([name, text]) => [`${who}/${name}`, text]);
    expect(rows({ ...project, 'pictures/a.png': '' }, '.')).toEqual(['main.twee']);
    expect(rows(project, 'acts/cellar.twee', 'main.twee')).toEqual(['main.twee']);
    expect(rows(Object.fromEntries([...by('ann'), ...by('bob')]), '.')).toEqual([
      'ann/main.twee',
      'bob/main.twee',
    ]);
  });

  it('converts to one Twee file with every passage, and never over one of its own', () => {
    const cellar = '  :: Cellar [dark] {"position":"1,2"}\r\nJars\u00a0of ho\u00adney.';
    const { open, at, filesOf } = folderOf({
      'main.twee': including('c.twee') + MAIN,
      'c.twee': cellar,
    });
    expect(convert(open('c.twee'), 'twee')).toEqual({ text: `${MAIN}\n${cellar.trimStart()}\n\n` });
    expect(writeConverted(open('c.twee'), at('c.twee'), { replace: true }).result).toBe(
      'is-source',
    );
    expect(writeConverted(open('c.twee'), at('all.twee')).result).toBe('written');
    expect([filesOf('all.twee'), filesOf('c.twee')]).toEqual([
      ['all.twee'],
      ['main.twee', 'c.twee'],
    ]);
    fs.rmSync(at('c.twee'));
    expect(convert(open('main.twee'), 'twee')).toEqual({
      refused: [expect.stringContaining('bad-include')],
    });
  });

  it('stays whole when a copy with neither title nor IFID is written beside it', () => {
    const main = ':: StoryData\n{}\n\n:: Start\n[[Cellar]]';
    const { open, at, filesOf } = folderOf({ 'main.twee': main, 'cellar.twee': CELLAR });
    expect(writeConverted(open('main.twee'), at('all.twee')).result).toBe('written');
    expect(filesOf('cellar.twee')).toEqual(['main.twee', 'cellar.twee']);
  });

  it('is watched in every file, even one that is made later in a new folder', async () => {
    const { at, write } = folderOf({ 'main.twee': MAIN });
    const texts = [];
    onTestFinished(
      watchStory(at('main.twee'), () =>
        texts.push(orThrow(readStory(at('main.twee'))).story.byId[1]?.text),
      ),
    );
    for (const text of ['Jars.', 'Bottles.']) {
      write('acts/cellar.twee', `:: Cellar\n${text}`);
      await vi.waitFor(() => expect(texts.at(-1)).toBe(text), 8000);
      // The new watch needs a moment before it sees anything.
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }, 20_000);
});
