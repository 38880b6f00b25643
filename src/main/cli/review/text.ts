import { inEnglish } from '../../../../locales/english';
import { formatCell } from '../../../game/cell';
import { describeCheat } from '../../../game/cheat';
import type { Reason } from '../../../game/outcome';
import { rate, type RatedShot } from '../../../game/review';
import type { PlayerShotsView } from '../../../machine/api/history-view';
import type { Review } from '../../../machine/history/review';

const REASONS: Record<Reason, string> = {
  sunk: 'a fleet was sunk',
  resigned: 'by resignation',
  left: 'a player stayed away',
  cheated: 'a check failed',
};

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const signed = (value: number): string =>
  value.toLocaleString('en', {
    signDisplay: 'exceptZero',
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
const field = (label: string, text: string): string => `  ${label.padEnd(11)}${text}`;

function resultOf({ outcome: { result, reason, counts, absent }, me, opponent }: Review): string {
  if (absent) {
    const { name } = absent === 'me' ? me : opponent;
    return `none (${name} ended the match after being away too long to claim it), not scored`;
  }
  const winner = result === 'win' ? me : opponent;
  const who = result === 'none' ? 'none' : `${winner.name} won`;
  return `${who} (${REASONS[reason]})${counts ? '' : ', not scored'}`;
}

function verdictOf({ outcome: { verdict, cheat }, seat, me, opponent }: Review): string[] {
  if (verdict === 'verified') return ['Verdict: verified. Both fleets match every answer.'];
  if (!cheat) return ['Verdict: unverified. A fleet was never revealed.'];
  const { name } = cheat.by === seat ? me : opponent;
  return [
    `Verdict: cheated. Either ${name} lied, or the record was altered.`,
    `  ${inEnglish(describeCheat(cheat))}`,
  ];
}

function giveaway({ cell, chance, likeliest, likeliestChance }: RatedShot, index: number): string {
  const chosen = `${formatCell(cell)} had ${percent(chance)}`;
  return `shot ${String(index + 1)}: ${chosen}, ${formatCell(likeliest)} had ${percent(likeliestChance)}`;
}

function ratingLines({ name, rated, expertShots }: PlayerShotsView, exact: boolean): string[] {
  if (rated.length === 0) return [`${name} fired no shots.`];
  const { hits, expectedHits, skill, luck, giveaways } = rate(rated, exact);
  const lines = [
    name,
    field('Shots', `${String(rated.length)}, of which ${String(hits)} hit`),
    field('Skill', `${percent(skill)} of the chance that the likeliest cells had`),
    field(
      'Luck',
      `${signed(luck)} hits, beside ${expectedHits.toFixed(1)} from the chances chosen`,
    ),
  ];
  if (expertShots !== undefined) {
    lines.push(field('Expert', `needs ${expertShots.toFixed(1)} shots for the same fleet`));
  }
  for (const [rank, index] of giveaways.entries()) {
    const shot = rated[index];
    if (shot) lines.push(field(rank === 0 ? 'Gave away' : '', giveaway(shot, index)));
  }
  return lines;
}

function shotTable({ name, shots, rated }: PlayerShotsView): string[] {
  if (rated.length === 0) return [];
  const rows = rated.map(({ cell, chance, likeliest, likeliestChance }, index) =>
    [
      String(index + 1).padStart(6),
      formatCell(cell).padEnd(4),
      (shots[index]?.result ?? '').padEnd(6),
      percent(chance).padStart(6),
      formatCell(likeliest).padEnd(3) + percent(likeliestChance).padStart(7),
    ].join('  '),
  );
  return [`Shots by ${name}`, '  Shot  Cell  Answer  Chance  Likeliest', ...rows];
}

/** The findings come last, where a terminal leaves them in sight. */
export function reviewText(review: Review): string {
  const { me, opponent, rules, endedAt, exact } = review;
  const ended = new Date(endedAt).toLocaleString('en-GB', {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const findings = [
    `${me.name} against ${opponent.name}, ${rules.name} rules, ${ended}`,
    ...(exact ? [] : ['Under these rules the chances are estimates.']),
    `Result: ${resultOf(review)}`,
    ...verdictOf(review),
  ];
  const ratings = [me, opponent].map((player) => ratingLines(player, exact));
  return [shotTable(me), shotTable(opponent), ...ratings, findings]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
