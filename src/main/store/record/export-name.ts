import { otherSeat } from '../../../game/turn';
import type { MatchRecord } from '../../../machine/match/record-saver';

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** In local time. The opponent chose their name, so only its letters and digits are kept. */
export function exportName({ seat, names, endedAt }: MatchRecord): string {
  const at = new Date(endedAt);
  const day = [at.getFullYear(), at.getMonth() + 1, at.getDate()].map(twoDigits);
  const time = [at.getHours(), at.getMinutes()].map(twoDigits).join('');
  const words = names[otherSeat(seat)].match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['opponent'];
  return `${['battleship', ...day, time, 'vs', ...words].join('-')}.json`;
}
