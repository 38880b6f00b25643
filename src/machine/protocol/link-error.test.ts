import { expect, test } from 'vitest';
import { en } from '../../../locales/en';
import { english } from '../../../test/support/english';
import { NETWORK_ERRORS, REFUSALS, describeLinkError, describeOutage } from './link-error';
import { SERVER_OUTAGES, SERVER_REFUSALS, serverError } from './server-error';

const [DIRECT, ROOM] = ['192.0.2.7:47110', 'example.org/482-913-057'];

test.each([
  [{ code: 'nobody-listening' }, DIRECT, /closed, or its address has changed.*Resume/],
  [{ code: 'hung-up' }, DIRECT, /closed, or its address has changed.*Resume/],
  [{ code: 'not-battleship' }, DIRECT, /address has probably changed/],
  [{ code: 'server-only', theirs: true }, DIRECT, /address has probably changed/],
  [{ code: 'certificate' }, DIRECT, /certificate is different.*address has probably changed/],
  [{ code: 'silent' }, DIRECT, /offline, or the host's address may have changed/],
  [{ code: 'stalled' }, DIRECT, /offline, or the host's address may have changed/],
  [{ code: 'unreachable' }, DIRECT, /offline, or the host's address may have changed/],
  [serverError('no-such-room'), ROOM, /closed, or the room's address has changed.*Resume/],
  [serverError('host-silent'), ROOM, /^The host's app is not answering the server. Play goes on/],
  [{ code: 'silent' }, ROOM, /^There was no answer from the server/],
])('in mid-match, %j from %s says what it may mean', (error, address, meaning) => {
  expect(english(describeOutage(error, address))).toMatch(meaning);
});

test('the side that did not dial is given no sentence that names an address', () => {
  const errors = [
    ...[...REFUSALS, ...NETWORK_ERRORS].map((code) => ({ code })),
    ...[...SERVER_REFUSALS, ...SERVER_OUTAGES].map(serverError),
  ];
  const texts = errors.map((error) => en[describeLinkError(error).code]);
  expect(texts.filter((text) => /\{(address|server)\}/.test(text))).toEqual([]);
});
