import { expect } from 'vitest';
import { createSessionDeps } from '../../src/main/sessions/deps';
import { openMatch } from '../../src/main/sessions/open-match';
import { nodeEnvironment } from '../../src/main/system/environment';
import { becomes, eventually } from '../support/eventually';
import { issueCertificate } from '../support/peer-certificate';
import { CODEC, dial, readCertificate, serve } from '../support/peer-wire';
import { recordedFrames } from '../support/recording';
import { SEATS, test } from '../support/harness';

// Recorded from release 0.1.0, and never to be recorded again: it stands for that release.
const FRAMES = recordedFrames('exchange-v1.txt');

const SCORES = { host: { me: 0, opponent: 2 }, guest: { me: 2, opponent: 0 } };

/** When an acknowledgement is sent is free to change; what is said is not. */
const said = (frames) =>
  frames.flatMap(({ envelope }) => (envelope ? { ...envelope, received: 0 } : []));

const layoutOf = ({ ships }) =>
  ships.map(({ cell, orientation }) => ({
    cell,
    orientation: orientation === 'ORIENTATION_VERTICAL' ? 'v' : 'h',
  }));

/** Opens a seat that draws the recorded secrets, all of which its own frames give away. */
async function sitAgain(harness, seat, own) {
  const { name, nonce, secret } = own[0].hello ?? own[0].welcome;
  const reveals = said(own).flatMap(({ reveal }) => reveal ?? []);
  const salts = reveals.flatMap(({ cellSalts, ships }) => [
    ...cellSalts,
    ...ships.map(({ salt }) => salt),
  ]);
  const secrets = [nonce, ...(secret ? [secret] : []), ...salts];
  const env = { ...nodeEnvironment, secret: () => secrets.shift().toString('hex') };
  const deps = {
    ...createSessionDeps(harness.folder(), expect.fail),
    env,
    bind: '127.0.0.1',
    port: 0,
  };
  const open = async (request) => harness.keep((await openMatch(deps, request, name)).value);

  if (seat === 'host') {
    const handle = await open({ kind: 'host', rules: 'classic' });
    const { port } = handle.joinInfo();
    return { ...handle, reveals, stream: dial(port, (await readCertificate(port)).cert) };
  }
  let accept;
  const accepted = new Promise((resolve) => (accept = resolve));
  const { port } = harness.keep(await serve(issueCertificate(), 0, accept));
  const handle = await open({ kind: 'join', address: `127.0.0.1:${port}` });
  return { ...handle, reveals, stream: await accepted };
}

test.for(SEATS)(
  'the %s says the same as it did in a recorded series',
  async (seat, { harness }) => {
    const own = FRAMES.filter(({ from }) => from === seat);
    const { session: player, stream, reveals } = await sitAgain(harness, seat, own);
    const heard = [];
    stream
      .on('data', (bytes) => heard.push(CODEC[seat].decode(bytes)))
      .on('error', () => undefined);
    const make = (move) => eventually(() => expect(player.move(move)).toMatchObject({ ok: true }));
    let received = 0;

    for (const { from, bytes, envelope, acknowledgement } of FRAMES) {
      if (from !== seat) {
        stream.write(bytes);
        if (envelope) received = envelope.number;
        continue;
      }
      if (acknowledgement) continue;
      if (envelope?.commit) {
        await make({ type: 'arrange', layout: layoutOf(reveals.shift()) });
        await make({ type: 'ready' });
      }
      if (envelope?.shot) await make({ type: 'fire', cell: envelope.shot.cell });
      if (envelope?.rematch) await make({ type: 'rematch' });
      if (envelope?.leave) {
        await becomes(() => player.view(), { number: 2, ending: { verdict: 'verified' } });
        await make({ type: 'leave' });
      }
      await eventually(() =>
        expect(heard.filter((f) => !f.acknowledgement).length).toBeGreaterThan(
          envelope?.number ?? 0,
        ),
      );
    }

    await eventually(() =>
      expect(Math.max(...heard.map((f) => (f.envelope ?? f.acknowledgement)?.received ?? 0))).toBe(
        received,
      ),
    );
    expect(said(heard)).toEqual(said(own));
    expect(player.view()).toMatchObject({
      number: 2,
      score: SCORES[seat],
      ending: { verdict: 'verified' },
    });
  },
);
