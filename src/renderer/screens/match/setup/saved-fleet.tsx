import { Bookmark, BookmarkCheck, Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DrydockView } from '../../../../machine/api/view';
import { useActions } from '../../../store/use-actions';
import { IntentButton } from '../../../ui/intent-button';
import { seenWarning } from './seen-warning';

/** Warns of a fleet that the opponent knows, or else confirms that this one is saved. */
export function DrydockRemark({ drydock }: { drydock: DrydockView }): ReactNode {
  const warning = seenWarning(drydock);
  if (warning === undefined) {
    return drydock.saved?.placed && <p className="muted">This is your saved fleet.</p>;
  }
  return (
    <p className="seen-warning row" data-placed={drydock.seen}>
      <Eye /> {warning}
    </p>
  );
}

interface SavedFleetProps {
  drydock: DrydockView;
  /** The fleet on the board is about to be replaced. */
  onReplace: () => void;
}

export function SavedFleet({ drydock: { saved }, onReplace }: SavedFleetProps): ReactNode {
  const { send } = useActions();
  const usable = saved !== undefined && !saved.placed;
  return (
    <div className="saved-fleet row">
      <IntentButton intent={{ type: 'save-fleet' }} className="compact" unavailable={saved?.placed}>
        {saved?.placed ? <BookmarkCheck /> : <Bookmark />} Save fleet
      </IntentButton>
      <button
        type="button"
        className="compact"
        aria-disabled={!usable}
        onClick={() => {
          if (!usable) return;
          onReplace();
          send({ type: 'use-saved-fleet' });
        }}
      >
        Use saved fleet
      </button>
    </div>
  );
}
