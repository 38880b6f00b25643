import { Server, ServerCredentials } from '@grpc/grpc-js';
import { describe, expect } from 'vitest';
import { watchLobby } from '../../src/main/net/relay/lobby';
import { DEFAULT_TIMING } from '../../src/main/net/timing';
import { english } from '../support/english';
import { becomes } from '../support/eventually';
import { issueCertificate } from '../support/peer-certificate';
import { RELAY } from '../support/relay-client';
import { expectSentence } from '../support/server-process';
import { racingPeer } from '../support/race-peer';
import { test } from '../support/harness';

const DETAIL = 'You are <b>banned</b>.';
/** From a later release, with a reason that this one does not know. */
const FINAL = { reason: 99, version: 1, detail: DETAIL, final: true };
const CLOSED = { status: 'closed', error: expect.stringContaining(DETAIL) };

describe('after a final refusal from its host, a guest stops dialing', () => {
  test.for([99, 'REFUSAL_REASON_TOO_FAST'])('in mid-match, for %s', async (reason, { harness }) => {
    const { window, peer } = await harness.battle('guest');
    peer.frame({ refusal: { ...FINAL, reason } });
    await window.shows({ state: 'Waiting', link: CLOSED });
  });

  test('when it greets again, after one that was not final', async ({ harness }) => {
    const { window, peer } = await harness.battle('guest');
    peer.greet = () => peer.frame({ refusal: FINAL });
    peer.frame({ refusal: { ...FINAL, final: false } });
    await window.shows({ link: CLOSED });
  });

  test.for([
    ['REFUSAL_REASON_FULL', DETAIL],
    ['REFUSAL_REASON_RULES', 'race'],
  ])('where %s would have it try another seat', async ([reason, detail], { harness }) => {
    const { window, peer, port } = await harness.battle('guest');
    window.press('pause');
    await window.shows({ saved: [{}] });
    let hellos = 0;
    peer.greet = () => {
      hellos++;
      peer.frame({ refusal: { reason, detail, final: true } });
    };
    window.join(port);
    await window.warns(detail);
    expect(hellos).toBe(1);
  });

  test('as a bot', async ({ harness }) => {
    const peer = harness.peer();
    const bot = harness.bot(['--join', `127.0.0.1:${await peer.host()}`, '--json']);
    await bot.event('met');
    peer.frame({ refusal: FINAL });
    await expectSentence(bot, DETAIL);
  });

  test('as a racer', async ({ harness }) => {
    const [window, peer] = [harness.window(), racingPeer(harness, 'race')];
    const greet = peer.greet.bind(peer);
    peer.greet = (hello) =>
      hello.rules.includes('race')
        ? greet(hello)
        : peer.frame({ refusal: { reason: 'REFUSAL_REASON_RULES', detail: 'race' } });
    peer.send({ race: { roster: { you: 1, misses: 40, reloadMs: 20 } } });
    window.join(await peer.host());
    await window.shows({ kind: 'race' });
    peer.frame({ refusal: FINAL });
    await window.shows({ link: CLOSED });
  });
});

test("a host still takes its guest back after the guest's final refusal", async ({ harness }) => {
  const { window, peer, port } = await harness.battle('host');
  peer.frame({ refusal: FINAL });
  await window.shows({ link: { status: 'reconnecting' } });
  await peer.join(port);
  await window.shows({ link: { status: 'connected' } });
});

/** A server that has been retired, and refuses every call. */
async function retiredServer(harness, port = 0): Promise<number> {
  const server = new Server();
  const refuse = (call) => {
    call.write({ refusal: FINAL });
    call.end();
  };
  const ListRooms = (_call, reply) => reply(null, { refusal: FINAL });
  server.addService(RELAY, { HoldRoom: refuse, Tunnel: refuse, ListRooms });
  harness.keep({ close: () => server.forceShutdown() });
  const { key, cert } = issueCertificate();
  const pair = { private_key: Buffer.from(key), cert_chain: Buffer.from(cert) };
  return new Promise((resolve, reject) => {
    server.bindAsync(`127.0.0.1:${port}`, ServerCredentials.createSsl(null, [pair]), (error, at) =>
      error ? reject(error) : resolve(at),
    );
  });
}

describe("a server's final refusal", () => {
  test('stops the host and the guest of a running game', async ({ harness }) => {
    const relay = await harness.relay();
    const [host, guest] = [harness.window(), harness.window()];
    guest.join((await host.hostInRoom(relay)).address);
    for (const window of [host, guest]) await window.shows({ state: 'Setup' });

    await relay.close();
    await retiredServer(harness, relay.port);
    await guest.shows({ link: CLOSED });
    await becomes(() => host.screen.link.invitation, { room: { ...CLOSED, status: 'failed' } });
  });

  test('ends the watching of its lobby', async ({ harness }) => {
    const server = { host: '127.0.0.1', port: await retiredServer(harness) };
    const [watching, reports] = [new AbortController(), []];
    harness.keep({ close: () => watching.abort() });
    await watchLobby({ timing: DEFAULT_TIMING }, server, watching.signal, (lobby) =>
      reports.push(lobby),
    );
    expect(english(reports)).toEqual([{ ...CLOSED, status: 'failed', games: [] }]);
  });
});
