import { formatCell } from '../../../game/cell';
import { rate, type RatedShot } from '../../../game/review/rating';
import type { PlayerShotsView, RatedReview, Review } from '../../../machine/api/history-view';
import { findingsOf } from './findings';
import { meleeFindings, meleeTables } from './melee';

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const signed = (value: number): string =>
  value.toLocaleString('en', {
    signDisplay: 'exceptZero',
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
const field = (label: string, text: string): string => `  ${label.padEnd(11)}${text}`;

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

function ratedBlocks(review: RatedReview, ended: string): string[][] {
  const { exact } = review;
  const { players, title, lines } = findingsOf(review);
  const findings = [
    `${title}, ${ended}`,
    ...(exact ? [] : ['Under these rules the chances are estimates.']),
    ...lines,
  ];
  const ratings = players.map((player) => ratingLines(player, exact));
  return [...players.map(shotTable), ...ratings, findings];
}

/** The findings come last, where a terminal leaves them in sight. */
export function reviewText(review: Review): string {
  const ended = new Date(review.endedAt).toLocaleString('en-GB', {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const blocks =
    review.recordKind === 'melee'
      ? [...meleeTables(review), meleeFindings(review, ended)]
      : ratedBlocks(review, ended);
  return blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n');
}
