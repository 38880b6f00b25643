import { describe, expect, it } from 'vitest';
import { formatElectronArguments, parseElectronArguments, windowCommand } from './window';

function parse(...args: string[]) {
  const silent = { writeErr: () => undefined };
  return windowCommand().configureOutput(silent).parse(args, { from: 'user' }).opts();
}

describe('the flags of a window', () => {
  it.each([
    ['--port', '0', { port: 0 }],
    ['--port', '65535', { port: 65535 }],
    ['--bind', '[::1]', { bind: '::1' }],
    ['--bind', '||127.0.0.1|| 🚢', { bind: '127.0.0.1' }],
    ['--bind', 'LocalHost', { bind: '127.0.0.1' }],
  ])('take %s %s', (flag, value, expected) => {
    expect(parse(flag, value)).toMatchObject(expected);
  });

  it.each([
    ...['', '-1', '65536', '1.5', '1e3', '0x10', '80x'].map((port) => ['--port', port]),
    ['--bind', '127.0.0.1:80'],
    ['--profile', ''],
  ])('refuse %s "%s"', (flag, value) => {
    expect(() => parse(flag, value)).toThrow(/is invalid\. Give/);
  });
});

describe("Electron's arguments", () => {
  it.each([
    [['.'], false, undefined],
    [['--inspect=0', '--no-sandbox', '.', '--name', 'Ann', '--disable-gpu'], false, undefined],
    [['--no-sandbox', '.', '--lang=de', 'host:1', '--name', 'Ann'], false, 'host:1'],
    [['--no-sandbox', 'host:1'], true, 'host:1'],
  ])('%j (packaged: %s) name the address %s', (args, packaged, address) => {
    expect(parseElectronArguments(['electron', ...args], packaged).address).toBe(address);
  });

  it('carry every option from the launcher unchanged', () => {
    const options = {
      address: '[::1]:4711',
      name: '--no-sandbox',
      profile: '/a b/c=d',
      bind: '::1',
      port: 0,
      discovery: false,
    };
    const args = formatElectronArguments(options);
    expect(args).not.toContain('--no-sandbox');
    expect(parseElectronArguments(['electron', '.', ...args], false)).toEqual(options);
  });
});
