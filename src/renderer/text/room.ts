import type { RoomView } from '../../machine/api/view';
import { toText, t } from './language';

/** Their own sentences say to check the address, which has already worked. */
const OUT_OF_REACH: readonly RoomView['cause'][] = ['absent', 'silent', 'dropped', 'stopping'];

/** Why a room is not open, if anything has gone wrong. */
export function describeRoomError({ status, error, cause }: RoomView): string | undefined {
  if (status !== 'reopening') return error && toText(error);
  return OUT_OF_REACH.includes(cause) || error === undefined
    ? t('room.out-of-reach')
    : t('room.closed-for-now', { why: error });
}
