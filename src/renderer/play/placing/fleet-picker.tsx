import { Bookmark, Dices, Eye, History } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Intent } from '../../../machine/api/intent';
import type { SavedFleetView } from '../../../machine/api/view';
import { useActions } from '../../store/use-actions';
import { t } from '../../text/language';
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

interface FleetPickerProps {
  savedFleet: SavedFleetView | undefined;
  /** The fleet on the board is about to be replaced. */
  onPick: () => void;
}

/** A random fleet, and the last and the saved one once there is such a thing. */
export function FleetPicker({ savedFleet, onPick }: FleetPickerProps): ReactNode {
  const { send } = useActions();
  const { last, saved } = savedFleet ?? {};
  const picks = (intent: Intent) => () => {
    onPick();
    send(intent);
  };

  return (
    <div role="group" aria-label={t('setup.picker')} className="fleet-picker segmented-control">
      <button type="button" onClick={picks({ type: 'random' })}>
        <Dices /> {t('setup.random')}
      </button>
      {last && (
        <button
          type="button"
          aria-pressed={last.placed}
          onClick={picks({ type: 'use-last-fleet' })}
        >
          <History /> {t('setup.last')}
        </button>
      )}
      {saved && (
        <button
          type="button"
          aria-pressed={saved.placed}
          onClick={picks({ type: 'use-saved-fleet' })}
        >
          <Bookmark /> {t('setup.saved')}
        </button>
      )}
    </div>
  );
}
