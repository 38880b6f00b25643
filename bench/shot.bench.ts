import { packagePath } from '../src/main/system/package-root';
import type { BareAddress } from './bare-grpc';
import { floorTrip } from './shot/floor';
import { compareTrips, shotTrip, timed } from './shot/trips';
import { Workbench } from './workbench';

const bench = new Workbench();
try {
  const server = ['--import=tsx', packagePath('bench/shot/floor-server.ts'), bench.folder];
  const floor = floorTrip(bench.folder, await bench.start<BareAddress>(server));
  await compareTrips({
    name: 'shot to answer, median',
    trip: await shotTrip(bench),
    baseName: 'floor',
    base: () => timed(floor),
    count: 2000,
    target: 3,
  });
} finally {
  await bench.clear();
}
process.exit();
