import { expect } from 'vitest';
import { SEATS, test } from '../support/harness';

test.concurrent.for(SEATS)(
  'a %s who leaves while the link is down is reminded, and tells the other by resuming',
  async (seat, { harness }) => {
    const { host, guest, proxy } = await harness.duel();
    const [leaver, other] = seat === 'host' ? [host, guest] : [guest, host];
    proxy.cut();
    await leaver.shows({ link: { status: 'reconnecting' } });
    leaver.press('leave');
    await leaver.shows({ kind: 'home', saved: [{ over: true, untold: true }] });
    await leaver.close();
    proxy.restore();
    expect(other.screen.ending).toBeUndefined();

    const back = harness.window({ directory: leaver.directory });
    await back.resume();
    await other.shows({ ending: { result: 'win', verdict: 'verified', opponentLeft: true } });
    await back.shows({ ending: { result: 'lose', verdict: 'verified' } });
    back.press('leave');
    await back.shows({ kind: 'home', saved: [] });
  },
);
