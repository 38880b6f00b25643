import { TRUNCATED_RESPONSE, encode } from 'dns-packet';
import { expect, test } from 'vitest';
import { questions } from '../../../../test/support/dns-packets';
import { HOST, LISTING, STRANGER, announce } from '../../../../test/support/lan-players';
import { SimulatedLan } from '../../../../test/support/lan-simulation';
import { SERVICE } from './dns-records';

const ANNOUNCING_MS = 10_000;
const BROWSE = { name: SERVICE, type: 'PTR' };

/** A host whose announcements are over. `replies` are its packets since, timed from then. */
async function quietHost() {
  const lan = new SimulatedLan();
  const host = await announce(lan, HOST);
  await lan.run(ANNOUNCING_MS);
  const announcements = lan.packetsFrom(HOST);
  const replies = () =>
    lan
      .packetsFrom(HOST)
      .slice(announcements.length)
      .map((packet) => ({ ...packet, at: packet.at - ANNOUNCING_MS }));
  async function repliesTo(packet: object) {
    lan.send(STRANGER, encode(packet));
    await lan.run(2000);
    return replies();
  }
  const [pointer, service] = announcements[0].answers;
  return { lan, host, announcements, pointer, service, replies, repliesTo };
}

test('a host announces four times, and only its own names flush a cache', async () => {
  const { announcements } = await quietHost();
  expect(announcements.map(({ at }) => at)).toEqual([0, 1000, 3000, 7000]);
  expect(announcements[0].answers).toMatchObject([
    { type: 'PTR', ttl: 10, flush: false },
    { type: 'SRV', ttl: 10, flush: true },
    { type: 'TXT', ttl: 10, flush: true },
    { type: 'A', ttl: 10, flush: true },
  ]);
});

test.each([
  ['that every host answers', () => ({ questions: [BROWSE] }), 20, 120],
  ['for this host alone', (own) => ({ questions: [own] }), 0, 0],
  ['beside another', (own) => ({ questions: [own, { name: 'a.local', type: 'A' }] }), 20, 120],
  ['with more to come', () => ({ questions: [BROWSE], flags: TRUNCATED_RESPONSE }), 400, 500],
])('a question %s is answered after its delay', async (_, query, soonest, latest) => {
  const { service, repliesTo } = await quietHost();
  const [{ at }, ...more] = await repliesTo(query({ name: service.name, type: 'SRV' }));
  expect(at).toBeGreaterThanOrEqual(soonest);
  expect(at).toBeLessThanOrEqual(latest);
  expect(more).toEqual([]);
});

test('a flood of questions and changes gets one packet a second, and the last is not lost', async () => {
  const { lan, host, replies } = await quietHost();
  for (let n = 0; n < 50; n++) {
    host.revise({ ...LISTING, name: `Ada ${n}` });
    lan.send(STRANGER, questions(50));
    await lan.run(50);
  }
  await lan.run(500);
  expect(replies().map(({ at }) => at)).toEqual([0, 1000, 2000, 3000]);
  const { answers } = replies().at(-1);
  expect(answers).toHaveLength(4);
  expect(answers.find(({ type }) => type === 'TXT').data.map(String)).toContain('name=Ada 49');
});

test.each([
  [{ ttl: 5 }, 0],
  [{ ttl: 4 }, 1],
  [{ ttl: 10, data: `other.${SERVICE}` }, 1],
])('a question that knows the answer with %j gets %d replies', async (change, count) => {
  const { pointer, repliesTo } = await quietHost();
  const answers = [{ ...pointer, ...change }];
  expect(await repliesTo({ questions: [BROWSE], answers })).toHaveLength(count);
});

test("a goodbye that is not the host's own is put right at once", async () => {
  const { pointer, repliesTo } = await quietHost();
  const goodbye = { type: 'response', answers: [{ ...pointer, ttl: 0 }] };
  expect(await repliesTo(goodbye)).toMatchObject([{ at: 0, answers: [pointer] }]);
});

test('a plain DNS client is answered alone, in its own terms, ten times a second', async () => {
  const { lan, pointer, replies } = await quietHost();
  const query = encode({ id: 77, questions: [BROWSE] });
  for (let n = 0; n < 50; n++) lan.sendTo(HOST, { address: STRANGER, port: 4000 }, query);
  await lan.run(2000);
  expect([replies().length, lan.unicasts.length]).toEqual([0, 10]);
  expect(lan.unicasts[0]).toMatchObject({
    to: `${STRANGER}:4000`,
    id: 77,
    questions: [BROWSE],
    answers: [pointer],
    additionals: Array(3).fill({ flush: false }),
  });
});
