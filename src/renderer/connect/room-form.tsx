import { useState, type ReactNode } from 'react';
import { Form } from '../ui/form';
import { SegmentedControl } from '../ui/segmented-control';
import { ServerField, useServerDraft } from './server-field';
import { ServerPanel } from './server-panel';

const REACHES = ['private', 'listed'] as const;

type RoomVisibility = (typeof REACHES)[number];

const WHO_JOINS: Readonly<Record<RoomVisibility, string>> = {
  private: 'The room is not listed in the server’s lobby.',
  listed: 'Anyone can see your name in the server’s lobby, and join.',
};

interface RoomRequest {
  readonly server: string;
  readonly listed: boolean;
}

interface RoomFormProps {
  /** The room last asked for, which the form shows again after a reload. */
  asked?: RoomRequest;
  /** How the room is getting on. While there is one, the form cannot be changed. */
  progress: string | undefined;
  onOpen: (request: RoomRequest) => void;
  /** Gives the room up, if the game can go on without it. */
  onClose?: () => void;
  /** What went wrong, and anything that would mend it. */
  children: ReactNode;
}

/** Asks a server for a room, for a match or a race. */
export function RoomForm({ asked, progress, onOpen, onClose, children }: RoomFormProps): ReactNode {
  const [server, setServer] = useServerDraft(asked?.server);
  const [reach, setReach] = useState<RoomVisibility>(asked?.listed ? 'listed' : 'private');
  const held = progress !== undefined;
  const close = held ? onClose : undefined;

  return (
    <ServerPanel title="Through a server" inUse={asked !== undefined}>
      <Form
        onSubmit={() => {
          if (!held) onOpen({ server, listed: reach === 'listed' });
        }}
      >
        <ServerField value={server} onChange={setServer} readOnly={held} />
        {children}
        {!held && (
          <SegmentedControl label="Room" choices={REACHES} value={reach} onChange={setReach} />
        )}
        <div className="row">
          <p className="small muted grow" aria-live="polite">
            {progress ?? WHO_JOINS[reach]}
          </p>
          {/* One element for both, so that it keeps the focus. */}
          <button
            type={held ? 'button' : 'submit'}
            aria-disabled={held && !close}
            onClick={({ detail: clicks }) => {
              // The second half of a double click must not close the room that the first opened.
              if (clicks < 2) close?.();
            }}
          >
            {close ? 'Direct only' : 'Open room'}
          </button>
        </div>
      </Form>
    </ServerPanel>
  );
}
