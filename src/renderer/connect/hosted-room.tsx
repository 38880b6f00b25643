import type { ReactNode } from 'react';
import type { Notice, RoomView } from '../../machine/api/view';
import { useActions } from '../store/use-actions';
import { ErrorBanner } from '../ui/alert';
import { describeRoomError } from '../text/room';
import { NameField } from '../settings/name-field';
import { RoomForm } from './room-form';
import { toText, t } from '../text/language';

function progressOf({ status, listed, moved }: RoomView): string | undefined {
  if (status === 'failed') return undefined;
  if (status === 'opening') return t('room.opening');
  if (status === 'reopening') return t('room.reopening');
  if (moved) return t('room.moved');
  return listed ? t('room.is-listed') : t('room.is-private');
}

interface HostedRoomProps {
  name: string;
  room: RoomView | undefined;
  /** Why the address that was typed cannot be a server's. */
  notice: Notice | undefined;
  prompted: boolean;
}

/** Adds a room on a server to a hosted game, and gives it up again. */
export function HostedRoom({ name, room, notice, prompted }: HostedRoomProps): ReactNode {
  const { send } = useActions();
  const error = notice ? toText(notice.text) : room && describeRoomError(room);
  return (
    <RoomForm
      asked={room}
      prompted={prompted}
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
