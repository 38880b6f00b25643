import type { Hex } from '../../game/commitment';
import { succeed, type Result } from '../../game/result';
import type { Connection, Receiver } from '../../machine/protocol/frame';
import type { Listener } from '../net/link/listener';

export interface PortRequest {
  /** Tried in order. */
  readonly ports: readonly number[];
  /** Asks only for the guest of this series. Without it, for everyone else. */
  readonly series?: Hex;
  open(port: number): Promise<Result<Listener>>;
  /** Gives a game's last frames time to go, when the port stays open for another. */
  linger(): Promise<void>;
}

interface User {
  readonly series: Hex | undefined;
  accept?: (connection: Connection) => void;
}

interface SharedPort {
  readonly listener: Listener;
  readonly users: Set<User>;
}

/** Hands over a connection whose first event has been read, and gives whoever is to hear that. */
function handOver(connection: Connection, user: User | undefined): Receiver | undefined {
  let first: Receiver | undefined;
  if (!user?.accept) connection.close();
  user?.accept?.({
    roundTripMs: connection.roundTripMs,
    send: connection.send.bind(connection),
    close: connection.close.bind(connection),
    listen(receiver) {
      first ??= receiver;
      connection.listen(receiver);
    },
  });
  return first;
}

/** A returning guest names its series in its Hello. */
function route(connection: Connection, users: ReadonlySet<User>): void {
  const userFor = (series?: Hex): User | undefined => {
    const all = [...users];
    return all.find((user) => user.series === series) ?? all.find((user) => !user.series) ?? all[0];
  };
  const only = users.size === 1 ? userFor() : undefined;
  if (only?.accept) {
    only.accept(connection);
    return;
  }
  connection.listen({
    frame(frame) {
      const series = frame.type === 'hello' ? frame.series : undefined;
      handOver(connection, userFor(series))?.frame(frame);
    },
    lost: (error) => handOver(connection, userFor())?.lost(error),
  });
}

/**
 * The ports that this app has open. A host who still owes a guest an ending listens where that guest
 * dials, and a new game usually wants the same port. So they share it, until the last has closed.
 */
export class SharedPorts {
  private readonly ports = new Map<number, SharedPort>();
  private opening: Promise<unknown> = Promise.resolve();

  /** Requests take turns, so that two for one port do not both try to open it. */
  listen(request: PortRequest): Promise<Result<Listener>> {
    const listening = this.opening.then(async () => {
      const port = await this.find(request);
      return port.ok ? succeed(this.join(port.value, request)) : port;
    });
    this.opening = listening;
    return listening;
  }

  private async find(request: PortRequest): Promise<Result<SharedPort>> {
    const [port = 0, ...others] = request.ports;
    const shared = this.ports.get(port);
    if (shared) return succeed(shared);
    const opened = await request.open(port);
    if (!opened.ok) return others.length > 0 ? this.find({ ...request, ports: others }) : opened;

    const fresh = { listener: opened.value, users: new Set<User>() };
    fresh.listener.listen((connection) => {
      route(connection, fresh.users);
    });
    this.ports.set(fresh.listener.port, fresh);
    return succeed(fresh);
  }

  private join({ listener, users }: SharedPort, request: PortRequest): Listener {
    const user: User = { series: request.series };
    users.add(user);
    return {
      port: listener.port,
      countAs: listener.countAs,
      listen(accept) {
        user.accept = accept;
        return () => {
          user.accept = undefined;
        };
      },
      close: () => {
        users.delete(user);
        if (users.size > 0) return request.linger();
        this.ports.delete(listener.port);
        return listener.close();
      },
    };
  }
}
