import { useId, useRef, type ReactNode } from 'react';
import { parseFleet } from '../../game/fleet';
import { RULES } from '../../game/rules';
import { VIEW_BOX } from '../board/board';
import { useActions } from '../store/use-actions';
import { PlacedShip } from '../board/placed-ship';
import { formatShortList } from '../text/format';
import { t } from '../text/language';
import { rulesLabel } from '../text/rules';

function SavedFleet({ fleet, onForget }: { fleet: string; onForget: () => void }): ReactNode {
  const id = useId();
  const fits = Object.values(RULES).flatMap((rules) => {
    const parsed = parseFleet(rules, fleet);
    return parsed.ok ? [{ rules: rulesLabel(rules.name), ships: parsed.value }] : [];
  });
  return (
    <li className="row">
      <svg viewBox={VIEW_BOX} role="img" aria-label={t('settings.fleets.picture', { fleet })}>
        {fits[0]?.ships.map((ship) => (
          <PlacedShip key={ship.index} ship={ship} look="afloat" />
        ))}
      </svg>
      <div className="stack">
        <p id={id}>
          {formatShortList(fits.map(({ rules }) => rules)) || t('settings.fleets.unknown-rules')}
        </p>
        <button type="button" className="compact" aria-describedby={id} onClick={onForget}>
          {t('settings.fleets.forget')}
        </button>
      </div>
    </li>
  );
}

export function SavedFleets({ fleets }: { fleets: readonly string[] }): ReactNode {
  const { send } = useActions();
  const heading = useRef<HTMLHeadingElement>(null);

  function forget(fleet: string): void {
    // The button is about to go, and would take the focus with it.
    heading.current?.focus();
    send({ type: 'forget-fleet', fleet });
  }

  return (
    <div className="saved-fleets stack">
      <h3 ref={heading} className="label" tabIndex={-1}>
        {t('settings.fleets')}
      </h3>
      {fleets.length === 0 ? (
        <p className="small muted">{t('settings.fleets.none')}</p>
      ) : (
        <ul className="sheet-columns">
          {fleets.map((fleet) => (
            <SavedFleet
              key={fleet}
              fleet={fleet}
              onForget={() => {
                forget(fleet);
              }}
            />
          ))}
        </ul>
      )}
    </div>
  );
}
