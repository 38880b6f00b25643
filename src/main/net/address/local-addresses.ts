import type { NetworkInterfaceInfo } from 'node:os';
import { sentence } from '../../../game/sentence';
import type { LabelledAddress } from '../../../machine/api/view';
import { formatAddress } from './address';
import { LOOPBACK, isWildcard } from './bind';

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'internal'>[]>;

/** In the order in which a friend is likely to be able to reach them. */
const LABELS = [
  'wifi',
  'wifi-or-ethernet',
  'ethernet',
  'other',
  'vpn',
  'cable',
  'virtual',
  'loopback',
] as const;

type Label = (typeof LABELS)[number];

/** Systems tell an interface's kind only by its name. Virtual ones borrow words, so they go first. */
const NAMES: readonly [RegExp, Label][] = [
  [/^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|cni|podman|bridge)|vmware|virtualbox/i, 'virtual'],
  [/^(u?tun|tap|wg|ppp|ipsec|zt|ham)|vpn|tailscale|zerotier|wireguard|nordlynx/i, 'vpn'],
  [/^wl|wi-?fi|wireless/i, 'wifi'],
  [/^en\d+$/, 'wifi-or-ethernet'],
  [/^e(n|th|m)/i, 'ethernet'],
];

function labelOf(name: string, ip: string, internal: boolean): Label {
  if (internal) return 'loopback';
  if (ip.startsWith('169.254.')) return 'cable';
  return NAMES.find(([pattern]) => pattern.test(name))?.[1] ?? 'other';
}

/** 2000::/3, less Teredo and 6to4: tunnels that few can reach. */
const GLOBAL_IPV6 = /^(?!2001:0?:|2002:)[23][\da-f]{3}:/i;

const isV6 = (ip: string): boolean => ip.includes(':');

/** Every address at which a host can be reached, labelled, the likeliest to work first. */
export function reachableAddresses(
  interfaces: Interfaces,
  port: number,
  bind?: string,
): LabelledAddress[] {
  const all = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses.map(({ address: ip, internal }) => ({
      name,
      ip,
      label: labelOf(name, ip, internal),
    })),
  );
  const shown = ({ ip, label }: { ip: string; label: Label }): LabelledAddress => {
    const network = sentence(`network.${label}`);
    return {
      label:
        isV6(ip) && label !== 'loopback' ? sentence('address-label.ipv6', { network }) : network,
      address: formatAddress({ host: ip, port }),
    };
  };

  if (!isWildcard(bind)) {
    const loopback = bind.startsWith('127.') || bind === '::1';
    return [
      shown(all.find(({ ip }) => ip === bind) ?? { ip: bind, label: labelOf('', bind, loopback) }),
    ];
  }

  // A link-local IPv6 address needs the guest's own interface name, so it cannot be passed on.
  const v6 = all.filter(({ ip }) => isV6(ip) && !/^(fe80:|::1$)/i.test(ip) && bind !== '0.0.0.0');
  const oneV6Each = v6.filter((one) => v6.find(({ name }) => name === one.name) === one);
  const rank = ({ ip, label }: { ip: string; label: Label }): number =>
    isV6(ip) ? Math.max(LABELS.indexOf(label), LABELS.indexOf('vpn')) + 0.5 : LABELS.indexOf(label);
  const found = [...all.filter(({ ip }) => !isV6(ip)), ...oneV6Each];
  if (found.length === 0) return [shown({ ip: LOOPBACK, label: 'loopback' })];
  return found.sort((a, b) => rank(a) - rank(b)).map(shown);
}

/** An address of this computer that the whole internet routes to, if a host bound to `bind` has one. */
export function globalIPv6(interfaces: Interfaces, bind?: string): string | undefined {
  return Object.values(interfaces)
    .flatMap((addresses = []) => addresses.map(({ address }) => address))
    .filter((ip) => bind === undefined || bind === '::' || bind === ip)
    .find((ip) => GLOBAL_IPV6.test(ip));
}
