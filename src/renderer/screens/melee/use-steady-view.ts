import { useEffect, useState } from 'react';
import type { MeleeView } from '../../../machine/api/melee-view';
import { isPassing } from './prompt';

/** A step that lasts longer than this is worth telling. */
const PASSING_MS = 1000;

/** The View for the prompt and for speech, which stays as it was through steps that pass at once. */
export function useSteadyView(melee: MeleeView): MeleeView {
  const [steady, setSteady] = useState(melee);
  const [lingering, setLingering] = useState<string>();
  const { number, volleys, players } = melee;
  const stretch = isPassing(melee) ? [number, players.length, volleys.length].join() : undefined;

  useEffect(() => {
    if (stretch === undefined) return undefined;
    const timer = setTimeout(setLingering, PASSING_MS, stretch);
    return () => {
      clearTimeout(timer);
    };
  }, [stretch]);

  const isHeld = stretch !== undefined && stretch !== lingering;
  if (!isHeld && steady !== melee) setSteady(melee);
  return isHeld ? steady : melee;
}
