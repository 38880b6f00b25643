import { RACE_RULES } from '../../game/race';
import { shipsLeft, type Waters } from '../../game/shots';
import { SEATS } from '../../game/turn';
import type { MeleeView } from '../../machine/api/melee-view';
import type { RaceView } from '../../machine/api/race-view';
import type { TwoPlayersView } from '../../machine/api/two-players-view';
import type { MatchView, View } from '../../machine/api/view';
import { alertBetween } from '../alerts/turn-alert';
import type { Whose } from '../board/board-panel';
import { watersFiredAtBy } from '../screens/match/two-players/seats';
import type { Cue } from './definitions';
import { meleeCues } from './melee-cues';

type Game = MatchView | RaceView;

const lastHeardIn = ({ chat }: Game | MeleeView): number =>
  chat?.lines.findLast(({ by }) => by === 'opponent')?.id ?? 0;

type UnderFire = Waters & Pick<Game, 'aimed'>;

function watersOf(game: Game, whose: Whose): UnderFire {
  const aimed = whose === 'enemy' ? game.aimed : undefined;
  if (game.kind === 'race')
    return { rules: RACE_RULES, shots: whose === 'own' ? [] : game.shots, aimed };
  const shooter = whose === 'own' ? 'opponent' : 'me';
  return { rules: game.rules, shots: game.shots.filter(({ by }) => by === shooter), aimed };
}

/** However many shots came at once, they make one report and one answer on each board. */
function boardCues(was: UnderFire, now: UnderFire, whose: Whose): Cue[] {
  const inFlight = ({ aimed }: UnderFire): number => (aimed === undefined ? 0 : 1);
  const results = now.shots.slice(was.shots.length).map(({ result }) => result);
  const cues: Cue[] = [];
  if (results.length + inFlight(now) > inFlight(was)) cues.push(`shot.${whose}`);
  if (results.includes('sunk')) cues.push(`sinking.${whose}`);
  else if (results.includes('hit')) cues.push(`hit.${whose}`);
  else if (results.includes('miss')) cues.push('splash');
  if (shipsLeft(was) > 1 && shipsLeft(now) === 1) cues.push(`last-ship.${whose}`);
  return cues;
}

const shotCues = (before: Game, after: Game): Cue[] =>
  (['enemy', 'own'] as const).flatMap((whose) =>
    boardCues(watersOf(before, whose), watersOf(after, whose), whose),
  );

/** Whoever is firing is listening, so every hit is good news, and so is any win. */
function twoPlayersCues(before: TwoPlayersView, after: TwoPlayersView): Cue[] {
  if (before.state !== 'Attacking') return [];
  const cues = SEATS.flatMap((seat) =>
    boardCues(watersFiredAtBy(seat, before), watersFiredAtBy(seat, after), 'enemy'),
  );
  return after.state === 'Over' && after.ending.winner ? [...cues, 'win'] : cues;
}

/** A loss that is not scored, or not yet, may be no loss at all. */
function fanfareOf({ ending }: Game): Cue | undefined {
  if (ending?.result === 'win') return 'win';
  const isScored = ending && (!('counts' in ending) || ending.counts);
  return isScored && ending.result === 'lose' ? 'loss' : undefined;
}

function endingCues(before: Game, after: Game): Cue[] {
  const fanfare = fanfareOf(after);
  return fanfare && fanfare !== fanfareOf(before) ? [fanfare] : [];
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
  const chatCues = (earlier: Game | MeleeView, later: Game | MeleeView): Cue[] =>
    before.preferences.chat && lastHeardIn(later) > lastHeardIn(earlier) ? ['chat'] : [];
  if (was.kind === 'race' && now.kind === 'race')
    return [...racing(was, now), ...chatCues(was, now)];
  if (was.kind === 'melee' && now.kind === 'melee')
    return [...meleeCues(was, now), ...chatCues(was, now)];
  if (was.kind === 'two-players' && now.kind === 'two-players') return twoPlayersCues(was, now);

  const cues: Cue[] = [];
  if (was.kind === 'match' && now.kind === 'match') {
    if (was.number === now.number) cues.push(...shotCues(was, now), ...endingCues(was, now));
    cues.push(...chatCues(was, now));
  }
  if (alertBetween(was, now)) cues.push('turn');
  return cues;
}
