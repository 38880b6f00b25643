import { seededRandom } from '../../src/game/random';
import { openGuestApplication } from '../../src/machine/guest/application';
import { readLink } from '../../src/machine/guest/link';
import type { OpenSocket } from '../../src/machine/guest/socket-dial';
import type { KeyValueStorage } from '../../src/machine/guest/storage';
import { memoryNetwork } from '../../src/machine/link/in-memory';
import type { Connection } from '../../src/machine/protocol/frame';
import type { LinkError } from '../../src/machine/protocol/link-error';
import { readPageMessage, writeSocketMessage } from '../../src/machine/protocol/socket-message';
import { nodeEnvironment } from '../../src/main/system/environment';
import { SimulatedClock } from './clock';

export const HOST_FINGERPRINT = 'ab'.repeat(32);

/** A browser's storage, with a quota in characters that a test can change. */
export class SimulatedStorage implements KeyValueStorage {
  readonly items = new Map<string, string>();
  quota = Infinity;

  get size() {
    return [...this.items].reduce((sum, [key, value]) => sum + key.length + value.length, 0);
  }

  get = (key: string) => this.items.get(key);
  remove = (key: string) => void this.items.delete(key);
  keys = () => [...this.items.keys()];

  set(key: string, value: string) {
    const growth = value.length - (this.get(key)?.length ?? -key.length);
    if (growth > 0 && this.size + growth > this.quota) return false;
    this.items.set(key, value);
    return true;
  }
}

/** Guests' pages, and a stand-in for the gateway that leads them to whoever uses `listen`. */
export function simulatedBrowsers() {
  const clock = new SimulatedClock();
  const env = { ...nodeEnvironment, clock, random: seededRandom('browsers') };
  const network = memoryNetwork(clock);
  const gateway = {
    fingerprint: HOST_FINGERPRINT,
    /** What each dial is answered with. `closed` is a port with nothing on it. */
    refusal: undefined as LinkError | 'closed' | undefined,
    /** Everything that pages have sent. */
    heard: [] as string[],
  };

  function socketsOf(tab: { isFrozen: boolean; hangUps: (() => void)[] }): OpenSocket {
    return (events) => {
      let isOpen = true;
      let connection: Connection | undefined;
      const later = (task: () => void, delay = 0) =>
        clock.setTimeout(() => isOpen && !tab.isFrozen && task(), delay);
      const say = (message) => later(() => events.heard(writeSocketMessage(message)));
      const beat = () => {
        say({ type: 'alive' });
        later(beat, 2000);
      };
      const close = () => {
        isOpen = false;
        connection?.close();
      };
      const dial = () =>
        network.dial(
          { address: '' },
          {
            progressed: () => undefined,
            failed: (why) => say({ type: 'lost', why }),
            connected(made) {
              connection = made;
              made.listen({
                frame: (frame) => say({ type: 'frame', frame }),
                lost: (why) => say({ type: 'lost', why }),
              });
              say({ type: 'connected', fingerprint: gateway.fingerprint });
              beat();
            },
          },
        );

      tab.hangUps.push(close);
      later(gateway.refusal === 'closed' ? events.closed : events.opened);
      return {
        close,
        send(text) {
          if (!isOpen) return;
          gateway.heard.push(text);
          const message = readPageMessage(text);
          if ('code' in message) throw new Error(`The page sent ${text}`);
          if (message.type === 'frame') connection?.send(message.frame);
          else if (message.type === 'close') connection?.close(message.why);
          else if (gateway.refusal) say({ type: 'lost', why: gateway.refusal });
          else dial();
        },
      };
    };
  }

  /** A page's promises are given their turn between timers. */
  async function run(duration = 200) {
    for (let passed = 0; passed < duration; passed += 20) {
      await new Promise(setImmediate);
      clock.run(20);
    }
    await new Promise(setImmediate);
  }

  async function openTab(storage = new SimulatedStorage(), link = '/token/') {
    const { pathname, searchParams } = new URL(link, 'http://host.test');
    const state = { isFrozen: false, hangUps: [] };
    let slept = 0;
    const page = openGuestApplication({
      env: {
        ...env,
        clock: {
          now: () => clock.now() + slept,
          setTimeout: (task, delay) => clock.setTimeout(() => state.isFrozen || task(), delay),
          clearTimeout: (timer) => clock.clearTimeout(timer),
        },
      },
      storage,
      openSocket: socketsOf(state),
      link: readLink(pathname, searchParams.get('k') ?? undefined),
    });
    const tab = {
      ...page,
      storage,
      view: undefined,
      async act(intent) {
        page.send(intent);
        await run();
      },
      async join(name = 'Bo') {
        page.send({ type: 'rename', name });
        await tab.act({ type: 'join', address: '' });
        return tab;
      },
      /** The time passes with no timer running, and the socket dies without a word. */
      sleep(duration: number) {
        slept += duration;
        for (const hangUp of state.hangUps) hangUp();
      },
      close() {
        state.isFrozen = true;
        tab.sleep(0);
      },
    };
    page.subscribe((view) => (tab.view = view));
    await run();
    return tab;
  }

  return { env, listen: network.listen, gateway, run, openTab };
}
