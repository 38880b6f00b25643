import { sentence } from '../../../../game/sentence';
import { SEATS, otherSeat, type Seat } from '../../../../game/turn';
import type { TwoPlayersView } from '../../../../machine/api/two-players-view';
import { readAfloat, readLine, readShip, type KnownBoard } from '../../../commands/describe-board';
import { helpFor } from '../../../commands/help';
import type { Command } from '../../../commands/parse';
import type { FireControl } from '../../../play/fire-control';
import type { Actions } from '../../../store/view-store';
import { t, toText } from '../../../text/language';
import { whyWasted } from '../wasted-shot';
import { describeShot } from './prompt';
import { watersFiredAtBy } from './seats';

function boardOf(seat: Seat, match: TwoPlayersView): KnownBoard {
  const board = { ...watersFiredAtBy(otherSeat(seat), match), owner: match.names[seat] };
  if (match.state === 'Setup' && seat === match.turn)
    return { ...board, whose: 'own', ships: match.fleet };
  const revealed = match.state === 'Over' ? match.ending.fleets[seat] : undefined;
  return { ...board, whose: 'enemy', ships: revealed ?? [] };
}

/** The reply to a command, line by line. "My" means whoever's turn it is. */
export function runCommand(command: Command, match: TwoPlayersView): string[] {
  const { turn, shots, names } = match;
  switch (command.kind) {
    case 'line':
      return [
        readLine(boardOf(command.board === 'own' ? turn : otherSeat(turn), match), command.line),
      ];
    case 'fleet':
      return match.state === 'Setup'
        ? match.fleet.map((ship) => readShip(ship, []))
        : SEATS.map((seat) => readAfloat(boardOf(seat, match), names[seat]));
    case 'last':
      if (shots.length === 0) return [t('log.empty')];
      return shots.slice(-command.count).map((shot) => toText(describeShot(shot, match)));
    case 'help':
      return helpFor('match');
  }
}

export function fireControlOf(match: TwoPlayersView, { send, showError }: Actions): FireControl {
  const { state, turn: seat } = match;
  const notNow = sentence(state === 'Over' ? 'move.match-over' : 'move.before-ready');
  return {
    game: match.number,
    fireButton: state === 'Attacking' ? 'free' : 'none',
    fire(cell) {
      const waters = watersFiredAtBy(seat, match);
      const objection = state === 'Attacking' ? whyWasted(waters, cell) : notNow;
      if (objection !== undefined) {
        showError(objection);
        return false;
      }
      send({ type: 'fire-as', seat, cell });
      // The application will refuse a repeat.
      return !waters.shots.some((shot) => shot.cell === cell);
    },
    runCommand: (command) => runCommand(command, match),
  };
}
