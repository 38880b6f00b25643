import type { RaceView } from '../../machine/api/race-view';
import type { MatchView, View } from '../../machine/api/view';
import { alertBetween } from '../alerts/turn-alert';
import type { Cue } from './definitions';

type Game = MatchView | RaceView;

const GRAVEST_FIRST = [
  ['sunk', 'sinking'],
  ['hit', 'hit'],
  ['miss', 'splash'],
] as const;

const firedIn = ({ shots, aimed }: Game): number => shots.length + (aimed === undefined ? 0 : 1);

const lastHeardIn = ({ chat }: Game): number =>
  chat?.lines.findLast(({ by }) => by === 'opponent')?.id ?? 0;

/** However many shots came at once, they make one report and one answer. */
function shotCues(before: Game, after: Game): Cue[] {
  const fresh = after.shots.slice(before.shots.length);
  const answer = GRAVEST_FIRST.find(([result]) => fresh.some((shot) => shot.result === result));
  const report: Cue[] = firedIn(after) > firedIn(before) ? ['shot'] : [];
  return answer ? [...report, answer[1]] : report;
}

function endingCues(before: Game, { ending }: Game): Cue[] {
  if (!ending || ending.result === 'none' || ending.result === before.ending?.result) return [];
  return [ending.result === 'win' ? 'win' : 'loss'];
}

/** Rivals' shots are silent: seven of them would drown the player's own. */
function racing(before: RaceView, after: RaceView): Cue[] {
  const { state, countdown, round } = after;
  if (state === 'Countdown') return countdown === before.countdown ? [] : ['tick'];
  if (before.state === 'Countdown' && state === 'Aiming') return ['turn'];
  return round === before.round ? [...shotCues(before, after), ...endingCues(before, after)] : [];
}

/** What a change of View sounds like. A game that has only just come on screen is not news. */
export function cuesBetween(before: View | undefined, after: View): Cue[] {
  if (!before || !after.preferences.sound) return [];
  const [was, now] = [before.screen, after.screen];
  // Lines that unmuting brings back are old.
  const chatCues = (earlier: Game, later: Game): Cue[] =>
    before.preferences.chat && lastHeardIn(later) > lastHeardIn(earlier) ? ['chat'] : [];
  if (was.kind === 'race' && now.kind === 'race')
    return [...racing(was, now), ...chatCues(was, now)];

  const cues: Cue[] = [];
  if (was.kind === 'match' && now.kind === 'match') {
    if (was.number === now.number) cues.push(...shotCues(was, now), ...endingCues(was, now));
    cues.push(...chatCues(was, now));
  }
  if (alertBetween(was, now)) cues.push('turn');
  return cues;
}
