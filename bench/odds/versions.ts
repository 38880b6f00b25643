import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'vite';
import { nodeConfig } from '../../scripts/bundles.mjs';
import type { oddsOf } from '../../src/game/odds/odds';
import { packagePath } from '../../src/main/system/package-root';
import { unpack } from '../../test/support/releases';

/** The release that the targets are set against. It listed every pair of crossing ships. */
const BASELINE = '485adf8945797bba81167a5739134cf4037acfe9';

export type OddsOf = typeof oddsOf;

/** The odds as they are now and as they were, both bundled the way that the app is. */
export async function buildVersions(folder: string): Promise<{ now: OddsOf; before: OddsOf }> {
  const bundle = async (name: string, root: string): Promise<OddsOf> => {
    await build(nodeConfig({ [name]: join(root, 'src/game/odds/odds.ts') }, folder));
    const load = createRequire(import.meta.url);
    return (load(join(folder, `${name}.cjs`)) as { oddsOf: OddsOf }).oddsOf;
  };
  const baseline = join(folder, 'baseline');
  mkdirSync(baseline);
  unpack(BASELINE, baseline);
  return { now: await bundle('now', packagePath()), before: await bundle('before', baseline) };
}
