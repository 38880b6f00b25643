import { expect } from 'vitest';

/** A bot for each name, all in one melee. Each joins by the address of the one before it. */
export async function meleeOfBots(harness, names: readonly string[], flagsOf) {
  const [opener, ...joiners] = names;
  const { bot } = await harness.hostingBot([
    ...['--melee', names.length, '--name', opener],
    ...flagsOf(opener),
  ]);
  const bots = [bot];
  for (const name of joiners) bots.push(await joinBot(harness, bots.at(-1), name, flagsOf(name)));
  return bots;
}

export async function joinBot(harness, member, name: string, flags = []) {
  const { port } = await member.event('listening');
  const where = ['--join', `127.0.0.1:${port}`, '--bind', '127.0.0.1'];
  return harness.bot([...where, '--name', name, '--json', ...flags]);
}

/** Waits for bots to finish quietly, and gives the ends that they have all printed alike. */
export async function agreedEnds(bots) {
  for (const bot of bots) expect([(await bot.exit).code, bot.stderr]).toEqual([0, '']);
  const [first, ...others] = bots.map((bot) =>
    bot.events('end').map((end) => ({ ...end, result: undefined, record: undefined })),
  );
  for (const other of others) expect(other).toEqual(first);
  return first;
}
