import {
  and,
  assertEvent,
  assign,
  fromCallback,
  fromPromise,
  setup,
  type AnyEventObject,
  type SnapshotFrom,
} from 'xstate';
import type { InternetView, RouterFault } from '../api/view';
import type { PublicAddress } from '../protocol/handshake';
import type { Clock } from '../runtime/environment';
import type { Router, RouterAnswer } from './router';

/** Far sooner than a lease needs, because a router that restarts forgets its mappings. */
export const LONGEST_RENEWAL_MS = 2 * 60_000;
/** The pause after a failure doubles. It is longer than a dialer's: each try searches the network. */
const PAUSE = { firstMs: 2000, longestMs: 60_000 };

export interface PortMappingInput {
  readonly clock: Clock;
  readonly router: Router;
  /** What a resumed game had, and so what its guest will dial. */
  readonly address?: PublicAddress;
  /** Keeps the address with the game, so that a resumed game asks for the same one. */
  remember(address: PublicAddress): void;
}

interface PortMappingContext extends PortMappingInput {
  /** When the router will drop the mapping. Missing while there is none. */
  readonly expiresAt?: number;
  readonly renewalMs: number;
  /** The address is not the one that the guest was given. */
  readonly moved?: boolean;
  readonly fault?: RouterFault;
  readonly failures: number;
}

type PortMappingEvent =
  RouterAnswer | { type: 'open' | 'close' | 'guest-connected' | 'guest-lost' };

const isSame = (one: PublicAddress | undefined, other: PublicAddress): boolean =>
  one?.host === other.host && one.port === other.port;

/** The life of a port that the router forwards to this computer. */
export const portMappingChart = setup({
  types: {
    context: {} as PortMappingContext,
    events: {} as PortMappingEvent,
    input: {} as PortMappingInput,
  },
  actors: {
    map: fromCallback<AnyEventObject, PortMappingContext>(({ input, sendBack }) => {
      void input.router.map(input.address?.port).then(sendBack);
    }),
    unmap: fromPromise(({ input }: { input: Router }) => input.unmap()),
  },
  delays: {
    renewal: ({ context }) => context.renewalMs,
    pause: ({ context }) => Math.min(PAUSE.firstMs * 2 ** (context.failures - 1), PAUSE.longestMs),
  },
  guards: {
    // Someone may have been given the address, and have no other way to this host.
    hadAddress: ({ context }) => context.address !== undefined,
    mayMend: ({ event }) => event.type === 'failed' && event.fault !== 'bound',
  },
  actions: {
    rememberAddress: ({ context, event }) => {
      assertEvent(event, 'granted');
      if (!isSame(context.address, event.address)) context.remember(event.address);
    },
    setLease: assign(({ context, event }) => {
      assertEvent(event, 'granted');
      const { address, leaseMs } = event;
      return {
        address,
        expiresAt: context.clock.now() + leaseMs,
        renewalMs: Math.min(leaseMs / 2, LONGEST_RENEWAL_MS),
        moved: !!context.moved || !isSame(context.address ?? address, address),
      };
    }),
    setFault: assign(({ context: { clock, expiresAt = 0, failures }, event }) => {
      assertEvent(event, 'failed');
      // A router that would not renew a lease goes on forwarding until that ends.
      const lasts = event.fault !== 'shared-address' && clock.now() < expiresAt;
      return {
        fault: event.fault,
        failures: failures + 1,
        expiresAt: lasts ? expiresAt : undefined,
      };
    }),
    clearFault: assign({ fault: undefined, failures: 0 }),
    clearMoved: assign({ moved: false }),
    clearLease: assign({ address: undefined, expiresAt: undefined, moved: false }),
  },
}).createMachine({
  id: 'port-mapping',
  context: ({ input }) => ({ ...input, renewalMs: 0, failures: 0 }),
  initial: 'Closed',
  states: {
    Closed: { on: { open: 'Wanted' } },
    Wanted: {
      entry: 'clearFault',
      exit: 'clearLease',
      initial: 'Asking',
      on: { close: 'Removing', 'guest-connected': { actions: 'clearMoved' } },
      states: {
        Asking: {
          invoke: { src: 'map', input: ({ context }) => context },
          on: {
            granted: { target: 'Open', actions: ['rememberAddress', 'setLease', 'clearFault'] },
            failed: [
              { guard: and(['hadAddress', 'mayMend']), target: 'Pausing', actions: 'setFault' },
              { target: 'Failed', actions: 'setFault' },
            ],
          },
        },
        // A link may have dropped because the router restarted, or has a new address.
        Open: { after: { renewal: 'Asking' }, on: { 'guest-lost': 'Asking' } },
        Pausing: { after: { pause: 'Asking' } },
        Failed: { on: { open: { target: 'Asking', actions: 'clearFault' } } },
      },
    },
    Removing: {
      invoke: {
        id: 'unmap',
        src: 'unmap',
        input: ({ context }) => context.router,
        onDone: 'Closed',
      },
      on: { open: 'Wanted' },
    },
  },
});

export function statusOf(mapping: SnapshotFrom<typeof portMappingChart>): InternetView['status'] {
  if (!mapping.matches('Wanted')) return 'closed';
  if (mapping.matches({ Wanted: 'Failed' })) return 'failed';
  const { fault, expiresAt } = mapping.context;
  if (fault) return 'reopening';
  return expiresAt === undefined ? 'opening' : 'open';
}
