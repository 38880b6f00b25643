import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { BotProcess } from './bot-process';
import { eventually } from './eventually';
import { Computer, whyNoLan } from './lan';
import { temporaryFolder } from './temporary-folder';

const MINIUPNPD = fileURLToPath(
  new URL('../../.cache/miniupnpd/usr/sbin/miniupnpd', import.meta.url),
);

/** miniupnpd will not map from a range that is kept for examples. No packet leaves the namespaces. */
export const PUBLIC_HOST = '11.0.0.1';
const FAR_HOST = '11.0.0.9';

/** A home router's firewall: nothing comes in but what miniupnpd adds to its three chains. */
const FIREWALL = `table inet filter {
  chain miniupnpd {}
  chain prerouting_miniupnpd {}
  chain postrouting_miniupnpd {}
  chain forward {
    type filter hook forward priority 0; policy drop;
    iifname lan accept; ct state established,related accept; jump miniupnpd;
  }
  chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
  chain postrouting {
    type nat hook postrouting priority 100;
    jump postrouting_miniupnpd; oifname wan masquerade;
  }
}
`;

/** Why a home behind a real router cannot be made here, if it cannot. */
export function whyNoRouter(): string | undefined {
  const obstacle = whyNoLan();
  if (obstacle) return obstacle;
  if (spawnSync('nft', ['--version']).error) return 'the nft command is missing: install nftables';
  return existsSync(MINIUPNPD) ? undefined : 'miniupnpd is missing: unpack it as .ci/run does';
}

class Router extends Computer {
  private readonly folder = temporaryFolder();
  private readonly leaseFile = join(this.folder, 'leases');
  private readonly pidFile = join(this.folder, 'pid');

  nft(command: string) {
    const args = [...this.wrapper.slice(1), 'nft', ...command.split(' ')];
    return execFileSync('ip', args, { encoding: 'utf8' });
  }

  /** Starts miniupnpd with no mappings. `settings` are lines of its configuration. */
  async start(protocols: string[], ...settings: string[]) {
    await this.stop();
    const rules = join(this.folder, 'firewall.nft');
    writeFileSync(rules, `flush ruleset\n${FIREWALL}`);
    this.nft(`-f ${rules}`);
    const enabled = (protocol) => (protocols.includes(protocol) ? 'yes' : 'no');
    const configuration = join(this.folder, 'miniupnpd.conf');
    const lines = [
      ...['ext_ifname=wan', 'listening_ip=lan', 'secure_mode=yes', `lease_file=${this.leaseFile}`],
      ...[`enable_upnp=${enabled('upnp')}`, `enable_natpmp=${enabled('nat-pmp')}`],
      ...['uuid=00000000-0000-4000-8000-000000000001', ...settings],
    ];
    writeFileSync(configuration, `${lines.join('\n')}\n`);
    writeFileSync(this.leaseFile, '');

    // In the foreground it logs each of 65,535 ports that it may not map, which takes minutes.
    const flags = ['-f', configuration, '-P', this.pidFile];
    execFileSync('ip', [...this.wrapper.slice(1), MINIUPNPD, ...flags], { stdio: 'ignore' });
    onTestFinished(() => this.stop());
    const port = protocols.includes('nat-pmp') ? ':5351' : ':1900';
    await eventually(() => expect(this.sockets()).toContain(port));
  }

  private async stop() {
    if (!existsSync(this.pidFile)) return;
    process.kill(Number(readFileSync(this.pidFile, 'utf8')), 'SIGKILL');
    rmSync(this.pidFile);
    await eventually(() => expect(this.sockets()).toBe(''));
  }

  private sockets() {
    return execFileSync('ss', ['--net', this.name, '-lunH'], { encoding: 'utf8' });
  }

  /** The public ports that the firewall forwards. */
  forwarded() {
    const rules = this.nft('list chain inet filter prerouting_miniupnpd');
    return Array.from(rules.matchAll(/dport (\d+)/g), ([, port]) => Number(port));
  }

  /** When the first lease ends, by miniupnpd's own record. */
  leaseMinutesLeft() {
    const end = Number(readFileSync(this.leaseFile, 'utf8').split(':')[4]);
    return Math.round((end - Date.now() / 1000) / 60);
  }

  setPublicHost(host: string) {
    this.ip('address flush dev wan');
    this.ip(`address add ${host}/24 dev wan`);
  }
}

/** A home behind a router that does NAT, and a computer far away. The router is yet to be started. */
export async function openHomeNetwork() {
  const router = new Router('192.168.1.1');
  router.ip('link add lan up type bridge mcast_snooping 0');
  router.ip(`address add ${router.address}/24 dev lan`);

  async function plugIn(address: string, socket: string) {
    const computer = new Computer(address);
    router.ip(`link add ${socket} up type veth peer name eth0 netns ${computer.name}`);
    computer.ip(`address add ${address}/24 dev eth0`);
    computer.ip('link set eth0 up');
    computer.ip('link set lo up');
    await eventually(() => expect(computer.ip('link show eth0')).toContain('state UP'));
    return computer;
  }

  async function addAtHome(number: number) {
    const computer = await plugIn(`192.168.1.${number}`, `lan${number}`);
    computer.ip(`route add default via ${router.address}`);
    router.ip(`link set lan${number} master lan`);
    await eventually(() => expect(router.ip('link show lan')).toContain('state UP'));
    return computer;
  }

  const [home, far] = await Promise.all([addAtHome(20), plugIn(FAR_HOST, 'wan')]);
  router.setPublicHost(PUBLIC_HOST);
  const forwarding = 'echo 1 > /proc/sys/net/ipv4/ip_forward';
  execFileSync('ip', [...router.wrapper.slice(1), 'sh', '-c', forwarding]);

  function guest(address: string, ...flags: string[]) {
    const bot = new BotProcess(['--join', address, '--json', ...flags], { wrapper: far.wrapper });
    onTestFinished(async () => void (await bot.kill()));
    return bot;
  }
  return { home, router, far, guest, addAtHome };
}
