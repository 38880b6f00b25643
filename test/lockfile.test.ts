import { expect, it } from 'vitest';
import lockfile from '../package-lock.json';
import packaging from '../packaging/package-lock.json';

it.each([lockfile, packaging])('$name ties no package to a registry', ({ packages }) => {
  const tied = Object.entries(packages).filter(([, entry]) => 'resolved' in entry);
  expect(tied.map(([path]) => path)).toEqual([]);
});
