import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Compiler } from 'inkjs/full';
import { readStory } from '../../node/files/read-story';
import { fairDice } from '../../shared/engine/game/dice';
import { explore } from '../../shared/explorer/explore';
import { engineOf } from '../../shared/languages/languages';
import { orThrow } from '../../shared/story/diagnostics';
import type { Story } from '../../shared/story/story';
import { interleaved, processorTime, report } from './measure';

const GAMES = 100;
const DICE = { roll: (low: number) => low, flavour: fairDice };

type BareInk = ReturnType<Compiler['Compile']>;

/** Both players take the same choices, and give how many turns they played. */
function playInInkjs(ink: BareInk): number {
  let turns = 0;
  for (let game = 0; game < GAMES; game++) {
    ink.ResetState();
    for (ink.ContinueMaximally(); ink.currentChoices.length > 0; ink.ContinueMaximally())
      ink.ChooseChoiceIndex(fairDice(turns++, [0, ink.currentChoices.length - 1]).roll);
  }
  return turns;
}

function playInWayfork(story: Story): number {
  const engine = engineOf(story);
  let turns = 0;
  for (let game = 0; game < GAMES; game++) {
    let turn = engine.start(story.start, 0, DICE, false);
    for (let count; (count = engine.links(turn.state).length) > 0; turn.tell())
      turn = engine.step(turn.state, fairDice(turns++, [0, count - 1]).roll, DICE);
  }
  return turns;
}

/** A breadth-first search by inkjs's own saves. It would never finish, so it stops after `moves`. */
function searchInInkjs(ink: BareInk, moves: number): void {
  ink.ContinueMaximally();
  const states = new Set([ink.state.toJson()]);
  for (const saved of states) {
    for (let choice = 0; ; choice++) {
      ink.state.LoadJson(saved);
      if (choice === ink.currentChoices.length) break;
      if (moves-- === 0) return;
      ink.ChooseChoiceIndex(choice);
      ink.ContinueMaximally();
      states.add(ink.state.toJson());
    }
  }
}

/** Proves a story, and gives how many moves that took. */
function prove(story: Story): number {
  const engine = engineOf(story);
  const step = engine.step.bind(engine);
  let moves = 0;
  engine.step = (...given) => (moves++, step(...given));
  assert.ok(explore(story).complete && moves > 0);
  return moves;
}

/** The Intercept is not ours to ship, so it is read from beside the folder that WAYFORK_CORPUS names. */
export async function ink(): Promise<void> {
  const corpus = process.env.WAYFORK_CORPUS ?? '';
  const file = path.join(corpus, '../targets/ink/the-intercept/TheIntercept.ink');
  if (!existsSync(file)) {
    console.log('Skipped: it needs WAYFORK_CORPUS.');
    return;
  }
  const open = (): Story => orThrow(readStory(file)).story;
  const source = readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
  const compile = (): BareInk => new Compiler(source).Compile();
  const [story, bare, moves] = [open(), compile(), prove(open())];
  assert.equal(playInWayfork(story), playInInkjs(bare));
  const ms = await interleaved(5, {
    searching: () => processorTime(() => searchInInkjs(compile(), moves)),
    proving: () => processorTime(() => prove(open())),
    theirs: () => processorTime(() => playInInkjs(bare)),
    ours: () => processorTime(() => playInWayfork(story)),
  });
  const proving = `Opening and proving The Intercept, against inkjs compiling it and trying as many moves (${moves})`;
  report(proving, ms.proving, ms.searching, { atMost: 1.5 });
  report('Its turns, with their markup, against bare inkjs', ms.ours, ms.theirs, { atMost: 1.5 });
}
