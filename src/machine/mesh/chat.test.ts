import { describe, expect, test, vi } from 'vitest';
import { row } from '../../../test/support/lobby';
import { MESH_LIMITS } from './limits';

describe('chat', () => {
  const texts = (app) => app.live.heard.map(({ text }) => text);

  test('is heard once by everyone, and by someone who comes later', () => {
    const { lobby, apps } = row('Ann', 'Bob', 'Cat');
    apps[0].mesh.say({ from: apps[0].key, number: 1, text: 'Ahoy' });
    const dan = lobby.start('Dan', { via: 'Cat' });
    lobby.clock.run(30_000);
    expect([...apps, dan].map(texts)).toEqual([[], ['Ahoy'], ['Ahoy'], ['Ahoy']]);
  });

  test('for one member is unreadable to whoever passes it on, and keeps its place', async () => {
    const { lobby, apps } = row('Ann', 'Bob', 'Cat');
    const [ann, bob, cat] = apps;
    ann.mesh.say({ from: ann.key, number: 1, text: 'Sink Bob 🚢', to: cat.key });
    ann.mesh.say({ from: ann.key, number: 2, text: 'Good luck' });
    await vi.dynamicImportSettled();
    lobby.clock.run(20);
    await vi.dynamicImportSettled();
    expect([texts(bob), texts(cat)]).toEqual([['Good luck'], ['Sink Bob 🚢', 'Good luck']]);
    expect(cat.live.heard[0].to).toBe(cat.key);
    const readable = new RegExp(`Sink|${Buffer.from('Sink').toString('hex')}`);
    expect(JSON.stringify(lobby.frames)).not.toMatch(readable);
  });

  test("in another's name is dropped, and too much of it is held back", () => {
    const { lobby, apps } = row('Ann', 'Bob');
    const [ann, bob] = apps;
    const cat = lobby.start('Cat', { via: 'Ann' });
    cat.mesh.say({ from: ann.key, number: 1, text: 'Forged' });
    for (let number = 1; number <= 200; number++)
      ann.mesh.say({ from: ann.key, number, text: 'Hi' });
    lobby.clock.run(20);
    expect(texts(bob)).toEqual(Array(MESH_LIMITS.linesByAuthor.burst).fill('Hi'));
  });
});
