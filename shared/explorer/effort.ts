// How the explorer divides its budget. Every number here trades one kind of answer against another,
// and none of them can make an answer wrong.

/**
 * The fraction of the remaining budget that each job may spend, as passed to `Budget.attempt`. A job
 * inside another takes its fraction of what the outer job has left.
 */
export const SHARE = {
  /** In `decide`: the searches, before the strategies for large stories have their chance. */
  firstSearches: 0.4,
  /** In `decide`: all the strategies for large stories. */
  whenStuck: 2 / 3,
  /** One turn of the generous search. */
  generousTurn: 1 / 3,
  /** Adding up the prices of the purchases that the goals need. */
  neededPurchases: 1 / 4,
  /** The greedy search for one goal, while other goals wait. */
  greedyGoal: 1 / 2,

  /** Listing every state of a scripted story. The states are kept, so later searches reuse them. */
  scriptSurvey: 0.6,
  /** Playing games at random, where those states do not fit. */
  sampleGames: 0.4,
  /** Keeping a script's states apart by all that they hold. This one is a fraction of the whole budget. */
  exactScriptStates: 0.01,
  /** Deciding all the endings. */
  endings: 0.6,
  /** Playing the routes to those endings in the real game. */
  endingReplays: 0.8,
  /** Finding and playing the routes to a script's run-time errors. */
  errorReplays: 0.5,
  /** Playing the fight policy, to measure how often it wins. */
  winShares: 0.4,
  /** Searching seed by seed for endings whose shortest route needs too much luck. */
  seedSearch: 0.5,
  /** Proving that no win takes fewer turns than the one that was found. */
  fewestTurns: 0.5,

  /** Finding the unused parts of a story. */
  unused: 0.1,
  /** Within that, the search for links and actions that are never open. */
  unusedSearch: 1 / 2,

  /** Working out which moves may be traps. */
  riskyMoves: 0.2,
  /** Within that, working out what can happen before one move has been made. */
  beforeMove: 0.1,
  /** Listing the states in which to look for traps. */
  trapStates: 0.6,
  /** The same, where the states are not expected to fit. */
  trapStatesTrial: 0.05,
  /** Looking for traps along a few sample games, when the states do not fit. */
  trapSample: 0.7,
  /** Within that, finding the sample games, and then listing their states. */
  trapSampleStep: 0.5,
  /** Within that, finding a route to one risky move. */
  routeToRiskyMove: 0.25,
  /** Playing games that waste money or light on purpose, when the states do not fit. */
  wastefulGames: 0.7,
  /** Following the player onward from every dropped item. */
  lateTraps: 0.3,
  /** Deciding whether one state is lost, so that a hard state leaves enough for the others. */
  trapQuestion: 1 / 2,
  /** Playing one possible trap in the real game. */
  trapProof: 1 / 4,

  /** A hint for the game as it stands. */
  hint: 0.8,
  /** Within that, a search that ignores the story's deadlines. */
  untimedHint: 2 / 3,
  /** Deciding whether one earlier turn of a lost game could still be won. */
  earlierTurn: 0.5,
  /** Trying one ready-made way to fight, before searching through the dice. */
  fightPlan: 1 / 3,
  /** Proving that not even the best dice would win the fights, before searching through the real ones. */
  bestDice: 0.05,

  /** One explanation. */
  explanation: 0.1,
  /** Within that, the search that gives it exact numbers. */
  exactNumbers: 1 / 2,
  /** Within that, trying whether another value of one counter would win. */
  shortageTrial: 1 / 8,
} as const;

/** Fixed limits on effort, in states, which do not grow with the budget. */
export const LIMIT = {
  /**
   * What `decide` spends on searches before it counts as stuck. Searches find the shortest routes, so
   * they get longer for a new game, whose routes are shown, than for a state in the middle of one.
   */
  firstSearches: { smallStory: 700_000, largeStory: 100_000, midGame: 20_000 },
  /** The states that a search may meet in its first turn. */
  firstTurn: 1000,
  /** Each round of turns is this many times longer than the last. */
  turnGrowth: 8,
  /** One generous state can take any amount of work, so a turn's work is limited as well as its states. */
  workPerGenerousState: 20,
  /** The search for the fewest turns that a win can take. */
  fewestTurns: 150_000,
  /** The search for links and actions that are never open. */
  unusedSearch: 60_000,
  /** Dropped items are followed onward only in stories this small, since each multiplies the states. */
  lateTraps: 2000,
  /** With more risky purchases than this, the states are not expected to fit. This one counts moves. */
  listedPurchases: 10,
  /** How often a wasteful game makes one move in a row. This one counts moves. */
  wastefulRepeats: 1000,
  /** How far the fight policy looks around for the next thing to do. */
  policyLookahead: 20_000,
  /** The shortest search that one seed gets for a route with its own dice. */
  seedSearch: 250,
  /** The search for exact numbers, where relaxed reachability already gives an explanation. */
  exactNumbers: 5000,
} as const;
