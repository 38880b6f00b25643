import { useState, type ReactNode } from 'react';
import { t } from '../text/language';
import { Form } from '../ui/form';
import { SegmentedControl } from '../ui/segmented-control';
import { ServerField, useServerDraft } from './server-field';
import { ServerPanel } from './server-panel';

const VISIBILITIES = ['private', 'listed'] as const;

type RoomVisibility = (typeof VISIBILITIES)[number];

interface RoomRequest {
  readonly server: string;
  readonly listed: boolean;
}

interface RoomFormProps {
  /** The room last asked for, which the form shows again after a reload. */
  asked?: RoomRequest;
  /** The player was sent here, so the form starts unfolded and takes the focus. */
  prompted?: boolean;
  /** How the room is getting on. While there is one, the form cannot be changed. */
  progress: string | undefined;
  onOpen: (request: RoomRequest) => void;
  /** Gives the room up, if the game can go on without it. */
  onClose?: () => void;
  /** What went wrong, and anything that would put it right. */
  children: ReactNode;
}

/** Asks a server for a room, for a match or a race. */
export function RoomForm(props: RoomFormProps): ReactNode {
  const { asked, prompted = false, progress, onOpen, onClose, children } = props;
  const [server, setServer] = useServerDraft(asked?.server);
  const [visibility, setVisibility] = useState<RoomVisibility>(
    asked?.listed ? 'listed' : 'private',
  );
  const held = progress !== undefined;
  const close = held ? onClose : undefined;

  return (
    <ServerPanel title={t('room.title')} inUse={prompted || asked !== undefined}>
      <Form
        onSubmit={() => {
          if (!held) onOpen({ server, listed: visibility === 'listed' });
        }}
      >
        <ServerField value={server} onChange={setServer} readOnly={held} autoFocus={prompted} />
        {children}
        {!held && (
          <SegmentedControl
            label={t('room.label')}
            choices={VISIBILITIES}
            nameOf={(choice) => t(`room.choice.${choice}`)}
            value={visibility}
            onChange={setVisibility}
          />
        )}
        <div className="row">
          <p className="small muted grow" aria-live="polite">
            {progress ?? t(`room.meaning.${visibility}`)}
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
            {close ? t('room.close') : t('room.open')}
          </button>
        </div>
      </Form>
    </ServerPanel>
  );
}
