import type { ValidMatch } from '../../../machine/history/match-record';
import { FOLDERS } from './format';
import { loadIndex } from './index-cache';
import { listFiles, readStored } from './list';

/**
 * The player's own matches, newest first, each read only when it is asked for. A file that the index
 * has not met is placed by its time of change, and one that cannot be read is passed over.
 */
export function* latestMatches(directory: string): Generator<ValidMatch> {
  const files = listFiles(directory, [FOLDERS.match]);
  if (!files.ok) return;
  const index = loadIndex(directory);
  const dated = files.value
    .map(({ id, changedAt }) => ({ id, at: index.get(id)?.summary.endedAt ?? changedAt }))
    .sort((a, b) => b.at - a.at || (a.id < b.id ? 1 : -1));

  for (const { id } of dated) {
    const record = readStored(directory, id);
    if (record.ok && record.value.kind === 'match' && !record.value.twoPlayers) yield record.value;
  }
}
