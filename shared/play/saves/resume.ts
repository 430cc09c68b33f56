import type { Moment } from '../session/history';
import { Session, type SessionOptions } from '../session/session';
import type { Turn } from '../session/turn';
import { hides } from '../../story/hidden-tools';
import type { Story } from '../../story/story';
import { countOf } from '../../util/text/prose';
import { upgradeFingerprint } from '../upgrade/redesigned-stories';
import { remarkOnOldOpening, upgradeTurns, withJumps } from '../upgrade/saved-games';
import type { Save, SavedStory } from './journal';

export interface Resumption {
  readonly session: Session;
  /** How many of the save's last turns cannot be played as they were. If any, the save must be kept. */
  readonly lost: number;
  /** Whether the session differs from the save: it has a remark added, or has been restarted. */
  readonly isChanged: boolean;
}

export type Fingerprints = Pick<SavedStory, 'fingerprint' | 'contentFingerprint'>;
export type StoryVersion = Fingerprints & { readonly story: Story };

/** Whether two versions of a story differ in nothing but where their pages lie on the canvas. */
export const isUnedited = (a: Fingerprints, b: Fingerprints): boolean =>
  upgradeFingerprint(a.fingerprint) === upgradeFingerprint(b.fingerprint) ||
  (a.contentFingerprint ?? a.fingerprint) === (b.contentFingerprint ?? b.fingerprint);

function remarkOn(story: Story, lost: number, dropped: number, isEdited: boolean): string {
  const changed = isEdited
    ? 'The story has been edited since this game was saved.'
    : 'This game was saved by an earlier Wayfork, which played the story differently. That save is kept whole.';
  if (lost === 0) return `${changed} All of your moves still hold.`;
  return dropped > 0
    ? `${changed} You are at the last point that still holds, ${countOf(dropped, 'turn')} back.`
    : `${changed} Your last ${countOf(lost, 'turn')} could not all be played the same way, so the story may not remember all that you did. If you are stuck, ${hides(story, 'undo') ? 'restart' : 'undo'}.`;
}

/** Goes on with a saved game as far as the story still allows, and says so if it was edited. */
export function resume(
  version: StoryVersion,
  save: Save,
  options: SessionOptions,
  snapshots: readonly Moment[] = [],
): Resumption {
  const { story } = version;
  const isEdited = !isUnedited(save.story, version);
  const last = save.turns.at(-1);
  // After several edits in a row, the new remark replaces the last one.
  const endsInRemark = isEdited && last?.input === null && last.index > 0;
  const turns = upgradeTurns(story, save).slice(0, endsInRemark ? -1 : undefined);
  const replay = (turns: readonly Turn[]): Session =>
    new Session(story, { ...options, resume: { seed: save.seed, turns, snapshots } });
  let session = replay(turns);
  const lost = turns.length - session.turns.length;
  if (lost > 0 && !isEdited) session = replay(withJumps(turns, session.turns.length));
  const dropped = turns.length - session.turns.length;
  const remark =
    lost > 0 || isEdited ? remarkOn(story, lost, dropped, isEdited) : remarkOnOldOpening(session);
  // With no move made there is no place to keep, so show the edited opening in place of the old.
  if (isEdited && lost === 0 && !session.history.lastMove()) session.restart();
  else if (remark) session.remark(remark);
  return { session, lost, isChanged: remark !== null };
}
