import type { GameState } from '../../game/state';
import { harlowe } from '../../harlowe/harlowe';
import type { Program, ScriptState } from '../../harlowe/program';
import { COST, type Budget } from '../budget';

/** Each is charged for about as much as it takes to keep. */
const CHARACTERS_PER_ENTRY = 40;
const PIECES_PER_ENTRY = 6;
const ENTRIES_PER_STATE = 10;

/** Numbers the states of a story with Harlowe's macros. The first met with an essence stands for all. */
export class ScriptCodec {
  readonly states: ScriptState[] = [];
  private readonly numbers = new Map<string, number>();

  constructor(
    private readonly program: Program,
    private readonly budget: Budget,
  ) {}

  numberOf({ script, status }: GameState): number {
    if (!script || status !== 'playing') return 0;
    const essence = harlowe().essenceOf(this.program, script);
    const size = essence.length / CHARACTERS_PER_ENTRY;
    this.budget.spend(COST.step * (1 + size));
    const known = this.numbers.get(essence);
    if (known !== undefined) return known;
    this.budget.spend(
      COST.entry * (ENTRIES_PER_STATE + size + harlowe().sizeOfState(script) / PIECES_PER_ENTRY),
    );
    this.numbers.set(essence, this.states.length);
    return this.states.push(script) - 1;
  }
}
