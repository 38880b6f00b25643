import type { z } from 'zod';
import type { Terms } from '../../../game/transcript';
import { otherSeat, type Seat } from '../../../game/turn';
import type { GameRecord } from '../../../machine/history/record';
import {
  MATCH_HEADER,
  TWO_PLAYERS_HEADER,
  matchSchema,
  twoPlayersSchema,
  writeMatch,
} from './match-format';
import { MELEE_HEADER, meleeSchema, writeMelee } from './melee-format';
import { ROUND_HEADER, roundSchema, writeRound } from './round-format';

/** The first release lists all of `records`, and would offer to delete any kind but a match. */
export const FOLDERS = {
  match: 'records',
  twoPlayers: 'two-players',
  round: 'rounds',
  melee: 'melees',
} as const;

export const folderOf = (record: GameRecord): string =>
  FOLDERS[record.kind === 'match' && record.twoPlayers ? 'twoPlayers' : record.kind];

/** Version 1 is a match. From version 2, a record names its kind. */
export function schemaFor(version: unknown, kind: unknown): z.ZodType<GameRecord> | undefined {
  if (version === MATCH_HEADER.version) return matchSchema;
  if (version === TWO_PLAYERS_HEADER.version && kind === TWO_PLAYERS_HEADER.kind) {
    return twoPlayersSchema;
  }
  if (version === ROUND_HEADER.version && kind === ROUND_HEADER.kind) return roundSchema;
  return version === MELEE_HEADER.version && kind === MELEE_HEADER.kind ? meleeSchema : undefined;
}

interface Filing {
  /** The same for every version of one game's record, and free of any text that a peer wrote. */
  readonly stem: string;
  /** What the game is called in the name of an export. */
  readonly title: string;
}

/** The opponent chose their name, so only its letters and digits are kept. */
const wordsIn = (name: string): string[] =>
  name.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['opponent'];

export const matchStem = ({ series, number }: Omit<Terms, 'rules'>, seat: Seat): string =>
  [series.slice(0, 16), number, seat].join('-');

export function filingOf(record: GameRecord): Filing {
  switch (record.kind) {
    case 'match': {
      const { transcript, seat, names, twoPlayers } = record;
      const own = twoPlayers ? wordsIn(names[seat]) : [];
      return {
        stem: matchStem(transcript, seat),
        title: [...own, 'vs', ...wordsIn(names[otherSeat(seat)])].join('-'),
      };
    }
    case 'round': {
      const number = String(record.round.number);
      return { stem: `${record.race.slice(0, 16)}-${number}`, title: `race-round-${number}` };
    }
    case 'melee': {
      const { battle, me, number } = record;
      return { stem: `${battle.id.slice(0, 16)}-${String(me)}`, title: `melee-${String(number)}` };
    }
  }
}

function jsonOf(record: GameRecord): object {
  switch (record.kind) {
    case 'match':
      return writeMatch(record);
    case 'round':
      return writeRound(record);
    case 'melee':
      return writeMelee(record);
  }
}

/**
 * A file's `outcome` is there for people and scripts. A reader of ours works it out again. A record
 * is not signed, so its audit proves only the answers and the fleets. It cannot prove the names, the
 * time, a resignation or a claim, a round's miss limit or rivals, or a melee's earlier totals, who
 * made which pick and why someone was out.
 */
export const formatRecord = (record: GameRecord): string =>
  `${JSON.stringify(jsonOf(record), null, 1)}\n`;
