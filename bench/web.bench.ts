import { join } from 'node:path';
import { socketDialer } from '../src/machine/guest/socket-dial';
import { matchMode } from '../src/machine/match/mode';
import { newGuest } from '../src/machine/protocol/handshake';
import { Session } from '../src/machine/session/session';
import { createSessionDeps } from '../src/main/sessions/deps';
import { newJournalId } from '../src/main/store/journal/journals';
import { report } from './figures';
import { HOST, compareTrips, shotTrip, shotsFrom, type Trip } from './shot/trips';
import { firstLoadBytes } from './web/first-load';
import { openSocketOf } from './web/open-socket';
import { CLI, Workbench } from './workbench';

const KB = 1000;

const bench = new Workbench();

/** The guest keeps its journal on disk, as the direct one does, so that only the path differs. */
function webShotTrip(link: string): Promise<Trip> {
  const folder = join(bench.folder, 'web-guest');
  const { env, journals, saveRecord } = createSessionDeps(folder, console.error);
  const { dial } = socketDialer(openSocketOf(link), env.clock);
  const seat = {
    seating: newGuest(env, 'Bench', { address: link }),
    journal: journals.create(newJournalId()),
  };
  return shotsFrom(new Session(matchMode, { ...seat, env, network: { dial } }, { saveRecord }));
}

try {
  const host = [CLI, ...HOST, '--web-port', '0', '--profile', join(bench.folder, 'web-host')];
  const { url } = await bench.start<{ url: string }>(host, 'web');

  // Browsers ask for Brotli only over HTTPS, so a phone on the local network gets gzip.
  const [gzip, brotli] = [await firstLoadBytes(url, 'gzip'), await firstLoadBytes(url, 'br')];
  report('first load, gzip', gzip / KB, 350, ' kB', `Brotli ${(brotli / KB).toFixed(2)} kB`);

  await compareTrips({
    name: 'shot by gateway, median',
    trip: await webShotTrip(url),
    baseName: 'direct',
    base: await shotTrip(bench),
    count: 1000,
    target: 2,
  });
} finally {
  await bench.clear();
}
process.exit();
