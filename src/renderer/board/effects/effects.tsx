import { memo, useEffect, useState, type ReactNode } from 'react';
import { shipsLeft, sunkShips } from '../../../game/shots';
import { Banner } from './banner';
import { EffectsCanvas, type EffectsProps } from './effects-canvas';
import { SinkingShip } from './sinking-ship';
import { SINKING_MS, cssTime } from './timing';
import './effects.css';

/** Shows its children for as long as a sinking takes, unless nobody was there to see it begin. */
function WhileSinking({ children }: { children: ReactNode }): ReactNode {
  const [isOver, setOver] = useState(document.hidden);
  useEffect(() => {
    const timer = setTimeout(setOver, SINKING_MS, true);
    return () => {
      clearTimeout(timer);
    };
  }, []);
  return isOver ? null : children;
}

/** All that moves over a board. It says nothing that the prompt and the cells do not say too. */
export const Effects = memo(function Effects({ scene, picture }: EffectsProps): ReactNode {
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
      {latest && (
        <WhileSinking key={latest.index}>
          <Banner ship={latest} whose={scene.whose} left={shipsLeft(scene)} />
        </WhileSinking>
      )}
    </div>
  );
});
