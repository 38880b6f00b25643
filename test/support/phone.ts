import { openSocketOf } from '../../bench/web/open-socket';
import { openGuestApplication } from '../../src/machine/guest/application';
import { readLink } from '../../src/machine/guest/link';
import { nodeEnvironment } from '../../src/main/system/environment';
import { english } from './english';
import { becomes } from './eventually';
import { SkippingClock } from './skipping-clock';

/** The player that a guest's page runs, on a real socket and with no browser. */
export class Phone {
  private readonly clock = new SkippingClock();
  private readonly sockets = new Set<{ close(): void }>();
  private readonly app;
  private view;

  /** Given the `stored` of another, it is that phone after a reload. */
  constructor(
    link: string,
    readonly stored = new Map<string, string>(),
  ) {
    const { pathname, searchParams } = new URL(link);
    this.app = openGuestApplication({
      env: { ...nodeEnvironment, clock: this.clock },
      link: readLink(pathname, searchParams.get('k') ?? undefined),
      storage: {
        get: (key) => stored.get(key),
        set: (key, value) => !!stored.set(key, value),
        remove: (key) => stored.delete(key),
        keys: () => [...stored.keys()],
      },
      openSocket: (events) => {
        const socket = openSocketOf(link)(events);
        this.sockets.add(socket);
        return socket;
      },
    });
    this.app.subscribe((view) => (this.view = view));
  }

  get screen() {
    return english(this.view.screen);
  }

  join(name: string) {
    this.press('rename', { name });
    this.press('join');
    return this;
  }

  press(type: string, fields = {}) {
    this.app.send({ type, ...fields });
  }

  shows(screen: object) {
    return becomes(() => this.view.screen, screen);
  }

  /** As a page that is discarded: its timers stop, and it says nothing more. */
  close() {
    this.clock.stop();
    for (const socket of this.sockets) socket.close();
  }
}
