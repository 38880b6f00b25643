import type { MatchView, View } from '../../machine/view';
import { summonsBetween } from '../alerts/summons';
import type { Cue } from './score';

const GRAVEST_FIRST = [
  ['sunk', 'sinking'],
  ['hit', 'hit'],
  ['miss', 'splash'],
] as const;

const firedIn = ({ shots, aimed }: MatchView): number =>
  shots.length + (aimed === undefined ? 0 : 1);

const lastHeardIn = ({ chat }: MatchView): number =>
  chat?.lines.findLast(({ by }) => by === 'opponent')?.id ?? 0;

/** However many shots came at once, they make one report and one answer. */
function gunfire(before: MatchView, after: MatchView): Cue[] {
  const fresh = after.shots.slice(before.shots.length);
  const answer = GRAVEST_FIRST.find(([result]) => fresh.some((shot) => shot.result === result));
  const report: Cue[] = firedIn(after) > firedIn(before) ? ['shot'] : [];
  return answer ? [...report, answer[1]] : report;
}

function finale(before: MatchView, { ending }: MatchView): Cue[] {
  if (!ending || ending.result === 'none' || ending.result === before.ending?.result) return [];
  return [ending.result === 'win' ? 'win' : 'loss'];
}

/** What a change of View sounds like. A match that has only just come on screen is not news. */
export function cuesBetween(before: View | undefined, after: View): Cue[] {
  if (!before || !after.preferences.sound) return [];
  const [was, now] = [before.screen, after.screen];
  const cues: Cue[] = [];
  if (was.kind === 'match' && now.kind === 'match') {
    if (was.number === now.number) cues.push(...gunfire(was, now), ...finale(was, now));
    // Lines that unmuting brings back are old.
    if (before.preferences.chat && lastHeardIn(now) > lastHeardIn(was)) cues.push('chat');
  }
  if (summonsBetween(was, now)) cues.push('turn');
  return cues;
}
