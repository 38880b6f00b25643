import { RACE_RULES } from '../../../game/race';
import type { RaceView } from '../../../machine/api/race-view';
import type { Command } from '../../commands/parse';
import { readAfloat, readLine, readShip } from '../../commands/describe-board';
import { helpFor } from '../../commands/help';
import { t, toText } from '../../text/language';
import { describeRaceShot } from '../../text/shots';

/** The reply to a command, line by line. */
export function runCommand(command: Command, { shots, ending, missesLeft }: RaceView): string[] {
  const ships = ending?.fleet ?? [];
  const board = { rules: RACE_RULES, shots, ships, whose: 'enemy' } as const;
  switch (command.kind) {
    case 'line':
      return [readLine(board, command.line)];
    case 'fleet':
      return [
        ...ships.map((ship) => readShip(ship, shots)),
        readAfloat(board),
        t('spoken.misses-left', { misses: missesLeft }),
      ];
    case 'last':
      if (shots.length === 0) return [t('log.empty')];
      return shots.slice(-command.count).map((shot) => toText(describeRaceShot(shot)));
    case 'help':
      return helpFor('race');
  }
}
