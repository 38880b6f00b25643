import { expect, it } from 'vitest';
import lockfile from '../package-lock.json';

it('ties no package to a registry', () => {
  const tied = Object.entries(lockfile.packages).filter(([, entry]) => 'resolved' in entry);
  expect(tied.map(([path]) => path)).toEqual([]);
});
