import { expect, test } from 'vitest';
import { describeOutage } from './link-error';
import { serverProblem } from './server-error';

test.each(['no-such-room', 'host-silent'] as const)(
  "in mid-match, a server's %s means that the host is away",
  (cause) => {
    expect(describeOutage(serverProblem(cause), 'example.org/482-913-057')).toMatch(
      /^The host's app .* Play goes on/,
    );
  },
);
