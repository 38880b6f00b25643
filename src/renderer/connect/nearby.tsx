import { Radar, Wifi, WifiOff } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { NearbyView, Visibility } from '../../machine/api/view';
import { IntentButton } from '../ui/intent-button';
import { GameList, type Joinable } from './game-list';

const WHY_EMPTY: Readonly<Record<NearbyView['status'], string>> = {
  looking: 'Looking on this network…',
  looked: 'None found yet. Some networks hide games, but an address still works.',
  off: 'Looking for games is off.',
  disabled: 'Turned off by the command line.',
  unavailable: 'Not available on this network. An address still works.',
};

const VISIBILITY: Readonly<Record<Visibility, string>> = {
  starting: 'Announcing this game nearby…',
  visible: 'Visible to players nearby.',
  off: 'Hidden from players nearby.',
  disabled: 'Hidden nearby by the command line.',
  unavailable: 'Not visible nearby on this network.',
};

/** Stays in place once it has been pressed, so that the focus is not dropped. */
function DiscoveryButton({ on }: { on: boolean }): ReactNode {
  return (
    <IntentButton className="compact" intent={{ type: 'prefer', change: { discovery: !on } }}>
      {on ? 'Turn off' : 'Turn on'}
    </IntentButton>
  );
}

export function VisibilityLine({ visibility }: { visibility: Visibility }): ReactNode {
  return (
    <div className="visibility row small muted">
      {visibility === 'visible' ? <Wifi /> : <WifiOff />}
      <p className="grow" aria-live="polite">
        {VISIBILITY[visibility]}
      </p>
      {visibility !== 'disabled' && <DiscoveryButton on={visibility !== 'off'} />}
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
          Nearby games
        </h2>
        {status !== 'disabled' && <DiscoveryButton on={status !== 'off'} />}
      </div>
      <p className="small muted" aria-live="polite">
        {games.length === 0 ? WHY_EMPTY[status] : `${String(games.length)} found on this network.`}
      </p>
      <GameList games={games} {...joinable} />
    </section>
  );
}
