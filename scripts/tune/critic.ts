import type { Outlook } from '../../src/game/computer/outlook';
import { largest } from '../../src/game/vector';

export const SIGN_COUNT = 49;

/** Figures from which the misses still to come can be estimated by a weighted sum. */
export function signsOf({ survey, sweeps }: Outlook): number[] {
  const targeting = Number(survey.sea.hits.length > 0);
  const doubt = targeting * (1 - Math.min(1, largest(survey.chance)));
  const signs = [1, targeting, doubt, doubt * doubt];
  // A long ship matters only while no shorter one keeps the hunt going.
  let noShorter = 1;
  const hiddenShips = survey.spaces.reduce((total, { hidden }) => total + hidden, 0);
  for (let length = 1; length <= 5; length++) {
    const index = survey.spaces.findIndex((space) => space.length === length);
    const { hidden = 0, clear = 0 } = survey.spaces[index] ?? {};
    const [space, sweep] = [clear / 100, (sweeps[index]?.least ?? 0) / 30];
    const leading = Math.min(1, hidden) * noShorter;
    signs.push(hidden, hidden * space, hidden * space * hiddenShips);
    signs.push(leading, leading * space, leading * sweep, leading * Math.sqrt(space));
    signs.push(leading * hiddenShips, leading * sweep * hiddenShips);
    noShorter *= 1 - Math.min(1, hidden);
  }
  return signs;
}
