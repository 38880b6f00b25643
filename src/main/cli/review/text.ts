import { inEnglish } from '../../../../locales/english';
import { formatCell } from '../../../game/cell';
import type { Lesson } from '../../../game/review/mistakes';
import type { PlacementGrade } from '../../../game/review/par';
import { sentence } from '../../../game/sentence';
import type { PlayerShotsView, RatedReview, Review } from '../../../machine/api/history-view';
import { percent } from '../output';
import { findingsOf } from './findings';
import { meleeFindings, meleeTables } from './melee';

const tenths = (shots: number): string => shots.toFixed(1);
const field = (label: string, text: string): string => `  ${label.padEnd(11)}${text}`;

function scoreLines({ score, skillCost, shots }: PlayerShotsView): string[] {
  const skill = field('Skill', `${tenths(skillCost)} shots lost by aim`);
  const hits = shots.filter(({ result }) => result !== 'miss').length;
  const fired = field('Shots', `${String(shots.length)}, of which ${String(hits)} hit`);
  if (!score) return [fired, skill];
  const { par, luckCost, toFinish } = score;
  const over = score.fired + toFinish - par;
  const finish = `the expert would need ${tenths(toFinish)} more`;
  const luck = luckCost < 0 ? 'saved by good luck' : 'lost to bad luck';
  return [
    fired,
    ...(toFinish > 0 ? [field('Unfinished', finish)] : []),
    field('Par', `${tenths(par)} shots, which the expert usually needs for this fleet`),
    skill,
    field('Luck', `${tenths(Math.abs(luckCost))} shots ${luck}`),
    field('In all', `${tenths(Math.abs(over))} shots ${over < 0 ? 'better' : 'worse'} than par`),
  ];
}

function lessonLines({ mistake, shots, cost }: Lesson): string[] {
  const numbers = shots.map((index) => index + 1).join(', ');
  const which = `${shots.length === 1 ? 'shot' : 'shots'} ${numbers}`;
  const name = inEnglish(sentence(`mistake.${mistake}.name`));
  return [
    field('Mistake', `${name}, which cost ${tenths(cost)} (${which})`),
    field('', inEnglish(sentence(`mistake.${mistake}.cure`))),
  ];
}

function placementLine({ grade, lasts, typical }: PlacementGrade): string {
  const figures = { lasts: tenths(lasts), typical: tenths(typical) };
  const said = [sentence(`placement.${grade}`), sentence('placement.lasts', figures)];
  return field('Own fleet', said.map((one) => inEnglish(one)).join('. '));
}

function playerLines(player: PlayerShotsView, placement: PlacementGrade | undefined): string[] {
  const { name, shots, lessons } = player;
  const shooting =
    shots.length === 0
      ? [`${name} fired no shots.`]
      : [name, ...scoreLines(player), ...lessons.flatMap(lessonLines)];
  return placement ? [...shooting, placementLine(placement)] : shooting;
}

/** `wins` are the player's chances of winning just before each of their shots. A race has none. */
function shotTable(player: PlayerShotsView, wins: readonly number[]): string[] {
  const { name, shots, rated, judged } = player;
  if (rated.length === 0) return [];
  const rows = rated.map(({ cell, chance, likeliest, likeliestChance }, index) => {
    const { mistake, better = cell } = judged[index] ?? {};
    const advice =
      mistake &&
      `${inEnglish(sentence(`mistake.${mistake}.name`))}: ${formatCell(better)} was better`;
    return [
      String(index + 1).padStart(6),
      formatCell(cell).padEnd(4),
      (shots[index]?.result ?? '').padEnd(6),
      percent(chance).padStart(6),
      formatCell(likeliest).padEnd(3) + percent(likeliestChance).padStart(7),
      ...wins.slice(index, index + 1).map((win) => percent(win).padStart(6)),
      ...(advice ? [advice] : []),
    ].join('  ');
  });
  const heading = `  Shot  Cell  Answer  Chance  Likeliest${wins.length > 0 ? '   To win' : ''}`;
  return [`Shots by ${name}`, heading, ...rows];
}

function winsOf(review: RatedReview, player: PlayerShotsView): number[] {
  if (review.recordKind === 'round') return [];
  const { order, chances } = review.winChances;
  return chances
    .filter((_, index) => order[index] && review[order[index]] === player)
    .map((chance) => (player === review.me ? chance : 1 - chance));
}

function ratedBlocks(review: RatedReview, ended: string): string[][] {
  const { exact } = review;
  const { players, title, lines } = findingsOf(review);
  const findings = [
    `${title}, ${ended}`,
    ...(exact ? [] : ['Under these rules the chances are estimates.']),
    ...lines,
  ];
  const tables = players.map((player) => shotTable(player, winsOf(review, player)));
  const summaries = players.map((player) =>
    playerLines(player, players.find((other) => other !== player)?.fleetGrade),
  );
  return [...tables, ...summaries, findings];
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
