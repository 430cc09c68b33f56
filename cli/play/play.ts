import path from 'node:path';
import { readBundledStories } from '../../node/files/bundled-stories';
import { readStory, storyForGames, type StoryOnDisk } from '../../node/files/read-story';
import { checkStory } from '../../shared/check/check-story';
import { Adviser } from '../../shared/explorer/advise';
import { randomSeed } from '../../shared/engine/game/dice';
import { textOf } from '../../shared/engine/game/outcome';
import type { View } from '../../shared/engine/game/view';
import { LIMITS } from '../../shared/util/limits';
import { Session, type Reply } from '../../shared/play/session/session';
import { formatDiagnostic, isFailure, reasonsIn } from '../../shared/story/diagnostics';
import { cleanText } from '../../shared/util/text/clean';
import { countOf, someOf } from '../../shared/util/text/prose';
import { packageRoot } from '../../node/launch/folders';
import { EXIT_STATUS, notify, plainJson, plainLine } from '../../node/terminal-output';
import { gamesNamedAfter, SaveFile } from './save-file';
import { Terminal, terminalWidth } from './terminal';
import { hang, typeset } from './typeset';
import { wrap } from './wrap';

/** One line of `play --json`. Scripts rely on it, so fields may be added but never changed. */
function jsonLine({ result, turns }: Reply, view: View): string {
  const { status, at, choices, locked, here, scenery, inventory, hero, monster } = view;
  return plainJson({
    result,
    status,
    at,
    text: textOf(turns.flatMap(({ paragraphs }) => paragraphs)),
    choices,
    locked,
    here: here.map(({ name }) => name),
    scenery: scenery.map(({ name }) => name),
    inventory: inventory.map(({ name }) => name),
    worn: inventory.filter(({ states }) => states?.includes('worn')).map(({ name }) => name),
    counters: Object.fromEntries(view.counters.map(({ name, value }) => [name, value])),
    hero: hero && { level: hero.level, hp: hero.hp, maxHp: hero.maxHp, potions: hero.potions },
    monster: monster && {
      name: monster.name,
      level: monster.level,
      hp: monster.hp,
      maxHp: monster.maxHp,
    },
  });
}

export interface PlayFlags {
  readonly seed?: number;
  readonly json?: boolean;
}

const MOST_PROBLEMS_LISTED = 50;

function listProblems(loaded: StoryOnDisk): void {
  const problems = checkStory(loaded).map(formatDiagnostic);
  const rest = (count: number): string => `… and ${countOf(count, 'more problem')}.`;
  for (const line of someOf(problems, MOST_PROBLEMS_LISTED, rest)) notify(plainLine(line));
}

async function playIn(terminal: Terminal, loaded: StoryOnDisk, flags: PlayFlags): Promise<void> {
  const { story } = loaded;
  let adviser: Adviser | undefined;
  const session = new Session(story, {
    newSeed: () => flags.seed ?? randomSeed(),
    advise: ({ states, goal }) => (adviser ??= new Adviser(story)).advise(states, goal),
  });
  const host = new SaveFile(loaded, session, process.cwd());
  terminal.complete = (line): string[] => session.complete(line);
  listProblems(loaded);
  if (!flags.json) {
    const heading = [story.title, story.author && `by ${story.author}`, story.description];
    await terminal.print(wrap(heading.filter(Boolean).join('\n'), terminalWidth()));
  }

  let reply: Reply = { result: 'done', turns: session.turns };
  for (let before: View | null = null; ;) {
    const view = session.view();
    await terminal.print(
      flags.json ? jsonLine(reply, view) : `\n${typeset(reply, view, before, terminalWidth())}\n`,
    );
    const line = view.status === 'playing' ? await terminal.readLine() : null;
    if (line === null) return;
    const needsEcho = !flags.json && !terminal.isInteractive;
    const echo = cleanText(line.slice(0, LIMITS.commandLength));
    if (needsEcho) await terminal.print(hang('> ', echo, terminalWidth()));
    reply = session.send(line, host);
    before = view;
  }
}

/** A flawed story still plays, so only one that cannot be read is a failure. */
export async function play(file: string, flags: PlayFlags): Promise<number> {
  const loaded = readStory(file);
  if (isFailure(loaded)) {
    for (const each of reasonsIn(loaded)) notify(plainLine(formatDiagnostic(each)));
    return EXIT_STATUS.badStory;
  }
  const terminal = new Terminal(!flags.json);
  const story = storyForGames(file, loaded, () => gamesNamedAfter(file, process.cwd()));
  if (story !== loaded)
    notify(
      plainLine(`A game is saved in ${story.file} alone. Play ${loaded.file} for the whole story.`),
    );
  await playIn(terminal, story, flags).finally(() => terminal.close());
  return EXIT_STATUS.fine;
}

async function chooseStory(terminal: Terminal): Promise<StoryOnDisk | undefined> {
  const stories = readBundledStories(path.join(packageRoot, 'stories'));
  const menu = stories.map(({ story }, at) => `  ${at + 1}) ${story.title}`);
  await terminal.print(`\nWhich story?\n\n${menu.join('\n')}\n`);
  for (;;) {
    const answer = (await terminal.readLine())?.trim().toLowerCase() ?? 'quit';
    const chosen = stories[/^[a-z]$/.test(answer) ? parseInt(answer, 36) - 10 : Number(answer) - 1];
    if (chosen ?? ['q', 'quit'].includes(answer)) return chosen;
    await terminal.print(`Type a number from 1 to ${stories.length}, or quit.`);
  }
}

export async function playBundled(): Promise<number> {
  const terminal = new Terminal(true);
  try {
    const chosen = await chooseStory(terminal);
    if (chosen) await playIn(terminal, chosen, {});
    return EXIT_STATUS.fine;
  } finally {
    terminal.close();
  }
}
