import { expect } from 'vitest';
import { warnOfTrouble } from '../../src/main/cli/bot/warnings';
import { DEFAULT_TIMING } from '../../src/main/net/timing';
import { createIdentity } from '../../src/main/net/tls/certificate';
import { createSessionDeps } from '../../src/main/sessions/deps';
import { openMatch } from '../../src/main/sessions/open-match';
import { nodeEnvironment } from '../../src/main/system/environment';
import { becomes } from '../support/eventually';
import { test } from '../support/harness';
import { SkippingClock } from '../support/skipping-clock';

test('a guest bot whose room stays closed says how to follow its host', async ({ harness }) => {
  const relay = await harness.relay();
  const { address } = await harness.window().hostInRoom(relay);
  const clock = new SkippingClock();
  const on = { env: { ...nodeEnvironment, clock }, timing: { ...DEFAULT_TIMING, clock } };
  const deps = createSessionDeps(undefined, console.error, on);
  const guest = harness.keep((await openMatch(deps, { kind: 'join', address }, 'Bot')).value);
  await becomes(() => guest.session.linkState, { connected: true });
  const warnings = [];
  warnOfTrouble(guest, (text) => warnings.push({ text, at: clock.now() }));

  const lostAt = clock.now();
  relay.identity = await createIdentity();
  await relay.restart();
  await clock.skipUntil(() => expect(warnings).toHaveLength(2));
  expect(warnings[0].text).toContain("the room's address has changed");
  expect(warnings[1].text).toContain("give --join the host's new invite");
  expect(warnings[0].at - lostAt).toBeGreaterThanOrEqual(10_000);
});
