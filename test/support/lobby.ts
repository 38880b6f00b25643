import { digest } from '../../src/game/commitment';
import { seededRandom } from '../../src/game/random';
import { succeed } from '../../src/game/result';
import { connectionPair } from '../../src/machine/link/in-memory';
import { LinkedMesh } from '../../src/machine/mesh/linked-mesh';
import type { MeshLine } from '../../src/machine/mesh/mesh';
import type { Connection, Frame, Receiver } from '../../src/machine/protocol/frame';
import { newMember, type MemberInfo } from '../../src/machine/protocol/melee-handshake';
import type { RoundMessage } from '../../src/machine/protocol/melee-message';
import { nodeSignatures } from '../../src/main/system/signatures';
import { SimulatedClock } from '../simulation/clock';

const LATENCY_MS = 5;
export const fingerprintOf = (name: string) => digest('certificate', name);

/** A game that takes any message once. A message's `signature` serves as its id and its author's key. */
class FakeGame {
  melee: string | undefined;
  playerKeys: string[] = [];
  readonly held = new Map<string, RoundMessage>();
  readonly heard: MeshLine[] = [];

  take(message: RoundMessage) {
    if (message.melee !== this.melee || this.held.has(message.signature)) return undefined;
    this.held.set(message.signature, message);
    return message.signature.slice(0, 64);
  }
  holding = () => (this.melee ? { melee: this.melee, ids: [...this.held.keys()] } : undefined);
  lackedBy = ({ melee, ids }) =>
    [...this.held.values()].filter((one) => one.melee === melee && !ids.includes(one.signature));
  hear = (line: MeshLine) => this.heard.push(line);
  players = () => this.playerKeys;
}

interface AppOptions {
  /** The name of the member to join by. */
  readonly via?: string;
  readonly seating?: MemberInfo;
  readonly listens?: boolean;
  readonly skewMs?: number;
  /** What it publishes. It listens at its own name. */
  readonly addresses?: string[];
}

/** Meshes on memory links and one simulated clock. */
export class TestLobby {
  readonly clock = new SimulatedClock();
  readonly frames: { from: string; to: string; frame: Frame }[] = [];
  readonly dials: { from: string; to: string }[] = [];
  loses: (from: string, to: string, frame: Frame) => boolean = () => false;

  private readonly listeners = new Map<string, (connection: Connection) => void>();
  private readonly blocked = new Set<string>();
  private readonly wires: { names: string[]; cut: () => void; isOpen: boolean }[] = [];
  private readonly random = seededRandom('lobby');
  private secrets = 0;

  readonly env = {
    clock: this.clock,
    random: this.random,
    signatures: nodeSignatures,
    secret: (bytes: number) => digest(String(this.secrets++)).slice(0, 2 * bytes),
  };

  get openLinks() {
    return this.wires.filter(({ isOpen }) => isOpen).length;
  }

  /** The first opens the lobby, and each of the others joins by the one before. */
  gather(...names: string[]) {
    const apps = names.map((name, i) => this.start(name, { via: names[i - 1] }));
    this.clock.run(3000);
    return apps;
  }

  start(name: string, options: AppOptions = {}) {
    const { via, listens = true, addresses = [name] } = options;
    let isAlive = true;
    const clock = {
      now: () => this.clock.now() + (options.skewMs ?? 0),
      setTimeout: (task, delay) => this.clock.setTimeout(() => isAlive && task(), delay),
      clearTimeout: (timer) => this.clock.clearTimeout(timer),
    };
    const seating =
      options.seating ?? newMember(this.env, name, via ? { address: via } : undefined);
    const app = {
      env: { ...this.env, clock },
      seating,
      key: seating.key,
      live: new FakeGame(),
      mesh: undefined as unknown as LinkedMesh,
      addresses,
      refreshes: 0,
      saveSeating: (next: MemberInfo) => succeed(void (app.seating = next)),
      refresh: () => void app.refreshes++,
      sees: () => app.mesh.members().map((member) => `${member.name} ${member.presence}`),
      begin(melee: string) {
        app.live.melee = melee;
        app.mesh.follow();
      },
      play(round: number, extra = {}) {
        const signature = app.key + String(round);
        const message = { melee: app.live.melee, round, signature, ...extra } as RoundMessage;
        app.live.take(message);
        app.mesh.send([message]);
        return message;
      },
      /** Its connections stay open, and nothing more comes over them. */
      freeze: () => void (isAlive = false),
    };
    const listen = (accept) => {
      this.listeners.set(name, (connection) => accept(whileAlive(connection, () => isAlive)));
      return () => this.listeners.delete(name);
    };
    const dial = ({ address }, dialed) => {
      this.dials.push({ from: name, to: address });
      const timer = clock.setTimeout(() => {
        const connection = this.connect(name, address, () => isAlive);
        if (connection) dialed.connected(connection, fingerprintOf(address));
        else dialed.failed({ code: 'nobody-listening' });
      }, LATENCY_MS);
      return () => clock.clearTimeout(timer);
    };
    const contact = () => ({ addresses: app.addresses, fingerprint: fingerprintOf(name) });
    app.mesh = new LinkedMesh(app, listens ? { dial, listen, contact } : { dial });
    const tick = () => {
      clock.setTimeout(tick, 1000);
      app.mesh.tick();
    };
    app.mesh.start();
    tick();
    this.clock.run(10 * LATENCY_MS);
    return app;
  }

  connect(from: string, to: string, isAlive = () => true): Connection | undefined {
    const accept = this.listeners.get(to);
    if (!accept || this.blocked.has([from, to].sort().join())) return undefined;
    const post = (deliver) => this.clock.setTimeout(deliver, LATENCY_MS);
    const receivers: Receiver[] = [];
    const ends = connectionPair(post, post);
    const cut = () => {
      for (const end of ends) end.close();
      for (const receiver of receivers) receiver.lost({ code: 'dropped' });
    };
    const wire = { names: [from, to], cut, isOpen: true };
    this.wires.push(wire);
    const [near, far] = ends.map((end, i): Connection => {
      const [sender, receiver] = i === 0 ? [from, to] : [to, from];
      return {
        listen: (next) => end.listen((receivers[i] = next)),
        send: (frame) => {
          this.frames.push({ from: sender, to: receiver, frame });
          if (!this.loses(sender, receiver, frame)) end.send(frame);
        },
        close(reason) {
          wire.isOpen = false;
          end.close(reason);
        },
      };
    });
    accept(far);
    return whileAlive(near, isAlive);
  }

  /** Drops the pair's connection, and keeps them from making another. */
  block(a: string, b: string) {
    this.blocked.add([a, b].sort().join());
    for (const wire of this.wires) {
      if (!wire.isOpen || !wire.names.includes(a) || !wire.names.includes(b)) continue;
      wire.isOpen = false;
      wire.cut();
    }
  }
}

function whileAlive(connection: Connection, isAlive: () => boolean): Connection {
  return {
    ...connection,
    listen: (receiver) =>
      connection.listen({
        frame: (frame) => isAlive() && receiver.frame(frame),
        lost: (error) => isAlive() && receiver.lost(error),
      }),
  };
}

/** Members in a row, each of whom can connect only to those beside it. */
export function row(...names: string[]) {
  const lobby = new TestLobby();
  for (const [i, name] of names.entries())
    for (const far of names.slice(i + 2)) lobby.block(name, far);
  return { lobby, apps: lobby.gather(...names) };
}
