import { inEnglish } from '../../../locales/english';
import type { RoomView } from '../../machine/api/view';

/** Their own sentences say to check the address, which has already worked. */
const OUT_OF_REACH: readonly RoomView['cause'][] = ['absent', 'silent', 'dropped', 'stopping'];

/** Why a room is not open, if anything has gone wrong. */
export function describeRoomError({ status, error, cause }: RoomView): string | undefined {
  if (status !== 'reopening') return error && inEnglish(error);
  return OUT_OF_REACH.includes(cause) || error === undefined
    ? 'The server is out of reach. Your room opens again when it is back.'
    : `Your room is closed for now. ${inEnglish(error)}`;
}
