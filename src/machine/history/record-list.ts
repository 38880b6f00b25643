import type { HistoryView, RecordSummary, UnreadableRecord } from '../api/history-view';
import { totalsOf } from './totals';

export const PAGE_SIZE = 25;
const UNREAD_SHOWN = 5;

/** Every record of a profile, or as many as have been read so far. */
export interface RecordList extends Pick<HistoryView, 'reading'> {
  readonly records: readonly RecordSummary[];
  readonly unread: readonly UnreadableRecord[];
}

export const LOADING_LIST: RecordList = { records: [], unread: [], reading: { done: 0, total: 0 } };

/** Ties go by id, so that pages do not depend on the order in which the files were read. */
export function newestFirst(recordList: RecordList): RecordList {
  const records = [...recordList.records].sort(
    (a, b) => b.endedAt - a.endedAt || (a.id < b.id ? 1 : -1),
  );
  return { ...recordList, records };
}

export function without(recordList: RecordList, id: string): RecordList {
  const stays = (record: { readonly id: string }): boolean => record.id !== id;
  return {
    ...recordList,
    records: recordList.records.filter(stays),
    unread: recordList.unread.filter(stays),
  };
}

/** Skill is drawn for this many of the latest games, so a long History costs no more than a short one. */
const SKILL_GAMES = 50;

/** A match that was cut short had few shots to lose, and a coach's aim is not the player's. */
const showsSkill = (record: RecordSummary): boolean =>
  record.kind === 'match' && record.reason === 'sunk' && !record.coached;

/** The ids of the matches whose skill is drawn, oldest first. */
export function skillGames(newestFirst: readonly RecordSummary[]): string[] {
  return newestFirst
    .filter(showsSkill)
    .slice(0, SKILL_GAMES)
    .map(({ id }) => id)
    .reverse();
}

/** The list is newest first. A page past the end is the last one. */
export function historyView({ records, unread, reading }: RecordList, wanted: number): HistoryView {
  const pages = Math.max(1, Math.ceil(records.length / PAGE_SIZE));
  const page = Math.min(wanted, pages - 1);
  return {
    kind: 'history',
    records: records.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
    page,
    pages,
    totals: totalsOf(records.filter((record) => record.kind === 'match')),
    unread: unread.slice(0, UNREAD_SHOWN),
    unreadCount: unread.length,
    reading,
  };
}
