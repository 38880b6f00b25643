import { positionsOf, winChance, type Shooting } from '../../game/review/win-chance';
import type { MatchReview, PlayerShotsView, WinChances } from '../api/history-view';

type Match = Pick<MatchReview, 'rules' | 'seat' | 'opener' | 'outcome' | 'me' | 'opponent'>;

const shootingOf = ({ shots, judged }: PlayerShotsView): Shooting => ({
  shots,
  costs: judged.map(({ cost }) => cost),
});

/** The last chance is the result, however it came about: a player who is ahead may still resign. */
export function winChancesOf(match: Match): WinChances {
  const { rules, seat, opener, outcome, me, opponent } = match;
  const [host, guest] = seat === 'host' ? [me, opponent] : [opponent, me];
  const players = { host: shootingOf(host), guest: shootingOf(guest) };
  const positions = positionsOf(rules, opener, players);
  const chances = positions.map((position) => {
    const chance = winChance(rules, players, position);
    return Math.round((seat === 'host' ? chance : 1 - chance) * 1000) / 1000;
  });
  return {
    order: positions.slice(0, -1).map(({ turn }) => (turn.by === seat ? 'me' : 'opponent')),
    chances:
      outcome.result === 'none' ? chances : chances.with(-1, Number(outcome.result === 'win')),
  };
}
