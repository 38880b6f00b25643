import { oddsOf } from '../../../src/game/odds/odds';
import { RULES } from '../../../src/game/rules';
import type { TwoPlayersPhase, TwoPlayersView } from '../../../src/machine/api/two-players-view';
import type { MatchView } from '../../../src/machine/api/view';
import { UNNAMED } from '../../../src/machine/match/two-players';
import type { Scene } from './catalogue';
import { battle, fleetUnder, midBattle, wonBattle } from './match';

export const FLEET = fleetUnder(RULES.classic);
const LONG_NAMES = { host: 'W'.repeat(24), guest: 'M'.repeat(24) };

type Change = Partial<Pick<TwoPlayersView, 'names' | 'turn' | 'coach' | 'score' | 'number'>>;

/** The same match, with Ada and Bo both at the screen. */
export function shared(
  match: MatchView,
  change: Change = {},
  phase: TwoPlayersPhase = { state: 'Attacking' },
): TwoPlayersView {
  const { rules, number, shots, shotsLeft, state } = match;
  return {
    kind: 'two-players',
    ...{ rules, number, shotsLeft },
    names: { host: 'Ada', guest: 'Bo' },
    score: { host: 0, guest: 0 },
    turn: state === 'Waiting' ? 'guest' : 'host',
    shots: shots.map((shot) => ({ ...shot, by: shot.by === 'me' ? 'host' : 'guest' })),
    ...change,
    ...phase,
  };
}

export const curtain = (change?: Change): TwoPlayersView =>
  shared(battle(), change, { state: 'Curtain' });

export const placing = (change?: Change, fleet = FLEET): TwoPlayersView =>
  shared(battle(), change, { state: 'Setup', fleet });

export const won = (change?: Change): TwoPlayersView =>
  shared(
    wonBattle(),
    { score: { host: 1, guest: 0 }, ...change },
    {
      state: 'Over',
      ending: {
        winner: 'host',
        reason: 'sunk',
        fleets: { host: FLEET, guest: FLEET },
        mayRematch: true,
        recorded: true,
      },
    },
  );

export function twoPlayersScenes(): Scene[] {
  const middle = midBattle();
  const odds = oddsOf({ ...middle, shots: middle.shots.filter(({ by }) => by === 'me') });
  const coached = shared(middle, { coach: { seat: 'host', odds } });
  return [
    {
      name: 'two names',
      sign: 'Head start',
      screen: { kind: 'two-players-menu', unnamed: UNNAMED },
      rest: { name: LONG_NAMES.host },
    },
    { name: 'curtain', sign: 'look away', screen: curtain({ names: LONG_NAMES }) },
    { name: 'behind the curtain', sign: 'No peeking', screen: placing({ turn: 'guest' }) },
    { name: 'head start', sign: 'The coach says', screen: coached },
    {
      name: 'who resigns',
      sign: 'Who gives up?',
      screen: shared(middle, { names: LONG_NAMES }),
      open: (app) => app.button('Resign').click(),
    },
    { name: 'a named winner', sign: 'Ada wins!', screen: won() },
  ];
}
