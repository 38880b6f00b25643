import { useState, type ReactNode } from 'react';
import type { Notice, RoomView } from '../../machine/view';
import { useActions } from '../actions';
import { Fault } from '../controls/alert';
import { roomTrouble } from '../controls/room-words';
import { NameField } from '../settings/name-field';
import { REACH, ReachChoice, type Reach } from './reach-choice';
import { ServerField, useServerDraft } from './server-field';
import { ServerPost } from './server-post';

function progressOf({ status, listed, moved }: RoomView): string {
  if (status === 'opening') return 'Opening a room…';
  if (status === 'reopening') return 'Trying again…';
  if (moved) return 'The room has a new code. Send its address again.';
  return listed ? 'Your room is open, and listed in the lobby.' : 'Your room is open, and private.';
}

interface RoomFormProps {
  name: string;
  room: RoomView | undefined;
  /** Why the address that was typed cannot be a server's. */
  notice: Notice | undefined;
}

/** Adds a room on a server to a hosted game, and gives it up again. */
export function RoomForm({ name, room, notice }: RoomFormProps): ReactNode {
  const { send } = useActions();
  const [server, setServer] = useServerDraft(room?.server);
  const [reach, setReach] = useState<Reach>(room?.listed ? 'listed' : 'private');
  const held = room?.status === 'failed' ? undefined : room;
  const trouble = notice?.text ?? (room && roomTrouble(room));

  return (
    <ServerPost title="Through a server" inUse={room !== undefined}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!held) send({ type: 'open-room', server, listed: reach === 'listed' });
        }}
      >
        <ServerField value={server} onChange={setServer} readOnly={held !== undefined} />
        {trouble !== undefined && <Fault key={notice?.id} text={trouble} />}
        {!held && room?.cause === 'offensive-name' && <NameField name={name} />}
        {!held && <ReachChoice value={reach} onChange={setReach} />}
        <div className="row">
          <p className="small muted grow" aria-live="polite">
            {held ? progressOf(held) : REACH[reach]}
          </p>
          {/* One element for both, so that it keeps the focus. */}
          <button
            type={held ? 'button' : 'submit'}
            onClick={({ detail: clicks }) => {
              // The second half of a double click must not close the room that the first opened.
              if (held && clicks < 2) send({ type: 'close-room' });
            }}
          >
            {held ? 'Direct only' : 'Open room'}
          </button>
        </div>
      </form>
    </ServerPost>
  );
}
