import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { beforeEach, expect, onTestFinished } from 'vitest';
import { BotProcess } from './bot-process';
import { english } from './english';
import { becomes, eventually } from './eventually';
import { IS_LINUX } from './platform';
import { temporaryFolder } from './temporary-folder';

const CLI = fileURLToPath(new URL('../../dist/main/cli.cjs', import.meta.url));
const RELAY = fileURLToPath(new URL('lan-relay.mjs', import.meta.url));

const ip = (command: string) => execFileSync('ip', command.split(' '), { encoding: 'utf8' });
const uniqueName = () => `battleship-${randomBytes(6).toString('hex')}`;

/** Why network namespaces cannot be made here, if they cannot. */
export function whyNoLan(): string | undefined {
  if (process.platform !== 'linux') return 'network namespaces need Linux';
  if (process.getuid() !== 0) return 'network namespaces need root';
  const name = uniqueName();
  const made = spawnSync('ip', ['netns', 'add', name], { encoding: 'utf8' });
  if (made.error) return 'the ip command is missing: install iproute2';
  if (made.status !== 0) return `ip netns add failed: ${made.stderr.trim()}`;
  ip(`netns delete ${name}`);
  return undefined;
}

/** Skips this file's tests where they cannot run. In CI, on Linux as root, it fails them instead. */
export function skipIf(obstacle: string | undefined, subject: string) {
  const required = process.env.CI && IS_LINUX && process.getuid() === 0;
  if (obstacle && !required) console.warn(`Skipping ${subject}: ${obstacle}.`);
  beforeEach(({ skip }) => {
    if (obstacle && required) throw new Error(`CI must test ${subject}, but ${obstacle}.`);
    if (obstacle) skip(obstacle);
  });
}

function namespace() {
  const name = uniqueName();
  ip(`netns add ${name}`);
  onTestFinished(() => void ip(`netns delete ${name}`));
  return name;
}

/** A computer in a namespace of its own. What it starts ends with the test. */
export class Computer {
  readonly name = namespace();
  readonly wrapper = ['ip', 'netns', 'exec', this.name];

  constructor(readonly address: string) {}

  ip(command: string) {
    return ip(`-n ${this.name} ${command}`);
  }

  udpSockets() {
    return (
      ip(`netns exec ${this.name} cat /proc/net/udp /proc/net/udp6`).match(/^ *\d+:/gm)?.length ?? 0
    );
  }

  async bot(...flags: string[]) {
    const bot = new BotProcess(['--host', '--port', 0, '--json', ...flags], {
      wrapper: this.wrapper,
    });
    onTestFinished(async () => void (await bot.kill()));
    return Object.assign(bot, { port: (await bot.event('listening')).port });
  }

  /** The built app in browser mode, with the test in place of its page. */
  async window(...flags: string[]) {
    const app = await this.node(
      CLI,
      '--browser',
      '--no-open',
      '--profile',
      temporaryFolder(),
      ...flags,
    );
    const page = await this.node(RELAY, 'window', app.lines[0]);
    const screen = () => JSON.parse(page.lines.at(-1)).screen;
    return {
      app,
      screen,
      notice: () => english(JSON.parse(page.lines.at(-1))).notice?.text,
      shows: (wanted: object) => becomes(screen, wanted),
      lists: (...games: object[]) => becomes(screen, { nearby: { games } }),
      press: (type: string, fields = {}) => page.send(JSON.stringify({ type, ...fields })),
    };
  }

  /** Another program on the mDNS port. */
  async neighbour(sharing = 'shared') {
    const relay = await this.node(RELAY, 'mdns', this.address, sharing);
    return {
      heard: () => relay.lines.slice(1).map((line) => JSON.parse(line)),
      send: (packet: Buffer) => relay.send(packet.toString('hex')),
      quit: () => relay.kill('SIGKILL'),
    };
  }

  /** Resolves once the script has printed a line. */
  async node(...args: string[]) {
    const child = spawn('ip', [...this.wrapper.slice(1), process.execPath, ...args]);
    const exit = once(child, 'close');
    const running = {
      lines: [] as string[],
      stderr: '',
      send: (line: string) => child.stdin.write(`${line}\n`),
      kill: (signal) => (child.kill(signal), exit),
    };
    onTestFinished(async () => void (await running.kill('SIGKILL')));
    createInterface(child.stdout).on('line', (line) => running.lines.push(line));
    child.stderr.on('data', (text) => (running.stderr += text));
    await eventually(() => expect(running.lines, running.stderr).not.toEqual([]));
    return running;
  }
}

/** Two computers on a switch, with no route to anywhere else. */
export async function openLan() {
  const hub = namespace();
  ip(`-n ${hub} link add switch up type bridge mcast_snooping 0`);
  const computers = [1, 2].map((n) => {
    const computer = new Computer(`192.0.2.${n}`);
    ip(`-n ${hub} link add port${n} type veth peer name eth0 netns ${computer.name}`);
    ip(`-n ${hub} link set port${n} master switch up`);
    computer.ip(`address add ${computer.address}/24 dev eth0`);
    computer.ip('link set eth0 up');
    computer.ip('link set lo up');
    return computer;
  });
  await eventually(() => {
    for (const computer of computers) expect(computer.ip('link show eth0')).toContain('state UP');
    expect(
      ip(`-n ${hub} -details link show master switch`).match(/state forwarding/g),
    ).toHaveLength(2);
  });
  return computers;
}
