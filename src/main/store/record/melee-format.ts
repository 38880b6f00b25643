import { z } from 'zod';
import { CELL_COUNT, formatCell } from '../../../game/cell';
import { ANSWER_CHEATS, REVEAL_CHEATS } from '../../../game/cheat';
import { DIGEST_BYTES } from '../../../game/commitment';
import { MAX_PLAYERS, MIN_PLAYERS, type Departure } from '../../../game/melee/battle';
import { MELEE_CHEATS } from '../../../game/melee/cheat';
import { cleanName } from '../../../game/text';
import { validateMelee, type UnscoredMelee } from '../../../machine/history/melee-record';
import { hexSchema } from '../../../machine/protocol/field-schemas';
import * as fields from './fields';

export const MELEE_HEADER = { format: fields.RECORD_FORMAT, version: 2, kind: 'melee' } as const;

const cheatSchema = z.union([
  z.object({
    kind: z.enum(ANSWER_CHEATS),
    shot: z.object({ number: z.int().positive(), cell: fields.cellSchema }),
  }),
  z.object({ kind: z.enum(REVEAL_CHEATS) }),
  z.object({ kind: z.enum(MELEE_CHEATS) }),
]);

const departureSchema: z.ZodType<Departure> = z.discriminatedUnion('why', [
  z.object({ why: z.enum(['left', 'silent']) }),
  z.object({ why: z.literal('cheated'), cheat: cheatSchema }),
]);

/**
 * `before` is the player's total before this melee. `picks` has their cell in each volley, until
 * they sank or were out. `shots` are the answers from their board, in cell order within a volley.
 */
const playerSchema = z
  .object({
    name: fields.nameSchema.transform((given) => cleanName(given, 'Player')),
    computer: fields.levelSchema,
    before: z.int32().min(0),
    out: departureSchema.optional(),
    // A pick explores a cell on someone's board, or is the last at a board that has gone.
    picks: z.array(fields.cellSchema).max(CELL_COUNT * MAX_PLAYERS),
    shots: z.array(fields.shotSchema).max(CELL_COUNT),
    board: fields.fleetSchema.optional(),
  })
  .refine(({ shots, board }) => shots.length === 0 || !!board, { path: ['board'] });

/**
 * A melee is kept if it ended with a win or a loss. The file holds no hits or points: a reader
 * plays the picks again, and audits the fleets of those who finished. `melee` is its id, `number`
 * says which it was among the same members, and `me` is a place in `players`, counted from 0.
 *
 * This reads a file whose keys and values have been put in lower case. The file's own `outcome` is
 * not read.
 */
export const meleeSchema = z
  .object({
    endedat: fields.timeSchema,
    melee: hexSchema(DIGEST_BYTES),
    number: z.int().positive(),
    me: z.int().min(0),
    players: z.array(playerSchema).min(MIN_PLAYERS).max(MAX_PLAYERS),
  })
  .refine(({ me, players }) => me < players.length, { path: ['me'] })
  .transform(({ endedat, melee, number, me, players }): UnscoredMelee => {
    const length = Math.max(...players.map(({ picks }) => picks.length));
    const volleys = Array.from({ length }, (_, volley) =>
      players.flatMap(({ picks: { [volley]: cell } }, player) =>
        cell === undefined ? [] : [{ player, cell }],
      ),
    );
    const boards = players.map(({ shots, board, out }) => ({
      commitment: board?.commitment,
      answers: shots,
      reveal: board && fields.revealOf(board),
      out,
    }));
    return {
      kind: 'melee',
      number,
      me,
      endedAt: endedat,
      players: players.map(({ name, computer, before }) => ({ name, computer, total: before })),
      battle: { id: melee, boards, volleys },
    };
  });

function writeDeparture(out: Departure): object {
  if (out.why !== 'cheated') return out;
  const { kind, shot } = out.cheat;
  return { ...out, cheat: { kind, shot: shot && { ...shot, cell: formatCell(shot.cell) } } };
}

export function writeMelee(record: UnscoredMelee): object {
  const { number, me, players, battle, endedAt } = record;
  const checked = validateMelee(record);
  return {
    ...MELEE_HEADER,
    endedAt: new Date(endedAt).toISOString(),
    melee: battle.id,
    number,
    me,
    outcome: checked.ok ? checked.value.outcome : undefined,
    players: battle.boards.map((board, player) => ({
      name: players[player]?.name,
      computer: players[player]?.computer,
      before: players[player]?.total,
      out: board.out && writeDeparture(board.out),
      picks: battle.volleys
        .flat()
        .filter((pick) => pick.player === player)
        .map(({ cell }) => formatCell(cell)),
      shots: board.answers.map(fields.writeShot),
      board: board.commitment && fields.writeFleet(board),
    })),
  };
}
