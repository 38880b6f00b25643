import { Bookmark, BookmarkCheck, Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SavedFleetView } from '../../../../machine/api/view';
import { useActions } from '../../../store/use-actions';
import { t } from '../../../text/language';
import { IntentButton } from '../../../ui/intent-button';
import { seenWarning } from './seen-warning';

/** Warns of a fleet that the opponent knows, or else confirms that this one is saved. */
export function SavedFleetNote({ savedFleet }: { savedFleet: SavedFleetView }): ReactNode {
  const warning = seenWarning(savedFleet);
  if (warning === undefined) {
    return savedFleet.saved?.placed && <p className="muted">{t('setup.is-saved')}</p>;
  }
  return (
    <p className="seen-warning row" data-placed={savedFleet.seen}>
      <Eye /> {warning}
    </p>
  );
}

interface SavedFleetProps {
  savedFleet: SavedFleetView;
  /** The fleet on the board is about to be replaced. */
  onReplace: () => void;
}

export function SavedFleet({ savedFleet: { saved }, onReplace }: SavedFleetProps): ReactNode {
  const { send } = useActions();
  const usable = saved !== undefined && !saved.placed;
  return (
    <div className="saved-fleet row">
      <IntentButton intent={{ type: 'save-fleet' }} className="compact" unavailable={saved?.placed}>
        {saved?.placed ? <BookmarkCheck /> : <Bookmark />} {t('setup.save')}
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
        {t('setup.use-saved')}
      </button>
    </div>
  );
}
