import { Radar, Wifi, WifiOff } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { NearbyView, Visibility } from '../../machine/api/view';
import { t } from '../text/language';
import { IntentButton } from '../ui/intent-button';
import { GameList, type Joinable } from './game-list';

/** Stays in place once it has been pressed, so that the focus is not dropped. */
function DiscoveryButton({ on }: { on: boolean }): ReactNode {
  return (
    <IntentButton className="compact" intent={{ type: 'prefer', change: { discovery: !on } }}>
      {on ? t('nearby.turn-off') : t('nearby.turn-on')}
    </IntentButton>
  );
}

export function VisibilityLine({ visibility }: { visibility: Visibility }): ReactNode {
  const hasChoice = visibility !== 'disabled' && visibility !== 'private';
  return (
    <div className="visibility row small muted">
      {visibility === 'visible' ? <Wifi /> : <WifiOff />}
      <p className="grow" aria-live="polite">
        {t(`visibility.${visibility}`)}
      </p>
      {hasChoice && <DiscoveryButton on={visibility !== 'off'} />}
    </div>
  );
}

export function Nearby({ nearby, ...joinable }: Joinable & { nearby: NearbyView }): ReactNode {
  const { status, games } = nearby;
  const id = useId();
  return (
    <section className="side-panel panel stack" aria-labelledby={id}>
      <div className="row">
        <Radar />
        <h2 id={id} className="grow">
          {t('nearby.title')}
        </h2>
        {status !== 'disabled' && <DiscoveryButton on={status !== 'off'} />}
      </div>
      <p className="small muted" aria-live="polite">
        {games.length === 0
          ? t(`nearby.empty.${status}`)
          : t('nearby.found', { count: games.length })}
      </p>
      <GameList games={games} {...joinable} />
    </section>
  );
}
