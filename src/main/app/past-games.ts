import type { Result } from '../../game/result';
import type { AnalysisService } from '../../machine/app/analysis-service';
import type { PastGames } from '../../machine/match/expert-memory';
import type { Clock } from '../../machine/runtime/environment';
import { Subscribers } from '../../machine/runtime/subscribers';
import { forgetRecords } from '../store/record/forgotten';

/** A profile's games against the expert, read on the worker. */
export function openPastGames(
  directory: string,
  analysis: AnalysisService,
  clock: Clock,
): PastGames & { readonly forget: () => Result<void> } {
  const subscribers = new Subscribers();
  return {
    subscribe: subscribers.add,
    recall: (match, report) => analysis.run('recall', { match, now: clock.now() }, report),
    forget() {
      const forgotten = forgetRecords(directory);
      if (forgotten.ok) subscribers.notify();
      return forgotten;
    },
  };
}
