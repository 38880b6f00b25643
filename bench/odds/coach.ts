import type { Waters } from '../../src/game/shots';
import { AnalysisClient } from '../../src/main/analysis/client';

/** How long the coach waits for each position in turn from the app's worker, which starts cold. */
export async function timeCoach(folder: string, positions: readonly Waters[]): Promise<number[]> {
  const analysis = new AnalysisClient(folder);
  const waits: number[] = [];
  for (const waters of positions) {
    const started = performance.now();
    const odds = await new Promise<{ ok: boolean }>((resolve) =>
      analysis.run('odds', waters, resolve),
    );
    if (!odds.ok) throw new Error('The worker gave no odds');
    waits.push(performance.now() - started);
  }
  await analysis.close();
  return waits;
}
