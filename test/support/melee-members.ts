import { expect } from 'vitest';
import { playMeleeAsComputer } from '../../src/machine/melee/bot';
import { DEFAULT_TIMING } from '../../src/main/net/timing';
import { createSessionDeps } from '../../src/main/sessions/deps';
import { openMelee } from '../../src/main/sessions/open-melee';
import { nodeEnvironment } from '../../src/main/system/environment';
import { becomes, eventually } from './eventually';
import { SkippingClock } from './skipping-clock';

/** The journals of Ada and her two computers, after four volleys. */
export const MELEE_FIXTURE = new URL('../fixtures/journal-2/melee', import.meta.url);

/** A member of a melee as a window or a bot opens it, with a profile and a port on loopback. */
export class LocalMember {
  readonly clock = new SkippingClock();
  /** Times the limits of its connections. */
  readonly networkClock = new SkippingClock();
  readonly deps;
  handle;
  private stopPlaying = (): void => undefined;

  constructor(
    readonly name: string,
    readonly directory: string,
  ) {
    const env = { ...nodeEnvironment, clock: this.clock };
    const timing = { ...DEFAULT_TIMING, clock: this.networkClock };
    const deps = createSessionDeps(directory, expect.fail, { env, timing });
    this.deps = { ...deps, bind: '127.0.0.1', port: 0 };
  }

  get session() {
    return this.handle.session;
  }

  get view() {
    return this.session.view();
  }

  get invitation() {
    return this.handle.joinInfo();
  }

  async open(request) {
    const opened = await openMelee(this.deps, request, this.name);
    expect(opened).toMatchObject({ ok: true });
    this.handle = opened.value;
    return this;
  }

  resume() {
    return this.open({ kind: 'resume', id: this.deps.journals.list().seats[0].id });
  }

  shows(view: object) {
    return becomes(() => this.view, view);
  }

  /** Waits until it can reach exactly these members, itself included. */
  sees(...names: string[]) {
    const seen = () => this.view?.members.map(({ name }) => name).sort();
    return eventually(() => expect(seen()).toEqual(names.sort()));
  }

  /** Plays one melee at full speed, or only until it has this many volleys. */
  play(volleys = Infinity) {
    const { session, clock, name: seed } = this;
    const seat = {
      move: (move) => session.move(move),
      subscribe: session.subscribe,
      view: () => (this.view?.volleys.length < volleys ? this.view : undefined),
    };
    const permit = { allows: (step) => step === 'ready', subscribe: () => () => undefined };
    this.stopPlaying();
    this.stopPlaying = playMeleeAsComputer(seat, clock, {
      level: 'hard',
      seed,
      delayMs: 0,
      permit,
    });
  }

  leave() {
    this.session.move({ type: 'leave' });
    return this.close();
  }

  async close() {
    this.stopPlaying();
    await this.handle?.close();
  }
}

export function openMember(harness, name: string, request: object = { kind: 'melee' }) {
  return harness.keep(new LocalMember(name, harness.folder())).open(request);
}

export const joinMember = (harness, name: string, address: string) =>
  openMember(harness, name, { kind: 'join', address });

export async function roomOf(member) {
  await becomes(() => member.invitation, { room: { status: 'open' } });
  return member.invitation.room;
}

/** Each has a result, and the same volleys and points as the others. */
export async function expectSameEnd(...members: LocalMember[]) {
  const ending = { result: expect.stringMatching(/win|lose/) };
  for (const member of members) await member.shows({ state: 'Over', ending });
  const [first, ...others] = members.map(({ view: { volleys, players, ending } }) => ({
    volleys,
    points: players.map(({ name, points }) => [name, points]),
    winners: ending.winners,
  }));
  for (const other of others) expect(other).toEqual(first);
}
