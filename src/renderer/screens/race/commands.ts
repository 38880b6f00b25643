import { RACE_RULES } from '../../../game/race';
import type { RaceView } from '../../../machine/api/race-view';
import { COMMANDS, helpFor, type Command } from '../../commands/parse';
import { readAfloat, readLine, readShip } from '../../commands/describe-board';
import { tellOwnShot } from './prompt';
import { countedMisses } from './rules-text';

/** A racer has no board of their own, and no ships. */
const RACE_COMMANDS = COMMANDS.filter(({ typed }) => !typed.startsWith('my ')).map((command) =>
  command.typed === 'fleet'
    ? { ...command, does: 'Reads the ships still afloat, and your misses left' }
    : command,
);

/** The reply to a command, line by line. */
export function runCommand(command: Command, { shots, ending, missesLeft }: RaceView): string[] {
  const ships = ending?.fleet ?? [];
  const board = { rules: RACE_RULES, shots, ships, blank: 'unexplored' } as const;
  switch (command.kind) {
    case 'line':
      return [`Enemy waters, ${readLine(board, command.line)}`];
    case 'fleet':
      return [
        ...ships.map((ship) => readShip(ship, shots)),
        readAfloat(board),
        `${countedMisses(missesLeft)} left.`,
      ];
    case 'last':
      return shots.length === 0 ? ['No shots yet.'] : shots.slice(-command.count).map(tellOwnShot);
    case 'help':
      return helpFor(RACE_COMMANDS);
  }
}
