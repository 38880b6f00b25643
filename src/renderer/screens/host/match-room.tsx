import type { ReactNode } from 'react';
import { inEnglish } from '../../../../locales/english';
import type { Notice, RoomView } from '../../../machine/api/view';
import { useActions } from '../../store/use-actions';
import { ErrorBanner } from '../../ui/alert';
import { describeRoomError } from '../../text/room';
import { NameField } from '../../settings/name-field';
import { RoomForm } from '../../connect/room-form';

function progressOf({ status, listed, moved }: RoomView): string | undefined {
  if (status === 'failed') return undefined;
  if (status === 'opening') return 'Opening a room…';
  if (status === 'reopening') return 'Trying again…';
  if (moved) return 'The room has a new code. Send its address again.';
  return listed ? 'Your room is open, and listed in the lobby.' : 'Your room is open, and private.';
}

interface MatchRoomProps {
  name: string;
  room: RoomView | undefined;
  /** Why the address that was typed cannot be a server's. */
  notice: Notice | undefined;
}

/** Adds a room on a server to a hosted game, and gives it up again. */
export function MatchRoom({ name, room, notice }: MatchRoomProps): ReactNode {
  const { send } = useActions();
  const error = notice ? inEnglish(notice.text) : room && describeRoomError(room);
  return (
    <RoomForm
      asked={room}
      progress={room && progressOf(room)}
      onOpen={(request) => {
        send({ type: 'open-room', ...request });
      }}
      onClose={() => {
        send({ type: 'close-room' });
      }}
    >
      {error !== undefined && <ErrorBanner key={notice?.id} text={error} />}
      {room?.status === 'failed' && room.cause === 'offensive-name' && <NameField name={name} />}
    </RoomForm>
  );
}
