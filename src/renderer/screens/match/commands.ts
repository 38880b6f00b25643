import type { MatchView } from '../../../machine/api/view';
import type { Command } from '../../commands/parse';
import { readAfloat, readLine, readShip, type KnownBoard } from '../../commands/describe-board';
import { helpFor } from '../../commands/help';
import { toText, t } from '../../text/language';
import { describeVolley, shotsBy } from '../../text/shots';

function ownBoard(match: MatchView): KnownBoard {
  const { rules, fleet = [] } = match;
  return { rules, shots: shotsBy(match, 'opponent'), ships: fleet, whose: 'own' };
}

function enemyBoard(match: MatchView): KnownBoard {
  const ships = match.ending?.enemyFleet ?? [];
  return { rules: match.rules, shots: shotsBy(match, 'me'), ships, whose: 'enemy' };
}

/** The reply to a command, line by line. */
export function runCommand(command: Command, match: MatchView): string[] {
  switch (command.kind) {
    case 'line':
      return [
        readLine(command.board === 'own' ? ownBoard(match) : enemyBoard(match), command.line),
      ];
    case 'fleet': {
      const { ships, shots } = ownBoard(match);
      return [...ships.map((ship) => readShip(ship, shots)), readAfloat(enemyBoard(match))];
    }
    case 'last':
      if (match.shots.length === 0) return [t('log.empty')];
      return match.shots.slice(-command.count).map((shot) => toText(describeVolley([shot], match)));
    case 'help':
      return helpFor('match');
  }
}
