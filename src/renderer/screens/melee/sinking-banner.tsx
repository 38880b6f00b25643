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
  const loss = { player: target.name, ship: shipName(shot.ship) };
  return (
    <WhileSinking key={[target.id, shot.cell].join()}>
      <div className="effects" style={cssTime('--sinking', SINKING_MS)} aria-hidden>
        <Banner
          ship={shot.ship}
          whose={target.me ? 'own' : 'enemy'}
          title={toElements(sentence(target.me ? 'banner.sunk.own' : 'melee.news.you-sank', loss))}
          text={t(target.me ? 'banner.left.own' : 'melee.banner.left', {
            count: shipsAfloat(target),
          })}
        />
      </div>
    </WhileSinking>
  );
}
