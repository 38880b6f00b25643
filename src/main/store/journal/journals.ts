import { randomBytes } from 'node:crypto';
import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fail, succeed, type Failure, type Result } from '../../../game/result';
import { sentence, type Sentence } from '../../../game/sentence';
import { NULL_JOURNAL, type Journal } from '../../../machine/protocol/journal';
import {
  restoreJournal,
  type RacerSummary,
  type RestoredRacer,
} from '../../../machine/app/saved-games';
import type { Restored } from '../../../machine/match/persistence';
import { describeFsError, errorCode } from '../../system/errors';
import { JournalFile } from './file';
import { repairJournal } from './repair';
import { EMPTY_JOURNAL, parseJournal, type UnreadJournal } from './format';
import { quarantine } from '../files/quarantine';
import { summariseRaceJournal } from './race-summary';
import { decodeText } from '../files/decode-text';

type OpenJournal = Journal & { close(): void };

interface Stored {
  readonly id: string;
  readonly journal: OpenJournal;
  readonly playedAt: number;
}

export type StoredSeat = Stored & Restored;
export type StoredRace = Stored & { readonly race: RestoredRacer };
export type ListedRace = Omit<Stored, 'journal'> & { readonly race: RacerSummary };

/** The journals of a profile. The built-in computer's seat is stored beside its opponent's. */
export interface Journals {
  create(id: string): OpenJournal;
  /** Sets a journal aside if it cannot be used, and says so. */
  open(id: string): Result<StoredSeat | StoredRace>;
  /** Newest first, without the computer's seats. Removes a racer's that has lapsed. */
  list(): { seats: (StoredSeat | ListedRace)[]; errors: Sentence[] };
  remove(id: string): Result<void>;
}

export const newJournalId = (): string => randomBytes(8).toString('hex');
export const computerSeatOf = (id: string): string => `${id}.computer`;

const ID = /^[\w-]+(\.computer)?$/;
/** A seat in a race holds no record, and by then its referee is long gone. */
const RACE_KEPT_MS = 24 * 60 * 60 * 1000;
const GONE = fail('saved-game.gone');

export function openJournals(directory: string): Journals {
  const folder = join(directory, 'series');
  const fileOf = (id: string): string => join(folder, `${id}.journal`);

  function setAside(id: string, why: UnreadJournal['code']): Failure {
    return fail(`saved-game.set-aside.${why}`, { file: quarantine(fileOf(id), why) });
  }

  function read<Seat>(id: string, use: (id: string, text: string) => Result<Seat>): Result<Seat> {
    if (!ID.test(id)) return GONE;
    try {
      return use(id, decodeText(readFileSync(fileOf(id))));
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return GONE;
      return fail('saved-game.unreadable', { file: fileOf(id), cause: describeFsError(error) });
    }
  }

  function restore(id: string, written: string): Result<StoredSeat | StoredRace> {
    const parsed = parseJournal(written);
    if (!parsed.ok) return setAside(id, parsed.code);
    const text = repairJournal(parsed.value);
    const last = text.entries.at(-1);
    if (!last) {
      // It was cut short before its first entry, so nobody has heard of this game.
      rmSync(fileOf(id));
      return GONE;
    }
    const restored = restoreJournal(text.entries);
    if (!restored) return setAside(id, 'damaged');
    const journal = new JournalFile(fileOf(id), text);
    return succeed({ ...restored, id, journal, playedAt: last.at });
  }

  function readSummary(id: string, written: string): Result<StoredSeat | ListedRace> {
    const racer = summariseRaceJournal(written);
    if (!racer) return asSeries(restore(id, written));
    if (Date.now() - racer.playedAt < RACE_KEPT_MS) return succeed({ ...racer, id });
    rmSync(fileOf(id));
    return GONE;
  }

  return {
    create: (id) => new JournalFile(fileOf(id), EMPTY_JOURNAL),
    open: (id) => read(id, restore),
    list() {
      let names: string[];
      try {
        names = readdirSync(folder);
      } catch (error) {
        const why = sentence('saved-game.unlisted', { folder, cause: describeFsError(error) });
        return { seats: [], errors: errorCode(error) === 'ENOENT' ? [] : [why] };
      }
      const ids = names.flatMap((name) => /^([\w-]+)\.journal$/.exec(name)?.[1] ?? []);
      const opened = ids.map((id) => read(id, readSummary));
      return {
        seats: opened.flatMap((s) => (s.ok ? s.value : [])).sort((a, b) => b.playedAt - a.playedAt),
        errors: opened.flatMap((seat) => (seat.ok || seat === GONE ? [] : seat)),
      };
    },
    remove(id) {
      if (!ID.test(id)) return GONE;
      try {
        for (const seat of [id, computerSeatOf(id)]) rmSync(fileOf(seat), { force: true });
        return succeed(undefined);
      } catch (error) {
        return fail('saved-game.unremoved', { cause: describeFsError(error) });
      }
    },
  };
}

function asSeries(seat: Result<StoredSeat | StoredRace>): Result<StoredSeat> {
  if (!seat.ok) return seat;
  return 'race' in seat.value ? GONE : succeed(seat.value);
}

export const openSeriesSeat = (journals: Journals, id: string): Result<StoredSeat> =>
  asSeries(journals.open(id));

export function openRacerSeat(journals: Journals, id: string): Result<StoredRace> {
  const seat = journals.open(id);
  if (!seat.ok) return seat;
  return 'race' in seat.value ? succeed(seat.value) : GONE;
}

/** For a bot without a profile, which stores nothing. */
export const NO_JOURNALS: Journals = {
  create: () => ({ ...NULL_JOURNAL, close: () => undefined }),
  open: () => GONE,
  list: () => ({ seats: [], errors: [] }),
  remove: () => succeed(undefined),
};
