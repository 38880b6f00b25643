import type { ServerRefusal } from '../../machine/protocol/server-error';

/** It has no field for a name, a room code or anything else that a player sent. */
export type LogEntry = { readonly connection: number; readonly from: string } & (
  | { readonly event: 'connected' }
  | { readonly event: 'refused'; readonly reason: ServerRefusal | 'no-room-code' }
  | { readonly event: 'left'; readonly seconds: number }
);

export type Log = (entry: LogEntry) => void;

export function logLine(entry: LogEntry, at: Date): string {
  const who = `${at.toISOString()} #${String(entry.connection)} ${entry.from}`;
  if (entry.event === 'refused') return `${who} refused: ${entry.reason}`;
  return entry.event === 'left'
    ? `${who} left after ${String(entry.seconds)} s`
    : `${who} connected`;
}
