import { z } from 'zod';
import { CELL_COUNT } from '../../../game/cell';
import { MAX_RACERS, judgeRound, sealedRound } from '../../../game/race';
import { cleanName } from '../../../game/text';
import { hexSchema } from '../../../machine/protocol/field-schemas';
import { NONCE_BYTES } from '../../../machine/protocol/frame';
import { missesSchema } from '../../../machine/protocol/race-message';
import type { RoundRecord } from '../../../machine/race/round-saver';
import * as fields from './fields';

export const ROUND_HEADER = { format: fields.RECORD_FORMAT, version: 2, kind: 'round' } as const;

const name = fields.nameSchema.transform((given) => cleanName(given, 'Racer'));
const cells = z.int().min(0).max(CELL_COUNT);

/**
 * A round is kept if the player fired in it, unless the referee abandoned it. `race` and `round`
 * make the commitment's context, `misses` is how many were allowed, and `shots` are the player's
 * own. In a race alone, `seconds` is the time from Go to the last answer. `winner` is whom the
 * referee named, and is missing until the reveal.
 *
 * This reads a file whose keys and values have been put in lower case. The file's own `outcome` is
 * not read.
 */
export const roundSchema = z
  .object({
    endedat: fields.timeSchema,
    race: hexSchema(NONCE_BYTES),
    round: z.int().positive(),
    misses: missesSchema,
    name,
    seconds: z.int().min(0).optional(),
    winner: z.enum(['me', 'rival', 'nobody']).optional(),
    rivals: z.array(z.object({ name, shots: cells, hits: cells, sunk: cells })).max(2 * MAX_RACERS),
    shots: z.array(fields.shotSchema),
    referee: fields.fleetSchema,
  })
  // The referee names the winner and reveals the fleet in one message.
  .refine(({ winner, referee }) => !!winner || !referee.fleet, { path: ['winner'] })
  .refine(({ winner, referee }) => !winner || !!referee.fleet, { path: ['referee', 'fleet'] })
  .transform((file): RoundRecord => {
    const { race, round: number, misses, winner, referee } = file;
    const reveal = fields.revealOf(referee);
    return {
      kind: 'round',
      name: file.name,
      race,
      rivals: file.rivals,
      endedAt: file.endedat,
      seconds: file.seconds,
      round: {
        number,
        misses,
        sealed: sealedRound(race, number, referee.commitment),
        answers: file.shots,
        finish: winner && reveal && { winner, reveal },
      },
    };
  });

export function writeRound({ name, race, round, rivals, endedAt, seconds }: RoundRecord): object {
  const { result, reason, verdict } = judgeRound(round, false) ?? {};
  const { sealed, finish } = round;
  return {
    ...ROUND_HEADER,
    endedAt: new Date(endedAt).toISOString(),
    race,
    round: round.number,
    misses: round.misses,
    name,
    seconds,
    outcome: { result, reason, verdict },
    winner: finish?.winner,
    rivals,
    shots: round.answers.map(fields.writeShot),
    referee: fields.writeFleet({ commitment: sealed.commitment, reveal: finish?.reveal }),
  };
}
