import type { LoggedShot, MatchView } from '../../../machine/api/view';
import { withOpponentName, announceShot } from './shot-text';
import { COMMANDS, helpFor, type Command } from '../../commands/parse';
import { readAfloat, readLine, readShip, type KnownBoard } from '../../commands/describe-board';

const shotsBy = (who: LoggedShot['by'], { shots }: MatchView): LoggedShot[] =>
  shots.filter(({ by }) => by === who);

function ownBoard(match: MatchView): KnownBoard {
  const { rules, fleet = [] } = match;
  return { rules, shots: shotsBy('opponent', match), ships: fleet, blank: 'water' };
}

function enemyBoard(match: MatchView): KnownBoard {
  const ships = match.ending?.enemyFleet ?? [];
  return { rules: match.rules, shots: shotsBy('me', match), ships, blank: 'unexplored' };
}

/** The reply to a command, line by line. */
export function runCommand(command: Command, match: MatchView): string[] {
  switch (command.kind) {
    case 'line':
      return command.board === 'own'
        ? [`Your fleet, ${readLine(ownBoard(match), command.line)}`]
        : [`Enemy waters, ${readLine(enemyBoard(match), command.line)}`];
    case 'fleet': {
      const { ships, shots } = ownBoard(match);
      return [...ships.map((ship) => readShip(ship, shots)), readAfloat(enemyBoard(match))];
    }
    case 'last':
      if (match.shots.length === 0) return ['No shots yet.'];
      return match.shots
        .slice(-command.count)
        .map((shot) => withOpponentName(announceShot(shot, match), match));
    case 'help':
      return helpFor(COMMANDS);
  }
}
