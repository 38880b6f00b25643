import { formatCell } from '../../../game/cell';
import { formatFleet } from '../../../game/fleet';
import { outcomeOf } from '../../../game/outcome';
import { formatPlacement } from '../../../game/ship';
import type { Exchange, Side } from '../../../game/transcript';
import type { MatchRecord } from '../../../machine/match/record-saver';

export const RECORD_HEADER = { format: 'battleship-record', version: 1 } as const;

function writePlayer(name: string, side: Side): object {
  const { commitment, resigned, early, claimed, absent, reveal } = side;
  return {
    name,
    resigned,
    early,
    claimed,
    absent,
    fleet: reveal && formatFleet(reveal.ships),
    commitment,
    salts: reveal && { cells: reveal.cellSalts, ships: reveal.ships.map(({ salt }) => salt) },
  };
}

function writeShot({ by, answer }: Exchange): object {
  const ship = answer.result === 'sunk' ? answer.ship : undefined;
  return {
    by,
    cell: formatCell(answer.cell),
    result: answer.result,
    salt: answer.salt,
    ship: ship && { index: ship.index, at: formatPlacement(ship), salt: ship.salt },
  };
}

/** `outcome` is there for people and scripts. A reader of ours works it out again from the rest. */
export function formatRecord({ seat, names, computer, endedAt, transcript }: MatchRecord): string {
  const { result, reason, verdict, counts } = outcomeOf(transcript, seat) ?? {};
  const json = {
    ...RECORD_HEADER,
    endedAt: new Date(endedAt).toISOString(),
    rules: transcript.rules.name,
    series: transcript.series,
    match: transcript.number,
    seat,
    computer,
    outcome: { result, reason, verdict, counts },
    shots: transcript.exchanges.map(writeShot),
    host: writePlayer(names.host, transcript.host),
    guest: writePlayer(names.guest, transcript.guest),
  };
  return `${JSON.stringify(json, null, 1)}\n`;
}
