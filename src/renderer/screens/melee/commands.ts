import { formatCell, type Cell } from '../../../game/cell';
import { MELEE_RULES, type ScoredPick } from '../../../game/melee/battle';
import { sentence, type Sentence } from '../../../game/sentence';
import { marksOf } from '../../../game/shots';
import type { MeleePlayerView, MeleeView } from '../../../machine/api/melee-view';
import { cellsAlong, readLine, readRuns, readShip, span } from '../../commands/describe-board';
import { helpFor } from '../../commands/help';
import type { Command, Line } from '../../commands/parse';
import { formatShortList } from '../../text/format';
import { t, toText } from '../../text/language';
import { describeDeparture, describeReport } from './news';
import { shipsAfloat, type Players } from './players';
import { reportsOf } from './reports';
import { describeTarget, targetsOf } from './targets';

function readTargets(players: Players, line: Line): string {
  const targets = targetsOf(players);
  const runs: { cells: Cell[]; isOpen: boolean; more: string | undefined }[] = [];
  for (const cell of cellsAlong(line)) {
    const [target, run] = [targets[cell], runs.at(-1)];
    const [isOpen, more] = [target?.reach !== 'none', target && describeTarget(target, players)];
    if (run?.isOpen === isOpen && run.more === more) run.cells.push(cell);
    else runs.push({ cells: [cell], isOpen, more });
  }
  const words = runs.map(({ cells, isOpen, more }) => {
    const run = t(isOpen ? 'reply.run.unexplored' : 'melee.cell.explored', { cells: span(cells) });
    return more === undefined ? run : t('melee.cell.run', { run, more });
  });
  return readRuns('enemy', line, words);
}

/** The player's own name is a sentence, so that it is not taken for a rival called "You". */
export const subjectOf = ({ me, name }: MeleePlayerView): Sentence | string =>
  me ? sentence('log.you') : name;

export function describePick({ player, cell, hits }: ScoredPick, players: Players): string {
  const picker = players[player];
  return t('melee.log.pick', {
    player: picker ? subjectOf(picker) : '',
    cell: formatCell(cell),
    hits,
  });
}

function readPlayer(player: MeleePlayerView): string {
  if (player.out) return toText(describeDeparture(player));
  const hits = marksOf(player.shots).flatMap((mark, cell) => (mark === 'hit' ? [cell] : []));
  const figures = { player: subjectOf(player), points: player.points, afloat: shipsAfloat(player) };
  const wounds = sentence('melee.reply.wounds', { cells: formatShortList(hits.map(formatCell)) });
  const isTold = hits.length > 0 && !player.me;
  return toText([sentence('melee.reply.player', figures), ...(isTold ? [wounds] : [])]);
}

/** The reply to a command, line by line. */
export function runCommand(command: Command, melee: MeleeView): string[] {
  const { players, fleet: ships = [] } = melee;
  const shots = players.find(({ me }) => me)?.shots ?? [];
  switch (command.kind) {
    case 'line':
      if (command.board === 'own') {
        return [readLine({ rules: MELEE_RULES, shots, ships, whose: 'own' }, command.line)];
      }
      return [players.length > 0 ? readTargets(players, command.line) : t('melee.not-begun')];
    case 'fleet':
      return [...ships.map((ship) => readShip(ship, shots)), ...players.map(readPlayer)];
    case 'last':
      if (melee.volleys.length === 0) return [t('log.empty')];
      return reportsOf(melee)
        .slice(-command.count)
        .map((report) =>
          t('headed', {
            heading: sentence('melee.log.volley', { volley: report.number }),
            text: describeReport(report, melee, Infinity),
          }),
        );
    case 'help':
      return helpFor('melee');
  }
}
