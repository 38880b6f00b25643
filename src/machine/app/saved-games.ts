import { volleyPoints } from '../../game/melee/standings';
import type { SavedSeries } from '../api/view';
import type { MatchSnapshot } from '../match/chart';
import type { MatchTypes } from '../match/live';
import { matchMode } from '../match/mode';
import { scoreOf } from '../match/series';
import { opponentName } from '../match/to-view';
import type { MeleeTypes } from '../melee/live';
import { meleeMode } from '../melee/mode';
import { twoPlayersOf } from '../protocol/handshake';
import type { JournalEntry } from '../protocol/journal';
import type { RacerInfo } from '../protocol/race-handshake';
import type { Roster } from '../protocol/race-message';
import { standingOf } from '../race/context';
import type { RaceTypes } from '../race/live';
import { raceMode } from '../race/mode';
import { restore, type Restored } from '../session/game-mode';
import type { Replay } from '../session/replay';

export type RestoredGame =
  | ({ readonly mode: 'match' } & Restored<MatchTypes>)
  | ({ readonly mode: 'race' } & Restored<RaceTypes>)
  | ({ readonly mode: 'melee' } & Restored<MeleeTypes>);

/** A journal's last seating says which mode it is of. */
export function restoreJournal(entries: readonly JournalEntry[]): RestoredGame | undefined {
  const seating = entries.findLast((entry) => entry.type === 'seat')?.seating;
  if (seating?.seat === 'racer') {
    const race = restore(raceMode, seating, entries);
    return race && { mode: 'race', ...race };
  }
  if (seating?.seat === 'member') {
    const melee = restore(meleeMode, seating, entries);
    return melee && { mode: 'melee', ...melee };
  }
  const match = seating && restore(matchMode, seating, entries);
  return match && { mode: 'match', ...match };
}

/** A racer's seat and its latest roster, which are known without a replay. */
export interface RacerSummary {
  readonly mode: 'race';
  readonly seating: RacerInfo;
  readonly roster?: Roster;
  /** In its latest round. The roster may be behind. */
  readonly shots: number;
}

type Listed = Pick<SavedSeries, 'id' | 'playedAt'>;

export function summariseRace({ id, playedAt, ...racer }: RacerSummary & Listed): SavedSeries {
  const { round = 0, running = false } = racer.roster ?? {};
  return {
    id,
    opponent: racer.seating.address,
    score: { me: standingOf(racer)?.total ?? 0, opponent: 0 },
    matchNumber: Math.max(round, 1),
    shots: racer.shots,
    over: round > 0 && !running,
    playedAt,
    race: true,
  };
}

/** Every ending that can have a result is followed by our reveal. */
export function owesReveal(past: Replay<MatchSnapshot>): boolean {
  const { state, sent, forgotten, acknowledged } = past;
  const waiting = sent.slice(acknowledged - forgotten).some(({ type }) => type === 'reveal');
  return waiting && state.context.outcome !== undefined;
}

export function summariseMatch({
  id,
  playedAt,
  seating,
  past,
}: Restored<MatchTypes> & Listed): SavedSeries {
  const position = past?.state.context;
  const twoPlayers = twoPlayersOf(seating);
  return {
    id,
    opponent: seating.seat === 'guest' && !past ? seating.address : opponentName(seating),
    rules: seating.seat === 'host' ? seating.rules : seating.opponent?.rules,
    level: seating.seat === 'host' ? seating.computer?.level : undefined,
    score: past ? scoreOf(past.state.context) : { me: 0, opponent: 0 },
    matchNumber: position?.transcript.number ?? 1,
    shots: position?.transcript.exchanges.length ?? 0,
    over: position?.outcome !== undefined,
    ...(twoPlayers ? { firstPlayer: seating.name } : { untold: past && owesReveal(past) }),
    playedAt,
  };
}

/** After this long away, the others of a melee have surely gone on. */
const AWAITED_MS = 2 * 60 * 1000;

export function summariseMelee(seat: Restored<MeleeTypes> & Listed, now: number): SavedSeries {
  const { id, playedAt, seating, past } = seat;
  const { play, totals } = past?.state.context ?? {};
  const rivals = play?.terms.players.filter(({ key }) => key !== seating.key) ?? [];
  const playing = past?.state.matches('Playing') ? play : undefined;
  const before = totals?.players.find(({ key }) => key === seating.key)?.total ?? 0;
  const total = playing?.terms.players[playing.me]?.total;
  const points = playing && volleyPoints(playing.battle)[playing.me];
  const isAwaited = !!playing && rivals.some(({ computer }) => !computer);
  return {
    id,
    opponent: '',
    score: { me: (total ?? before) + (points ?? 0), opponent: 0 },
    matchNumber: play?.terms.number ?? 1,
    shots: play?.battle.volleys.length ?? 0,
    over: !!play && !playing,
    playedAt,
    melee: {
      rivals: rivals.map(({ name }) => name),
      urgent: isAwaited && now - playedAt < AWAITED_MS,
    },
  };
}
