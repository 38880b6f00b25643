import { randomBytes } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fail, succeed, type Failure, type Result } from '../../../game/result';
import { sentence, type Sentence } from '../../../game/sentence';
import { NULL_JOURNAL, type Journal } from '../../../machine/protocol/journal';
import {
  restoreJournal,
  type RacerSummary,
  type RestoredGame,
} from '../../../machine/app/saved-games';
import { mayLackRecord } from '../../../machine/match/record-saver';
import { shortJournal } from '../../../machine/session/checkpoint';
import { describeFsError, errorCode } from '../../system/errors';
import { JournalFile } from './file';
import { repairJournal } from './repair';
import { EMPTY_JOURNAL, parseJournal, type UnreadJournal } from './format';
import { draftOf } from '../files/atomic-write';
import { quarantine } from '../files/quarantine';
import { removeFile } from '../files/rename-and-remove';
import { summariseRaceJournal } from './race-summary';
import { decodeCheckedText, decodeText } from '../files/decode-text';

export type OpenJournal = Journal & { close(): void };
type Mode = RestoredGame['mode'];

/** A seat in a game of this mode, with the journal that it is kept in. */
export type Seat<Of extends Mode = Mode> = Extract<RestoredGame, { mode: Of }> & {
  readonly id: string;
  readonly journal: OpenJournal;
};

/** A race is listed without a replay. */
export type ListedSeat = (Seat<'match' | 'melee'> | RacerSummary) & {
  readonly id: string;
  readonly playedAt: number;
};

/** The journals of a profile. A computer's seat is stored beside that of the player whose app runs it. */
export interface Journals {
  create(id: string): OpenJournal;
  /** Sets a journal aside if it cannot be used, and says so. */
  open<Of extends Mode>(id: string, mode: Of): Result<Seat<Of>>;
  /** Newest first, without the computer's or a second player's seat. Removes a racer's that has lapsed. */
  list(): { seats: ListedSeat[]; errors: Sentence[] };
  remove(id: string): Result<void>;
}

export const newJournalId = (): string => randomBytes(8).toString('hex');
/** A melee may have several, each with a tag of its own. */
export const computerSeatOf = (id: string, tag?: string): string =>
  tag === undefined ? `${id}.computer` : `${id}.computer-${tag}`;
/** The first release lists no name with a dot in it. It would resume this game on the network. */
export const newTwoPlayersId = (): string => `${newJournalId()}.two-players`;
export const secondSeatOf = (id: string): string => `${id}.second`;

const ID = /^[\w-]+(\.computer(-\w+)?|\.two-players(\.second)?)?$/;
const LISTED = /^([\w-]+(?:\.two-players)?)\.journal$/;
/** A seat in a race holds no record, and by then its referee is long gone. */
const RACE_KEPT_MS = 24 * 60 * 60 * 1000;
const GONE = fail('saved-game.gone');

const isOf = <Of extends Mode>(mode: Of, seat: { readonly mode: Mode }): seat is Seat<Of> =>
  seat.mode === mode;

/**
 * Shortens a version 1 journal, which holds every match of its series, so that it is replayed in full
 * only once. A session does this as it plays, but such a journal may be listed often and never resumed.
 */
function compact({ journal, seating, past }: Seat<'match'>): void {
  if (!past?.opening || journal.torn || mayLackRecord(journal.past)) return;
  journal.replace(shortJournal(seating, past.opening, past));
}

export function openJournals(directory: string): Journals {
  const folder = join(directory, 'series');
  const fileOf = (id: string): string => join(folder, `${id}.journal`);
  /** A session may be appending to these, so listing leaves them as they are. */
  const handedOut = new Set<string>();

  function setAside(id: string, why: UnreadJournal['code']): Failure {
    const cause = decodeText(readFileSync(fileOf(id))).ok ? why : 'not-utf8';
    return fail(`saved-game.set-aside.${cause}`, { file: quarantine(fileOf(id), why) });
  }

  function read<Value>(id: string, use: (text: string) => Result<Value>): Result<Value> {
    if (!ID.test(id)) return GONE;
    try {
      return use(decodeCheckedText(readFileSync(fileOf(id))));
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return GONE;
      return fail('saved-game.unreadable', { file: fileOf(id), cause: describeFsError(error) });
    }
  }

  function restore(id: string, written: string): Result<Seat & { playedAt: number }> {
    const parsed = parseJournal(written);
    if (!parsed.ok) return setAside(id, parsed.code);
    const text = repairJournal(parsed.value);
    const last = text.entries.at(-1);
    if (!last) {
      // It was cut short before its first entry, so nobody has heard of this game.
      removeFile(fileOf(id));
      return GONE;
    }
    const restored = restoreJournal(text.entries);
    if (!restored) return setAside(id, 'damaged');
    const journal = new JournalFile(fileOf(id), text);
    return succeed({ ...restored, id, journal, playedAt: last.at });
  }

  function readSummary(id: string, written: string): Result<ListedSeat> {
    const racer = summariseRaceJournal(written);
    if (!racer) {
      const seat = restore(id, written);
      if (!seat.ok) return seat;
      if (seat.value.mode === 'match' && !handedOut.has(id)) compact(seat.value);
      return seat.value.mode === 'race' ? GONE : succeed(seat.value);
    }
    if (Date.now() - racer.playedAt < RACE_KEPT_MS) return succeed({ ...racer, id });
    removeFile(fileOf(id));
    return GONE;
  }

  return {
    create(id) {
      handedOut.add(id);
      return new JournalFile(fileOf(id), EMPTY_JOURNAL);
    },
    open(id, mode) {
      handedOut.add(id);
      const seat = read(id, (text) => restore(id, text));
      if (!seat.ok) return seat;
      return isOf(mode, seat.value) ? succeed(seat.value) : GONE;
    },
    list() {
      let names: string[];
      try {
        names = readdirSync(folder);
      } catch (error) {
        const why = sentence('saved-game.unlisted', { folder, cause: describeFsError(error) });
        return { seats: [], errors: errorCode(error) === 'ENOENT' ? [] : [why] };
      }
      const ids = names.flatMap((name) => LISTED.exec(name)?.[1] ?? []);
      const opened = ids.map((id) => read(id, (text) => readSummary(id, text)));
      return {
        seats: opened.flatMap((s) => (s.ok ? s.value : [])).sort((a, b) => b.playedAt - a.playedAt),
        errors: opened.flatMap((seat) => (seat.ok || seat === GONE ? [] : seat)),
      };
    },
    remove(id) {
      if (!ID.test(id)) return GONE;
      try {
        const others = readdirSync(folder).flatMap(
          (name) => /^(.+)\.journal$/.exec(name)?.[1] ?? [],
        );
        const computers = others.filter((other) => other.startsWith(computerSeatOf(id)));
        const files = [id, secondSeatOf(id), ...computers].map(fileOf);
        for (const file of [...files, ...files.map(draftOf)]) removeFile(file);
        return succeed(undefined);
      } catch (error) {
        if (errorCode(error) === 'ENOENT') return succeed(undefined);
        return fail('saved-game.unremoved', { cause: describeFsError(error) });
      }
    },
  };
}

/** For a bot without a profile, which stores nothing. */
export const NO_JOURNALS: Journals = {
  create: () => ({ ...NULL_JOURNAL, close: () => undefined }),
  open: () => GONE,
  list: () => ({ seats: [], errors: [] }),
  remove: () => succeed(undefined),
};
