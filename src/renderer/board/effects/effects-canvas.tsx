import { useLayoutEffect, useRef, type ReactNode, type RefObject } from 'react';
import { SIZE } from '../../../game/cell';
import { marksOf } from '../../../game/shots';
import type { Whose } from '../board-panel';
import { blast } from './fire';
import { lastShip } from './last-ship';
import { centreOf } from './motion';
import type { Effect } from './paint';
import { momentsBetween, type Moment, type Scene } from './plan';
import { shell } from './shell';
import { sinking, surfacing } from './ship-water';
import { splash } from './splash';
import { HEADROOM, openStage, type Stage } from './stage';

const JOLT = {
  translate: ['0 0', '-0.9% 1.1%', '0.9% -0.7%', '-0.6% -0.4%', '0.4% 0.4%', '-0.15% 0', '0 0'],
};
const JOLT_MS = 300;

function effectOf(moment: Moment, whose: Whose): Effect {
  switch (moment.kind) {
    case 'shell':
      return shell(whose, centreOf(moment.cell));
    case 'splash':
      return splash(centreOf(moment.cell));
    case 'blast':
      return blast(centreOf(moment.cell));
    case 'sinking':
      return sinking(moment.ship);
    case 'surfacing':
      return surfacing(moment.ship);
    case 'last-ship':
      return lastShip(whose);
  }
}

export interface EffectsProps {
  scene: Scene;
  /** What a hit shakes. */
  picture: RefObject<HTMLElement | null>;
}

/** Plays whatever is new in each scene. The first is not news. */
export function EffectsCanvas({ scene, picture }: EffectsProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const stage = useRef<Stage>(undefined);
  const shown = useRef({ scene, aimedAt: -Infinity });

  useLayoutEffect(() => {
    stage.current = canvas.current ? openStage(canvas.current) : undefined;
    return () => stage.current?.close();
  }, []);

  // Before the paint, so that an effect begins in the very frame that shows its cause.
  useLayoutEffect(() => {
    const { scene: before, aimedAt } = shown.current;
    const now = performance.now();
    shown.current = { scene, aimedAt: scene.aimed === before.aimed ? aimedAt : now };

    for (const moment of momentsBetween(before, scene, now - aimedAt)) {
      const { kind, delay } = moment;
      const shows = stage.current?.play(effectOf(moment, scene.whose), delay);
      if (shows && kind === 'blast') picture.current?.animate(JOLT, { delay, duration: JOLT_MS });
    }
    stage.current?.setWounds(
      scene.smoking ?? marksOf(scene.shots).flatMap((mark, cell) => (mark === 'hit' ? [cell] : [])),
    );
  }, [scene, picture]);

  return <canvas ref={canvas} style={{ height: `${String(100 + (100 * HEADROOM) / SIZE)}%` }} />;
}
