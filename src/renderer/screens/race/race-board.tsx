import type { ReactNode } from 'react';
import type { Cell } from '../../../game/cell';
import { RACE_RULES } from '../../../game/race';
import type { RaceView } from '../../../machine/api/race-view';
import { BattleBoard } from '../../board/battle-board';
import { CellOutline } from '../../board/crosshair';
import { t } from '../../text/language';
import './race-board.css';

/** The word says it all when motion is reduced, and the bar stands still. */
function ReloadGauge({ race }: { race: RaceView }): ReactNode {
  const { reloading, reloadMs, shots, aimed } = race;
  const fired = shots.length + (aimed === undefined ? 0 : 1);
  return (
    <span className="reload small" data-reloading={reloading}>
      {reloading ? t('race.reloading') : t('race.loaded')}
      <span className="lane">
        <span key={fired} style={{ animationDuration: `${String(reloadMs)}ms` }} />
      </span>
    </span>
  );
}

interface RaceBoardProps {
  race: RaceView;
  /** The shot that is lined up to follow the reload. */
  queuedShot: Cell | undefined;
  /** Missing while no shot can be fired. */
  onFire: ((cell: Cell) => void) | undefined;
}

export function RaceBoard({ race, queuedShot, onFire }: RaceBoardProps): ReactNode {
  const { state, shots, aimed, ending, countdown, link } = race;
  return (
    <BattleBoard
      whose="enemy"
      rules={RACE_RULES}
      shots={shots}
      fleet={ending?.fleet}
      isOver={ending !== undefined}
      aimed={aimed}
      lie={ending?.cheat?.shot?.cell}
      mode={onFire ? 'aiming' : state === 'Countdown' ? 'watching' : undefined}
      gauge={onFire && <ReloadGauge race={race} />}
      autoFocus={state !== 'Lobby'}
      onChoose={onFire}
    >
      {queuedShot !== undefined && <CellOutline cell={queuedShot} />}
      {countdown !== undefined && link.status === 'connected' && (
        <text key={countdown} className="count display" x="50%" y="50%">
          {countdown}
        </text>
      )}
    </BattleBoard>
  );
}
