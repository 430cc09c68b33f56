import { notesIn } from './stories';

// What the user is owed. It knows no rule of any story, and none of how the app keeps things.

/** A game is its moves, as the transcript echoes them. */
export type ModelGame = readonly string[];

export interface ModelSave {
  id: string;
  name: string;
  moves: ModelGame;
}

/** A game that goes on from another holds it too, since it can be rewound. */
export const holdsGame = (holder: ModelGame, game: ModelGame) =>
  game.every((move, at) => holder[at] === move);

const holdsText = (holder: string, text: string) =>
  notesIn(text).every((note) => notesIn(holder).includes(note));

export class OwedGames {
  constructor(
    public current: ModelGame = [],
    private replaced: ModelGame[] = [],
    private named: ModelSave[] = [],
  ) {}

  copy() {
    return new OwedGames(this.current, [...this.replaced], [...this.named]);
  }

  /** The one rule: whatever took the place of a game, that game is still owed. */
  see(game: ModelGame) {
    if (!holdsGame(game, this.current)) this.replaced.push(this.current);
    this.current = game;
  }

  addNamed(save: ModelSave) {
    this.named.push(save);
  }

  /** Excuses the last move of this game. */
  undo(game: ModelGame) {
    if (game.length === this.current.length && holdsGame(game, this.current)) {
      this.current = game.slice(0, -1);
    }
  }

  /** Excuses what only the deleted save held. */
  delete(save: ModelSave, others: ModelSave[], playing: ModelGame) {
    const goesWithIt = (game: ModelGame) =>
      holdsGame(save.moves, game) && !others.some(({ moves }) => holdsGame(moves, game));
    this.named = this.named.filter(({ id }) => id !== save.id);
    this.replaced = this.replaced.filter((game) => !goesWithIt(game));
    if (goesWithIt(this.current) && !holdsGame(playing, this.current)) this.current = [];
  }

  missingFrom(playing: ModelGame, saves: ModelSave[]) {
    const holders = [playing, ...saves.map(({ moves }) => moves)];
    const games = [...this.replaced, this.current].filter(
      (game) => !holders.some((holder) => holdsGame(holder, game)),
    );
    const named = this.named.filter(
      ({ name, moves }) =>
        !saves.some((save) => save.name === name && holdsGame(save.moves, moves)),
    );
    return [
      ...games.map((game) => `the game [${game.join(', ')}]`),
      ...named.map(({ name }) => `the save "${name}"`),
    ];
  }
}

interface OwedText {
  text: string;
  /** Whether it must be on disk by now, and not only in the editor. */
  isDue: boolean;
}

export class OwedTexts {
  private owed: OwedText[] = [];
  private readonly versions = new Set(['']);

  add(text: string, isDue: boolean) {
    const owed = { text, isDue };
    this.owed.push(owed);
    this.versions.add(text);
    return owed;
  }

  /** Whether anyone ever wrote just this, which is not so of a text that was cut short. */
  isWhole(text: string) {
    return this.versions.has(text);
  }

  /** Those that `holders` have, and `others` do not. */
  onlyIn(holders: string[], others: string[]) {
    const isIn = (texts: string[], text: string) => texts.some((each) => holdsText(each, text));
    return this.owed.filter(({ text }) => isIn(holders, text) && !isIn(others, text));
  }

  excuse(texts: OwedText[]) {
    this.owed = this.owed.filter((owed) => !texts.includes(owed));
  }

  excuseAllNotDue() {
    this.owed = this.owed.filter(({ isDue }) => isDue);
  }

  makeAllDue() {
    for (const owed of this.owed) owed.isDue = true;
  }

  missingFrom(holders: string[], which: 'all' | 'due') {
    return this.owed
      .filter(({ isDue }) => isDue || which === 'all')
      .filter(({ text }) => !holders.some((holder) => holdsText(holder, text)))
      .map(({ text }) => `the text with ${notesIn(text).join(' ')}`);
  }
}
