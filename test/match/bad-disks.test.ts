import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { becomes, eventually } from '../support/eventually';
import { IS_LINUX } from '../support/platform';
import { anyShots, SEATS, test } from '../support/harness';

function journalIn(directory: string) {
  const folder = join(directory, 'series');
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.journal')),
  );
}

/** Closes one window of a duel, changes its journal, and opens it again. */
async function reopenWith(harness, seat, change) {
  const duel = await harness.duel();
  const { directory, game } = duel[seat];
  await duel[seat].close();
  const file = journalIn(directory);
  const text = change(readFileSync(file, 'utf8'));
  writeFileSync(file, text);
  return { ...duel, [seat]: harness.window({ directory }), game, file, text };
}

describe.concurrent.for(SEATS)("the %s's journal", (seat) => {
  test.for([
    ['its last entry cut', (text) => text.slice(0, -20)],
    ['garbage appended', (text) => `${text}0123 {"ty\u0001\ufffd`],
    ['zeros appended', (text) => text + '\0'.repeat(4096)],
  ])('resumes with %s', async ([, change], { harness }) => {
    const duel = await reopenWith(harness, seat, change);
    await duel[seat].resume();
    await duel[seat].shows({ ...duel.game, link: { status: 'connected' } });
    duel.host.fire('J1');
    duel.guest.fire('J2');
    await duel.host.shows({ shots: [...anyShots(4), { cell: 90 }, { cell: 91 }] });
    duel.host.press('resign');
    for (const end of SEATS) await duel[end].shows({ ending: { verdict: 'verified' } });
  });
});

describe.concurrent('a Ready that was sent and then torn', () => {
  async function tornReady(harness, cut) {
    const [host, first] = [harness.window(), harness.window()];
    first.join((await host.host()).port);
    await first.shows({ state: 'Setup' });
    first.press('ready');
    await host.shows({ opponent: { ready: true } });
    await first.close();
    const file = journalIn(first.directory);
    writeFileSync(file, cut(readFileSync(file, 'utf8')));
    const guest = harness.window({ directory: first.directory });
    await guest.resume();
    host.press('ready');
    return { host, guest };
  }

  test('is recovered if its salts are left', async ({ harness }) => {
    const { host, guest } = await tornReady(harness, (text) => text.slice(0, -20));
    host.fire('A1');
    await guest.shows({ state: 'Attacking' });
    guest.press('resign');
    await host.shows({ ending: { result: 'win', verdict: 'verified' } });
  });

  test('otherwise says so, and leaving gives no result', async ({ harness }) => {
    const { host, guest } = await tornReady(harness, (text) =>
      text.slice(0, text.indexOf('salts')),
    );
    await guest.warns(/lost a move.*cannot go on.*Leave/);
    guest.press('leave');
    await host.shows({ ending: { result: 'none', opponentLeft: true }, score: { me: 0 } });
    await guest.shows({ kind: 'home', saved: [] });
  });
});

describe.concurrent('with a torn entry and nobody to ask about it', () => {
  async function resumeAlone(harness, { host, guest }) {
    await Promise.all([host.close(), guest.close()]);
    appendFileSync(journalIn(guest.directory), '0123456789abcdef {"ty');
    const back = harness.window({ directory: guest.directory });
    await back.resume();
    return back;
  }

  test('a window that cannot resign stays open, and says why', async ({ harness }) => {
    const guest = await resumeAlone(harness, await harness.duel());
    const mayClose = guest.app.confirmClose();
    guest.press('close', { choice: 'resign' });
    expect(await mayClose).toBe(false);
    await guest.warns(/catch up/);
  });

  test('a settled match can still be left', async ({ harness }) => {
    const { host, guest } = await harness.duel();
    guest.press('resign');
    await eventually(() =>
      expect(readFileSync(journalIn(guest.directory), 'utf8')).toMatch(/"acknowledged".*"count":7/),
    );
    await guest.shows({ ending: { verdict: 'verified' } });
    guest.press('pause');
    const back = await resumeAlone(harness, { host, guest });
    back.press('leave');
    await back.close();
    expect(readdirSync(join(back.directory, 'series'))).toEqual([]);
  });
});

