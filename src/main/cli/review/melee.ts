import { inEnglish } from '../../../../locales/english';
import { formatCell } from '../../../game/cell';
import { describeMeleeCheat } from '../../../game/melee/cheat';
import type { Verdict } from '../../../game/outcome';
import type { MeleeReview, ReviewedPlayer } from '../../../machine/api/history-view';
import { picksOf } from '../output';

const VERDICTS: Record<Verdict, string> = {
  verified: 'The fleets of all who finished match every answer.',
  unverified: 'A fleet was never revealed.',
  cheated: 'Either a player lied, or the record was altered.',
};

const cheatOf = ({ out }: ReviewedPlayer): string | undefined =>
  out?.why === 'cheated' ? inEnglish(describeMeleeCheat(out.cheat)) : undefined;

function fateOf(player: ReviewedPlayer): string {
  const { out, afloat, bonus } = player;
  if (!out) return afloat ? `last afloat, for ${String(bonus)} of those points` : 'sunk';
  return cheatOf(player) ?? (out.why === 'left' ? 'left' : 'fell silent');
}

/** Names go last in a row, because a terminal draws some letters wider than others. */
export function meleeTables({ players, volleys }: MeleeReview): string[][] {
  const picks = volleys.flatMap((volley, index) =>
    volley.map(({ player, cell, hits, points }, row) =>
      [
        (row === 0 ? String(index + 1) : '').padStart(8),
        formatCell(cell).padEnd(4),
        String(hits).padStart(4),
        String(points).padStart(6),
        players[player]?.name,
      ].join('  '),
    ),
  );
  const standings = players
    .toSorted((a, b) => (a.place ?? players.length + 1) - (b.place ?? players.length + 1))
    .map((player) =>
      [
        String(player.place ?? '-').padStart(7),
        String(player.points).padStart(6),
        String(player.total).padStart(5),
        `${player.name}: ${fateOf(player)}`,
      ].join('  '),
    );
  return [
    picks.length > 0 ? ['Picks', '  Volley  Cell  Hits  Points  Player', ...picks] : [],
    ['Standings', '  Place  Points  Total  Player', ...standings],
  ];
}

export function meleeFindings({ number, players, outcome }: MeleeReview, ended: string): string[] {
  const names = players.map(({ name }) => name);
  const winners = names.filter((_, player) => outcome.winners.includes(player));
  return [
    `Melee ${String(number)} among ${names.join(', ')}, ${ended}`,
    `Result: ${winners.join(' and ') || 'nobody'} won`,
    `Verdict: ${outcome.verdict}. ${VERDICTS[outcome.verdict]}`,
  ];
}

export function meleeJson({ number, endedAt, outcome, players, volleys }: MeleeReview): object {
  return {
    kind: 'melee',
    verdict: outcome.verdict,
    result: outcome.result,
    endedAt: new Date(endedAt).toISOString(),
    number,
    volleys: volleys.map((volley) => picksOf(volley, players)),
    standings: players.map((player) => {
      const { name, me, place, points, total, afloat, out } = player;
      const left = out !== undefined;
      return { name, me, place, points, total, afloat, left, cheat: cheatOf(player) };
    }),
  };
}
