import { z } from 'zod';
import { DIGEST_BYTES } from '../../../game/commitment';
import { outcomeOf } from '../../../game/outcome';
import { RULES, RULES_NAMES } from '../../../game/rules';
import { cleanName } from '../../../game/text';
import type { Exchange, Side } from '../../../game/transcript';
import { SEATS } from '../../../game/turn';
import type { MatchRecord } from '../../../machine/match/record-saver';
import { hexSchema } from '../../../machine/protocol/field-schemas';
import * as fields from './fields';

export const MATCH_HEADER = { format: fields.RECORD_FORMAT, version: 1 } as const;
export const TWO_PLAYERS_HEADER = { ...MATCH_HEADER, version: 2, kind: 'two-players' } as const;

const exchangeSchema = z
  .object({ by: z.enum(SEATS) })
  .and(fields.shotSchema)
  .transform(({ by, ...answer }): Exchange => ({ by, answer }));

/** The four flags are what this side sent, as `Resign` and `Claim` in match.proto describe. */
const playerSchema = fields.fleetSchema
  .safeExtend({
    name: fields.nameSchema,
    resigned: z.boolean().optional(),
    early: z.boolean().optional(),
    claimed: z.boolean().optional(),
    absent: z.boolean().optional(),
  })
  .transform((player): { name: string; side: Side } => {
    const { name, commitment, resigned, early, claimed, absent } = player;
    const reveal = fields.revealOf(player);
    return { name, side: { commitment, resigned, early, claimed, absent, reveal } };
  });

/**
 * A match's record is written when it ends, and replaced if a late message changes it. A match that
 * ended before both fleets were committed has none. `rules`, `series` and `match` make the
 * commitments' context, and `seat` says whose record it is. `computer` is the level of a built-in
 * opponent, and `coached` the seat that had the coach.
 *
 * This reads a file whose keys and values have been put in lower case. The file's own `outcome` is
 * not read.
 */
export const matchSchema = z
  .object({
    endedat: fields.timeSchema,
    rules: z.enum(RULES_NAMES),
    series: hexSchema(DIGEST_BYTES),
    match: z.int().positive(),
    seat: z.enum(SEATS),
    computer: fields.levelSchema,
    coached: z.enum(SEATS).optional(),
    shots: z.array(exchangeSchema),
    host: playerSchema,
    guest: playerSchema,
  })
  .transform(
    ({
      endedat,
      rules,
      series,
      match,
      seat,
      computer,
      coached,
      shots,
      host,
      guest,
    }): MatchRecord => ({
      kind: 'match',
      seat,
      names: { host: cleanName(host.name, 'Host'), guest: cleanName(guest.name, 'Guest') },
      computer,
      coached,
      endedAt: endedat,
      transcript: {
        rules: RULES[rules],
        series,
        number: match,
        host: host.side,
        guest: guest.side,
        exchanges: shots,
      },
    }),
  );

export const twoPlayersSchema = matchSchema.transform((match): MatchRecord => ({
  ...match,
  twoPlayers: true,
}));

function writePlayer(name: string, side: Side): object {
  const { resigned, early, claimed, absent } = side;
  return { name, resigned, early, claimed, absent, ...fields.writeFleet(side) };
}

export function writeMatch(record: MatchRecord): object {
  const { seat, names, computer, twoPlayers, coached, endedAt, transcript } = record;
  const { result, reason, verdict, counts } = outcomeOf(transcript, seat) ?? {};
  return {
    ...(twoPlayers ? TWO_PLAYERS_HEADER : MATCH_HEADER),
    endedAt: new Date(endedAt).toISOString(),
    rules: transcript.rules.name,
    series: transcript.series,
    match: transcript.number,
    seat,
    computer,
    coached,
    outcome: { result, reason, verdict, counts },
    shots: transcript.exchanges.map(({ by, answer }) => ({ by, ...fields.writeShot(answer) })),
    host: writePlayer(names.host, transcript.host),
    guest: writePlayer(names.guest, transcript.guest),
  };
}
