import { expect, test } from 'vitest';
import {
  GOODBYE_MS,
  LIFETIME_MS,
  MAX_GAMES,
  MAX_GAMES_PER_SOURCE,
  FoundGames,
} from './found-games';

function heard(instance, source = '192.0.2.7', { rules = 'classic', fp = 'aa', tag = '' } = {}) {
  const address = `${source}:4711`;
  const offer = { rules, invite: `battleship://${address}/${fp}` };
  return {
    instance,
    source,
    ttl: 120,
    game: { name: 'Ada', address, offer, melee: tag ? { tag } : undefined },
  };
}

function after(...announcements) {
  const found = new FoundGames();
  for (const announcement of announcements) found.hear(announcement, 0);
  return found;
}

test('a game lasts for as long as it keeps answering', () => {
  const found = after(heard('a'));
  found.hear(heard('a'), 5000);
  expect(found.list(5000 + LIFETIME_MS - 1)).toHaveLength(1);
  expect(found.list(5000 + LIFETIME_MS)).toEqual([]);
});

test('a game that asks for a shorter life has it', () => {
  const found = after({ ...heard('a'), ttl: 2 });
  expect([found.list(1999).length, found.list(2000).length]).toEqual([1, 0]);
});

test('only its own source can withdraw a game', () => {
  const goodbye = (source) => after(heard('a'), { instance: 'a', source, ttl: 0 }).list(GOODBYE_MS);
  expect(goodbye('192.0.2.8')).toHaveLength(1);
  expect(goodbye('192.0.2.7')).toEqual([]);
});

test('namesakes are told apart, and a change of rules keeps its place', () => {
  const found = after(heard('a'), heard('b'), heard('a', undefined, { rules: 'salvo' }));
  expect(found.list(0)).toMatchObject([
    { id: 1, name: 'Ada', offer: { rules: 'salvo' } },
    { id: 2, name: 'Ada 2', offer: { rules: 'classic' } },
  ]);
});

test('a host on two subnets is one game, and a copy with another certificate is another', () => {
  const found = after(
    heard('a'),
    heard('a', '198.51.100.7'),
    heard('a', '192.0.2.9', { fp: 'bb' }),
  );
  expect(found.list(0).map(({ address }) => address)).toEqual(['192.0.2.7:4711', '192.0.2.9:4711']);
});

test('a melee is one game, for as long as any of its members announces it', () => {
  const member = (instance, source, tag) => heard(instance, source, { rules: 'melee', tag });
  const found = after(member('a', '192.0.2.7', '01'), member('c', '192.0.2.9', '02'));
  found.hear(member('b', '192.0.2.8', '01'), 5000);
  const addressesAt = (now) => found.list(now).map(({ address }) => address);
  expect(addressesAt(5000)).toEqual(['192.0.2.7:4711', '192.0.2.9:4711']);
  expect(addressesAt(LIFETIME_MS)).toEqual(['192.0.2.8:4711']);
});

test('a flood is capped, and pushes out no game', () => {
  const flood = (source) => Array.from({ length: 200 }, (_, n) => heard(`i${n}`, source(n)));
  expect(after(...flood(() => '192.0.2.9'), heard('a')).list(0)).toHaveLength(
    MAX_GAMES_PER_SOURCE + 1,
  );
  const crowded = after(heard('a'), ...flood((n) => `192.0.2.${n + 10}`)).list(0);
  expect(crowded).toHaveLength(MAX_GAMES);
  expect(crowded[0].address).toBe('192.0.2.7:4711');
});
