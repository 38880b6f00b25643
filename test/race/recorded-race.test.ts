import { expect } from 'vitest';
import { openRace } from '../../src/main/sessions/open-race';
import { createSessionDeps } from '../../src/main/sessions/deps';
import { nodeEnvironment } from '../../src/main/system/environment';
import { becomes, eventually } from '../support/eventually';
import { issueCertificate } from '../support/peer-certificate';
import { PeerLink } from '../support/peer-link';
import { CODEC, serve } from '../support/peer-wire';
import { heardBy, racingPeer, refereeOnPort } from '../support/race-peer';
import { recordedFrames } from '../support/recording';
import { test } from '../support/harness';

// Recorded from release 0.1.0, and never to be recorded again: it stands for that release.
const FRAMES = recordedFrames('race-exchange-v1.txt');

const said = (frames) => frames.flatMap(({ envelope }) => envelope?.race ?? []);
const RACER_SAID = said(FRAMES.filter(({ from }) => from === 'guest'));

function moveFor({ fire, start, allow, say }) {
  if (fire) return { type: 'fire', cell: fire.cell };
  if (allow) return { type: 'allow-misses', misses: allow.misses };
  if (say) return { type: 'say', text: `@Bo: ${say.text}` };
  return { type: start ? 'start-round' : 'leave' };
}

test('a racer says the same to a recorded referee, and believes it', async ({ harness }) => {
  const { name, nonce, secret } = FRAMES[0].hello;
  const secrets = [nonce, secret];
  const env = { ...nodeEnvironment, secret: () => secrets.shift().toString('hex') };
  const deps = { ...createSessionDeps(harness.folder(), expect.fail), env };
  let accept;
  const accepted = new Promise((resolve) => (accept = resolve));
  const { port } = harness.keep(await serve(issueCertificate(), 0, accept));
  const request = { kind: 'join', address: `127.0.0.1:${port}` } as const;
  const { session: racer } = harness.keep((await openRace(deps, request, name)).value);
  const [stream, heard] = [await accepted, []];
  stream.on('data', (bytes) => heard.push(CODEC.guest.decode(bytes))).on('error', () => undefined);

  for (const { from, bytes, envelope } of FRAMES) {
    if (from === 'host') stream.write(bytes);
    if (from === 'host' || !envelope) continue;
    if (envelope.race.leave) await becomes(() => racer.view(), { ending: { verdict: 'verified' } });
    await eventually(() => expect(racer.move(moveFor(envelope.race))).toMatchObject({ ok: true }));
  }

  await eventually(() => expect(said(heard)).toEqual(RACER_SAID));
  const { ending, racers, chat } = racer.view();
  expect(ending).toMatchObject({ result: 'win', verdict: 'verified', winner: 'Ada' });
  expect(racers).toMatchObject([
    { name: 'Ada', part: 'won', shots: 18, hits: 17, sunk: 5, missesLeft: 29, total: 1 },
    { name: 'Bo', part: 'lost', shots: 2, missesLeft: 28, total: -1 },
  ]);
  // That release counts no wins, and would not act on a request to send Bo away.
  expect(racers[1]).toMatchObject({ maySendAway: false });
  expect(racers[1].wins).toBeUndefined();
  expect(chat.lines.map(({ from, to, text }) => [from, to, text])).toEqual(
    expect.arrayContaining([
      ['Bo', 'Ada', 'Aye'],
      ['Bo', undefined, 'Good luck'],
    ]),
  );
});

test('a referee takes all that a recorded racer said', async ({ harness }) => {
  const { referee, port } = await refereeOnPort(harness);
  const [ada, bo] = [harness.keep(new PeerLink()), racingPeer(harness)];
  await ada.connect(port);
  ada.raw(FRAMES[0].bytes);
  await heardBy(ada, 'roster');
  await bo.join(port);
  await heardBy(bo, 'roster');

  let shots = 0;
  for (const race of RACER_SAID) {
    ada.send({ race });
    if (race.start) await heardBy(ada, 'go');
    if (race.fire) expect((await heardBy(ada, 'answer', ++shots)).cell).toBe(race.fire.cell);
  }
  expect(await heardBy(bo, 'line')).toEqual({ from: 'Ada', text: 'Ready?', whispered: true });
  expect((await heardBy(bo, 'round')).misses).toBe(30);
  await becomes(() => referee.racers.seated, [{ name: 'Peer' }]);
});
