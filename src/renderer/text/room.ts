import type { RoomView } from '../../machine/api/view';

/** Their own sentences say to check the address, which has already worked. */
const OUT_OF_REACH: readonly RoomView['cause'][] = ['absent', 'silent', 'dropped', 'stopping'];

/** Why a room is not open, if anything has gone wrong. */
export function roomTrouble({ status, problem, cause }: RoomView): string | undefined {
  if (status !== 'reopening') return problem;
  return OUT_OF_REACH.includes(cause) || problem === undefined
    ? 'The server is out of reach. Your room opens again when it is back.'
    : `Your room is closed for now. ${problem}`;
}
