import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { english } from '../support/english';
import { eventually } from '../support/eventually';
import { test } from '../support/harness';
import {
  LocalMember,
  MELEE_FIXTURE,
  expectSameEnd,
  joinMember,
  openMember,
} from '../support/melee-members';

const journalsOf = ({ directory }) => readdirSync(join(directory, 'series'));

/** A computer pauses before each pick, and the pauses are skipped. */
const skipTo = (member, view: object) =>
  member.clock.skipUntil(() => expect(member.view).toMatchObject(view));

async function withComputers(harness, ...levels: string[]) {
  const ada = await openMember(harness, 'Ada');
  for (const level of levels) expect(ada.handle.addComputer(level)).toMatchObject({ ok: true });
  await ada.shows({ members: { length: levels.length + 1 } });
  return ada;
}

test('computers wait for their owner, to begin and to play again', async ({ harness }) => {
  const ada = await withComputers(harness, 'easy', 'normal');
  const stages = () => ada.view.members.map(({ stage }) => stage);
  for (let step = 0; step < 20; step++) ada.clock.skip(100);
  await ada.sees('Ada', 'Marlin', 'Coral');
  expect(stages()).toEqual(['not-ready', 'not-ready', 'not-ready']);

  ada.play();
  await skipTo(ada, { state: 'Over', ending: { winners: expect.any(Array) } });
  ada.session.move({ type: 'rematch' });
  await ada.shows({ state: 'Aiming', number: 2, players: { length: 3 } });
});

test('a seventh seat is refused, until a computer is taken away', async ({ harness }) => {
  const ada = await openMember(harness, 'Ada');
  const added = Array.from({ length: 6 }, () => ada.handle.addComputer('easy'));
  expect(added.map(({ ok }) => ok)).toEqual([true, true, true, true, true, false]);
  expect(english(added[5])).toMatch('All 6 seats are taken');
  await ada.sees('Ada', 'Marlin', 'Coral', 'Puffin', 'Barnacle', 'Otter');

  ada.handle.removeComputer(ada.handle.computers()[0]);
  await ada.sees('Ada', 'Coral', 'Puffin', 'Barnacle', 'Otter');
  await eventually(() => expect(journalsOf(ada)).toHaveLength(5));
  expect(ada.handle.addComputer('hard')).toMatchObject({ ok: true });
  await ada.shows({ members: { length: 6 } });
});

test('computers leave with their owner, and nobody has to wait for them', async ({ harness }) => {
  const ada = await withComputers(harness, 'easy', 'easy');
  const bo = await joinMember(harness, 'Bo', ada.invitation.invite);
  const cy = await joinMember(harness, 'Cy', ada.invitation.invite);
  for (const member of [ada, bo, cy]) await member.shows({ members: { length: 5 } });
  for (const member of [ada, bo, cy]) member.play(1);
  await skipTo(ada, { volleys: { length: 1 } });

  await ada.leave();
  expect(journalsOf(ada)).toEqual([]);
  for (const member of [bo, cy]) member.play();
  await expectSameEnd(bo, cy);
  expect(bo.view.players.flatMap(({ out }) => out?.why ?? [])).toEqual(['left', 'left', 'left']);
});

test('a stored melee resumes with its computers, and is played to its end', async ({ harness }) => {
  const ada = harness.keep(new LocalMember('Ada', harness.folder()));
  cpSync(MELEE_FIXTURE, join(ada.directory, 'series'), { recursive: true });
  await ada.resume();
  expect(ada.view).toMatchObject({
    volleys: { length: 4 },
    chat: { lines: [{ text: 'Good luck' }] },
  });
  expect(ada.handle.computers()).toHaveLength(2);

  ada.play();
  await skipTo(ada, { state: 'Over', ending: { winners: expect.any(Array) } });
  expect(ada.view.players.filter(({ out }) => out)).toEqual([]);
});

test('a melee that is discarded takes the journals of its computers along', async ({ harness }) => {
  const ada = await withComputers(harness, 'easy', 'easy');
  await ada.close();
  expect(journalsOf(ada)).toHaveLength(3);
  expect(ada.deps.journals.list()).toMatchObject({ seats: [{ mode: 'melee' }], errors: [] });
  ada.deps.journals.remove(ada.handle.id);
  expect(journalsOf(ada)).toEqual([]);
});
