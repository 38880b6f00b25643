import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { HAS_UNIX_FILES } from '../../../test/support/platform';
import { temporaryFolder } from '../../../test/support/temporary-folder';
import { openProfile } from './profile';

async function open(directory: string, isPreferred?: (folder: string) => boolean) {
  const profile = await openProfile(directory, isPreferred);
  onTestFinished(() => profile.release());
  return profile;
}

it.runIf(HAS_UNIX_FILES)('makes a folder that only its owner can enter', async () => {
  const directory = join(temporaryFolder(), 'not', 'there yet');
  expect(await open(directory)).toMatchObject({ directory, number: 1 });
  expect(statSync(directory).mode & 0o777).toBe(0o700);
});

it('gives copies that start together a numbered profile each', async () => {
  const folder = temporaryFolder();
  const profiles = await Promise.all([open(folder), open(folder), open(folder)]);
  expect(profiles.map((profile) => profile.directory).sort()).toEqual([
    folder,
    join(folder, 'player-2'),
    join(folder, 'player-3'),
  ]);
});

it('takes the lowest number that is free', async () => {
  const folder = temporaryFolder();
  const [, second] = [await open(folder), await open(folder), await open(folder)];
  await second.release();
  expect((await open(folder)).number).toBe(2);
});

it('takes a preferred copy if that is free, and leaves the others free', async () => {
  const folder = temporaryFolder();
  for (const copy of [await open(folder), await open(folder), await open(folder)]) {
    await copy.release();
  }
  const isThird = (copy: string) => copy.endsWith('player-3');
  expect((await open(folder, isThird)).number).toBe(3);
  expect((await open(folder, isThird)).number).toBe(1);
});

it('knows a folder under another name', async () => {
  const [folder, link] = [temporaryFolder(), join(temporaryFolder(), 'link')];
  symlinkSync(folder, link, 'junction');
  await open(folder);
  expect((await open(link)).number).toBe(2);
});

it('is free the moment that its owner is killed', async () => {
  const folder = temporaryFolder();
  const script = `
    const { openProfile } = await import(${JSON.stringify(new URL('profile.ts', import.meta.url))});
    await openProfile(process.argv[1]);
    console.log('held');
    process.stdin.resume();`;
  const flags = ['--import=tsx', '--input-type=module', '--eval', script];
  const owner = spawn(process.execPath, [...flags, folder]);
  onTestFinished(() => void owner.kill());
  await once(owner.stdout, 'data');
  expect((await open(folder)).number).toBe(2);

  owner.kill('SIGKILL');
  await once(owner, 'exit');
  expect((await open(folder)).number).toBe(1);
});

it('opens a read-only folder, and leaves nothing in it', async () => {
  const folder = temporaryFolder();
  chmodSync(folder, 0o555);
  // Root may write anywhere, so it stands in for an ordinary user meanwhile.
  const isRoot = process.geteuid?.() === 0;
  if (isRoot) process.seteuid(65534);
  const profile = await open(folder).finally(() => isRoot && process.seteuid(0));
  expect(profile.directory).toBe(folder);
  expect(readdirSync(folder)).toEqual([]);
});

it.each(['file', 'file/below'])('says why %s cannot be a profile', async (path) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'file'), '');
  await expect(open(join(folder, path))).rejects.toThrow(
    `The profile folder ${join(folder, path)} cannot be used: a file is in the way.`,
  );
});
