import { formatCell } from '../../../game/cell';
import { describeMeleeCheat } from '../../../game/melee/cheat';
import { shipName } from '../../../game/rules';
import { sentence, type Sentence } from '../../../game/sentence';
import { covers } from '../../../game/ship';
import type { MeleePlayerView, MeleeView } from '../../../machine/api/melee-view';
import { listNames, type Players } from './players';
import type { Landing, Report } from './reports';

function describeOwnPick({ mine }: Report): Sentence[] {
  if (!mine) return [];
  const pick = { cell: formatCell(mine.cell), hits: mine.hits };
  return [sentence(mine.hits > 0 ? 'melee.news.you-hit' : 'melee.news.you-missed', pick)];
}

export function describeScore({ picks, mine }: Report, players: Players): Sentence {
  const scoring = picks.filter(({ points }) => points > 0);
  const points = scoring[0]?.points;
  if (points === undefined) return sentence('melee.news.no-score');
  const others = scoring.flatMap((pick) => (pick === mine ? [] : (players[pick.player] ?? [])));
  const score = { points, count: others.length, player: listNames(others.map(({ name }) => name)) };
  if (!mine?.points) return sentence('melee.news.they-score', score);
  return sentence(others.length > 0 ? 'melee.news.you-share' : 'melee.news.you-score', score);
}

export function describeSinking({ target, shot, isMine, isFinal }: Landing): Sentence[] {
  if (shot.result !== 'sunk') return [];
  const loss = { player: target.name, ship: shipName(shot.ship) };
  if (target.me)
    return [sentence(isFinal ? 'melee.news.own-fleet-sunk' : 'melee.news.you-lost', loss)];
  if (isFinal) return [sentence('melee.news.fleet-sunk', loss)];
  return [sentence(isMine ? 'melee.news.you-sank' : 'melee.news.they-lost', loss)];
}

/** What the player has to know of the damage, the gravest first. Rivals' lesser losses are left out. */
function describeDamage({ landings }: Report, { fleet }: MeleeView): Sentence[] {
  const own = landings.filter(({ target }) => target.me);
  const wounded = (fleet ?? []).filter((ship) => {
    const struck = own.filter(({ shot }) => covers(ship, shot.cell));
    return struck.length > 0 && struck.every(({ shot }) => shot.result === 'hit');
  });
  const sinkings = [
    ...own.filter(({ isFinal }) => isFinal),
    ...landings.filter(({ target, isFinal }) => !target.me && isFinal),
    ...landings.filter(({ target, isMine, isFinal }) => (isMine || target.me) && !isFinal),
  ];
  return [
    ...sinkings.flatMap(describeSinking),
    ...wounded.map((ship) => sentence('melee.news.you-took', { ship: shipName(ship) })),
  ];
}

/** A volley as the player lived it: their pick, who scored, and at most this much of the damage. */
export const describeReport = (report: Report, melee: MeleeView, most: number): Sentence[] => [
  ...describeOwnPick(report),
  describeScore(report, melee.players),
  ...describeDamage(report, melee).slice(0, most),
];

export function describeDeparture({ name: player, out, me }: MeleePlayerView): Sentence[] {
  if (!out || (me && out.why !== 'cheated')) return [];
  return out.why === 'cheated'
    ? [sentence('melee.news.cheated', { player, cheat: describeMeleeCheat(out.cheat) })]
    : [sentence(`melee.news.${out.why}`, { player })];
}

/** Those who went during this volley or the one before. */
export function recentDepartures({ players, volleys }: MeleeView): Sentence[] {
  const lastPickOf = (player: number): number =>
    volleys.findLastIndex((picks) => picks.some((pick) => pick.player === player));
  return players.flatMap((player, index) =>
    lastPickOf(index) >= volleys.length - 2 ? describeDeparture(player) : [],
  );
}
