import { fromCallback, type AnyEventObject } from 'xstate';
import { bestOf } from '../../../game/personal-best';
import { RACE_RULES } from '../../../game/race';
import type { Sentence } from '../../../game/sentence';
import type { SoloView } from '../../api/race-view';
import { raceOf, type RunningGame } from '../services';

export type SoloEvent =
  { type: 'solo.changed'; solo: SoloView } | { type: 'notice'; text: Sentence };

/** In a race alone, works out each round's par and keeps the player's best. */
export const soloRace = fromCallback<AnyEventObject, RunningGame>(
  ({ input: { services, handle }, sendBack }) => {
    const session = raceOf(handle);
    if (!session || !handle.soloFleet) return undefined;
    const report: (event: SoloEvent) => void = sendBack;
    let solo: SoloView = {};
    let [begun, won] = [0, 0];
    let cancel: (() => void) | undefined;

    const show = (change: SoloView): void => {
      solo = { ...solo, ...change };
      report({ type: 'solo.changed', solo });
    };

    const begin = (): void => {
      show({ par: undefined, bestBefore: solo.best });
      const fleet = handle.soloFleet?.();
      cancel?.();
      cancel =
        fleet &&
        services.analysis.run('par', { rules: RACE_RULES, fleet }, (shots) => {
          if (shots.ok) show({ par: Math.round(shots.value) });
          else report({ type: 'notice', text: shots });
        });
    };

    const keepWin = (shots: number, seconds: number): void => {
      const best = bestOf({ shots, seconds }, solo.best);
      show({ best });
      const saved = services.savePersonalBest(best);
      if (!saved.ok) report({ type: 'notice', text: saved });
    };

    show({ best: services.personalBest() });
    const unsubscribe = session.subscribe(() => {
      const { round, outcome } = session.state?.context ?? {};
      if (!round) return;
      if (round.number > begun) {
        begun = round.number;
        begin();
      }
      const seconds = session.live.record?.seconds;
      if (outcome?.result === 'win' && seconds !== undefined && round.number > won) {
        won = round.number;
        keepWin(round.answers.length, seconds);
      }
    });
    return () => {
      unsubscribe();
      cancel?.();
    };
  },
);
