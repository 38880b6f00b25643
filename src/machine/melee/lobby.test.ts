import { expect, test } from 'vitest';
import { SimulatedClock } from '../../../test/simulation/clock';
import { Lobby, termsFor } from './lobby';
import { NO_TOTALS } from './totals';

const member = (key: string, stage = 'ready', status = {}, presence = 'here') => ({
  key,
  name: key,
  presence,
  status: { entry: 1, stage, keys: [], wanted: 0, totals: NO_TOTALS, ...status },
});

function lobby() {
  const clock = new SimulatedClock();
  const ada = new Lobby('Ada', clock);
  const look = (...others) => ada.look([member('Ada'), ...others], true);
  return { clock, look };
}

const playersOf = ({ proposal }) => proposal?.terms.players.map(({ key }) => key);
const waitOf = ({ wait }) => wait && [wait.for, wait.count ?? wait.from.map(({ key }) => key)];

test('a melee begins once everyone who can be reached has proposed the same', () => {
  const { look } = lobby();
  const away = member('Di', 'not-ready', {}, 'away');
  const proposed = look(member('Bo'), member('Cy'), away);
  expect(waitOf(proposed)).toEqual(['start', ['Bo', 'Cy']]);
  const agreeing = { melee: proposed.proposal.id };
  const agreed = look(member('Bo', 'ready', agreeing), member('Cy', 'ready', agreeing), away);
  expect([playersOf(agreed), agreed.wait]).toEqual([['Ada', 'Bo', 'Cy'], undefined]);
});

test('it waits for three, for as many as are wanted, and for a melee that is under way', () => {
  const { look } = lobby();
  expect(waitOf(look(member('Bo')))).toEqual(['players', 1]);
  expect(waitOf(look(member('Bo', 'ready', { wanted: 5 }), member('Cy')))).toEqual(['players', 2]);
  const playing = [member('Bo', 'playing'), member('Cy', 'playing')];
  expect(waitOf(look(...playing))).toEqual(['melee', ['Bo', 'Cy']]);
});

test('it goes on without someone who is never ready, or never agrees', () => {
  const { clock, look } = lobby();
  const idle = [member('Bo'), member('Cy'), member('Di', 'not-ready')];
  look(...idle);
  clock.run(89_999);
  expect(waitOf(look(...idle))).toEqual(['ready', ['Di']]);
  clock.run(1);
  expect(playersOf(look(...idle))).toEqual(['Ada', 'Bo', 'Cy']);

  const melee = look(member('Bo'), member('Cy'), member('Di')).proposal.id;
  const stubborn = [
    member('Bo', 'ready', { melee }),
    member('Cy', 'ready', { melee }),
    member('Di'),
  ];
  clock.run(40_000);
  look(...stubborn);
  expect(playersOf(look(...stubborn))).toEqual(['Ada', 'Bo', 'Cy']);
});

test('it goes on without someone who keeps changing the terms', () => {
  const { clock, look } = lobby();
  const agreeingWith = (di) => {
    const melee = look(member('Bo'), member('Cy'), di).proposal.id;
    return look(member('Bo', 'ready', { melee }), member('Cy', 'ready', { melee }), di);
  };
  for (let entry = 1; entry <= 5; entry++) {
    expect(playersOf(agreeingWith(member('Di', 'ready', { entry })))).toContain('Di');
    clock.run(10_000);
  }
  expect(playersOf(agreeingWith(member('Di')))).toEqual(['Ada', 'Bo', 'Cy']);
});

test('a member joins a melee that has begun with it, though a newcomer has arrived since', () => {
  const { look } = lobby();
  const { id: melee } = look(member('Bo'), member('Cy')).proposal;
  const begun = (id) => member('Bo', 'playing', { melee: id, keys: ['Ada', 'Bo', 'Cy'] });
  const newcomer = member('Di', 'not-ready');
  expect(look(begun(melee), member('Cy'), newcomer)).toEqual({
    proposal: expect.objectContaining({ id: melee }),
  });
  expect(look(begun('made up'), member('Cy'), newcomer).proposal).toBeUndefined();
});

test('totals are the latest that are known, and one member cannot overrule two', () => {
  const saying = (key, number, total) =>
    member(key, 'ready', { totals: { number, players: [{ key: 'Ada', total }] } });
  const totalOf = (...members) => termsFor(members).players[0].total;
  expect(totalOf(saying('Ada', 1, 5), saying('Bo', 2, 9), member('Cy'))).toBe(9);
  expect(totalOf(saying('Ada', 3, 99), saying('Bo', 2, 9), saying('Cy', 2, 9))).toBe(9);
});

test('two players with one name are told apart', () => {
  const { players } = termsFor([member('Bo'), { ...member('Cy'), name: 'bo' }]);
  expect(players.map(({ name }) => name)).toEqual(['Bo', 'bo 2']);
});
