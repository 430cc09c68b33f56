import { fairDice } from '../../../engine/game/dice';
import { isRefusal } from '../../../engine/game/events';
import { step } from '../../../engine/game/step';
import type { Session } from '../../session/session';
import { ANY_VERB, FORCED } from '../../../story/story';

/** The fewest passages that end in a wanted one. None of them ends the game. */
function routeTo(session: Session, isWanted: (from: number, verb: string, to: number) => boolean) {
  const { story, game } = session;
  const routes = new Map([[game.state.at, { state: game.state, verbs: [] as string[] }]]);
  for (const [at, { state, verbs }] of routes) {
    for (const { verb } of story.byId[at].adjacent) {
      if (verb === null || verb === FORCED || verb === ANY_VERB) continue;
      const next = step(story, state, { type: 'go', verb }, fairDice);
      if (isRefusal(next) || next.state.status !== 'playing') continue;
      const route = { state: next.state, verbs: [...verbs, verb] };
      if (isWanted(at, verb, next.state.at)) return route.verbs;
      if (!routes.has(next.state.at)) routes.set(next.state.at, route);
    }
  }
  return [];
}

/** Tries every passage that can be reached with what is carried now. */
function explore(session: Session, tried = new Set<string>()) {
  const { game } = session;
  for (;;) {
    const route = routeTo(session, (from, verb, to) => !tried.has(`${from} ${verb} ${to}`));
    if (route.length === 0) return;
    for (const verb of route) {
      const from = game.state.at;
      session.send(verb);
      tried.add(`${from} ${verb} ${game.state.at}`);
    }
  }
}

/** Visits all of Crowther's cave, given the commands that win it. Some rooms need empty hands. */
export function exploreCave(session: Session, win: string) {
  const tried = new Set<string>();
  const send = (commands: string[]) => commands.forEach((command) => session.send(command));
  const walkTo = (short: string) =>
    send(routeTo(session, (_from, _verb, to) => session.story.byId[to].short === short));

  send(win.trim().split(/\r?\n/).slice(0, -1));
  explore(session, tried);
  walkTo('Hall of mists');
  send(['drop bird', 'drop nugget']);
  explore(session, tried);
  walkTo('Green chamber');
  send(['drop lamp', 'west', 'east', 'take lamp']);
  walkTo('Inside building');
  send(['drop lamp']);
  explore(session, tried);
}
