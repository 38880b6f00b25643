import { expect, test } from 'vitest';
import { PUBLIC_HOST, openHomeNetwork, whyNoRouter } from '../support/home-network';
import { skipIf } from '../support/lan';

// The built app behind miniupnpd. The wider cases are in test/long/real-router.test.ts.

skipIf(whyNoRouter(), 'a real router');

test.each(['upnp', 'nat-pmp'])(
  'a guest from afar finishes a game through a mapping by %s, which is then removed',
  async (protocol) => {
    const { home, router, guest } = await openHomeNetwork();
    await router.start([protocol]);
    const host = await home.bot('--map-port');
    const internet = await host.event('internet');
    expect(internet).toMatchObject({ status: 'open', address: `${PUBLIC_HOST}:${host.port}` });
    expect([router.forwarded(), router.leaseMinutesLeft()]).toEqual([[host.port], 20]);

    expect(await guest(internet.invite).event('end')).toMatchObject({ verdict: 'verified' });
    expect(await host.exit).toEqual({ code: 0, signal: null });
    expect([router.forwarded(), host.stderr]).toEqual([[], '']);
  },
);
