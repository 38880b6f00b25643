import { memo, useEffect, useState, type ReactNode } from 'react';
import { shipName } from '../../../game/rules';
import { shipsLeft, sunkShips } from '../../../game/shots';
import { t } from '../../text/language';
import { useLanguage } from '../../text/use-language';
import { Banner } from './banner';
import { EffectsCanvas, type EffectsProps } from './effects-canvas';
import { SinkingShip } from './sinking-ship';
import { SINKING_MS, cssTime } from './timing';
import './effects.css';

/** Shows its children for as long as a sinking takes, unless nobody was there to see it begin. */
export function WhileSinking({ children }: { children: ReactNode }): ReactNode {
  const [isOver, setOver] = useState(document.hidden);
  useEffect(() => {
    const timer = setTimeout(setOver, SINKING_MS, true);
    return () => {
      clearTimeout(timer);
    };
  }, []);
  return isOver ? null : children;
}

interface BannerChoice {
  /** A sinking is not named, because it need not be the player's doing. */
  noBanner?: boolean;
  /** Whose ship the banner says it was, where two players share the screen. */
  owner?: string;
}

/** All that moves over a board. It says nothing that the prompt and the cells do not say too. */
export const Effects = memo(function Effects(props: EffectsProps & BannerChoice): ReactNode {
  useLanguage();
  const { scene, picture, noBanner, owner } = props;
  const [oldShots] = useState(scene.shots.length);
  const sunk = sunkShips(scene.shots.slice(oldShots));
  const latest = sunk.at(-1);
  return (
    <div className="effects" style={cssTime('--sinking', SINKING_MS)} aria-hidden>
      {sunk.map((ship) => (
        <WhileSinking key={ship.index}>
          <SinkingShip ship={ship} />
        </WhileSinking>
      ))}
      <EffectsCanvas scene={scene} picture={picture} />
      {latest && !noBanner && (
        <WhileSinking key={latest.index}>
          <Banner
            ship={latest}
            whose={scene.whose}
            title={t(`banner.sunk.${owner === undefined ? scene.whose : 'named'}`, {
              ship: shipName(latest),
              player: owner ?? '',
            })}
            text={t(`banner.left.${scene.whose}`, { count: shipsLeft(scene) })}
          />
        </WhileSinking>
      )}
    </div>
  );
});