test.for([
  ['damaged', (text) => text.replace('"fire"', '"fjre"'), /is damaged/],
  ['newer', (text) => text.replace('journal 1', 'journal 3'), /newer release/],
])('a %s journal is kept aside, with a message', async ([label, change, message], { harness }) => {
  const { host, file, text } = await reopenWith(harness, 'host', change);
  const aside = `${file}.${label}-1`;
  expect(host.notice).toMatch(message);
  expect(host.notice).toContain(aside);
  expect(host.screen.saved).toEqual([]);
  await host.host();
  expect(readFileSync(aside, 'utf8')).toBe(text);
});

test.for(SEATS)(
  'a %s that cannot start a journal says so, and plays once it can',
  async (seat, { harness }) => {
    const windows = { host: harness.window(), guest: harness.window() };
    const obstacle = join(windows[seat].directory, 'series');
    writeFileSync(obstacle, '');
    const { port } = await windows.host.host();
    windows.guest.join(port);
    await windows[seat].warns(/cannot be saved: a file is in the way/);
    await windows.guest.warns(/cannot (be )?save/);
    expect(windows.host.screen.kind).toBe('hosting');

    rmSync(obstacle);
    windows.guest.join(port);
    for (const end of SEATS) await windows[end].shows({ state: 'Setup' });
  },
);

// A limit on file size fails a write as a full disk does: part of it lands, and then an error.
describe.concurrent.runIf(IS_LINUX)('a full disk', () => {
  const limit = ({ child }, bytes) =>
    execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
  const complains = (bot) =>
    eventually(() => expect(bot.stderr).toMatch(/cannot be saved.*Nothing is lost/));

  async function midMatch(harness) {
    const [profile, peer] = [harness.folder(), harness.peer()];
    const { bot, port } = await harness.hostingBot(['--profile', profile]);
    await peer.join(port);
    await becomes(() => peer, { state: 'connected' });
    peer.ready();
    peer.fire('A1', 'A2');
    await becomes(() => peer.match, {
      answers: anyShots(2),
      shots: Array(3).fill(expect.anything()),
    });
    await becomes(() => peer, { acknowledged: peer.sent.length });
    return { bot, peer, port, file: journalIn(profile) };
  }

  async function expectPlayGoesOn(bot, peer) {
    await becomes(() => peer.match, { answers: anyShots(3) });
    peer.resign();
    const end = await bot.event('end');
    expect(end).toMatchObject({ result: 'win', verdict: 'verified' });
    const theirs = end.shots.filter(([by]) => by === 'opponent').map(([, cell]) => cell);
    expect(theirs).toEqual(['A1', 'A2', 'A3']);
    await becomes(() => peer, { hasVerified: true });
  }

  test('in mid-match acknowledges nothing until there is room', async ({ harness }) => {
    const { bot, peer, file } = await midMatch(harness);
    const before = readFileSync(file, 'utf8');
    limit(bot, statSync(file).size + 10);
    peer.fire('A3');
    await complains(bot);
    expect(peer.acknowledged).toBe(peer.sent.length - 1);
    expect(readFileSync(file, 'utf8').slice(0, before.length)).toBe(before);
    limit(bot, 'unlimited');
    await expectPlayGoesOn(bot, peer);
  });

  test.for([0, 1000])(
    'with room for %i bytes on resuming leaves the journal whole',
    async (room, { harness }) => {
      const { bot, peer, port, file } = await midMatch(harness);
      await bot.kill();
      const before = readFileSync(file, 'utf8');
      const resumed = harness.bot(bot.flags, { wrapper: ['prlimit', `--fsize=${room}:`] });
      await resumed.event('met');
      await peer.join(port);
      peer.fire('A3');
      await complains(resumed);
      expect(readFileSync(file, 'utf8')).toBe(before);
      limit(resumed, 'unlimited');
      await expectPlayGoesOn(resumed, peer);
    },
  );

  test('leaves no half-written certificate', async ({ harness }) => {
    const profile = harness.folder();
    const flags = ['--host', '--bind', '127.0.0.1', '--port', 0, '--profile', profile];
    const bot = harness.bot(flags, { wrapper: ['prlimit', '--fsize=100:'] });
    await eventually(() => expect(bot.stderr).toMatch(/^Hosting needs a certificate.*\.\n$/));
    expect(await bot.exit).toMatchObject({ code: 1 });
    expect(readdirSync(profile)).toEqual([]);
  });
});
