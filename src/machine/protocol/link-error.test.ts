import { expect, test } from 'vitest';
import { english } from '../../../test/support/english';
import { describeOutage } from './link-error';
import { serverError } from './server-error';

test.each(['no-such-room', 'host-silent'] as const)(
  "in mid-match, a server's %s means that the host is away",
  (cause) => {
    expect(english(describeOutage(serverError(cause), 'example.org/482-913-057'))).toMatch(
      /^The host's app .* Play goes on/,
    );
  },
);
