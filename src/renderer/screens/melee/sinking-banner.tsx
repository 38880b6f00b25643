import { useState, type ReactNode } from 'react';
import { shipName } from '../../../game/rules';
import { sentence } from '../../../game/sentence';
import { Banner } from '../../board/effects/banner';
import { WhileSinking } from '../../board/effects/effects';
import { SINKING_MS, cssTime } from '../../board/effects/timing';
import { t, toElements } from '../../text/language';
import { shipsAfloat } from './players';
import type { Report } from './reports';

/** Names the latest ship that the player sank or lost. Rivals sink too many to name them all. */
export function SinkingBanner({ reports }: { reports: readonly Report[] }): ReactNode {
  const [oldReports] = useState(reports.length);
  const landing = reports
    .slice(oldReports)
    .flatMap(({ landings }) => landings)
    .findLast(({ shot, target, isMine }) => shot.result === 'sunk' && (isMine || target.me));
  if (landing?.shot.result !== 'sunk') return null;

  const { target, shot } = landing;
  const whose = target.me ? 'own' : 'enemy';
  const left = { player: target.name, count: shipsAfloat(target) };
  return (
    <WhileSinking key={[target.id, shot.cell].join()}>
      <div className="effects" style={cssTime('--sinking', SINKING_MS)} aria-hidden>
        <Banner
          ship={shot.ship}
          whose={whose}
          title={t(`banner.sunk.${whose}`, { ship: shipName(shot.ship) })}
          text={toElements(sentence(target.me ? 'banner.left.own' : 'melee.banner.left', left))}
        />
      </div>
    </WhileSinking>
  );
}
