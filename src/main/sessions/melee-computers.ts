import { digest, type Hex } from '../../game/commitment';
import type { Level } from '../../game/computer/levels';
import { MAX_PLAYERS } from '../../game/melee/battle';
import { fail, succeed, type Result } from '../../game/result';
import type { Handle } from '../../machine/app/services';
import { playMeleeAsComputer, type Permit } from '../../machine/melee/bot';
import { meleeMode, type MeleeSession } from '../../machine/melee/mode';
import type { Dial } from '../../machine/protocol/frame';
import { newMember } from '../../machine/protocol/melee-handshake';
import { Session } from '../../machine/session/session';
import { computerSeatOf, newJournalId, type Seat } from '../store/journal/journals';
import type { SessionDeps } from './deps';
import { withJournal } from './handle';
import { seatedMembers } from './melee-listing';

/** The address by which a computer dials the member whose app runs it. */
const OWNER_ADDRESS = 'memory';

/** Long enough to watch each volley land, when only computers are left afloat. */
const PAUSE_MS = 1200;
/** One for each seat, so that one is always free. */
const NAMES = ['Marlin', 'Coral', 'Puffin', 'Barnacle', 'Otter', 'Pearl'];

/** A computer never hurries its owner: it is ready, or plays again, only once they are or do. */
function permitFrom(owner: MeleeSession): Permit {
  return {
    subscribe: owner.subscribe,
    allows: (step) =>
      !!owner.state &&
      (owner.state.matches('Ready') || (step === 'rematch' && owner.state.matches('Setup'))),
  };
}

/** The computers that one member has seated. Each is a member too, with a journal of its own. */
export class MeleeComputers {
  private readonly seated = new Map<Hex, Handle<MeleeSession>>();
  private readonly closing = new Set<Promise<void>>();

  constructor(
    private readonly deps: SessionDeps,
    private readonly owner: MeleeSession,
    private readonly ownerId: string,
    private readonly dial: Dial,
  ) {
    owner.subscribe(() => {
      if (owner.state?.context.left) for (const key of this.keys) this.dismiss(key);
    });
  }

  get keys(): Hex[] {
    return [...this.seated.keys()];
  }

  /** One whose journal is lost cannot come back, and the melee goes on without it. */
  resume(): void {
    for (const { id } of this.owner.seating.computers ?? []) {
      const seat = this.deps.journals.open(id, 'melee');
      if (seat.ok) this.seat(seat.value);
    }
  }

  add(level: Level): Result<void> {
    const { owner } = this;
    const { env, journals } = this.deps;
    if (!owner.state || owner.state.context.left) return fail('move.moot');
    // One that was added a moment ago has yet to be linked.
    const own = Array.from(this.seated.values(), ({ session }) => session.seating);
    const members = [...seatedMembers(owner), ...own];
    const name = NAMES.find((free) => members.every((member) => member.name !== free));
    if (!name || new Set(members.map(({ key }) => key)).size >= MAX_PLAYERS) {
      return fail('melee-error.full', { limit: MAX_PLAYERS });
    }

    const id = computerSeatOf(this.ownerId, newJournalId());
    const journal = journals.create(id);
    const seating = { ...newMember(env, name, { address: OWNER_ADDRESS }), computer: level };
    // A computer has no screen, so a disk that refuses its seat has to be reported from here.
    const stored = journal.append({ type: 'seat', at: env.clock.now(), seating });
    if (!stored.ok) return stored;
    this.seat({ mode: 'melee', id, journal, seating });
    this.store();
    return succeed(undefined);
  }

  remove(key: Hex): Result<void> {
    if (!this.seated.has(key)) return fail('move.moot');
    this.dismiss(key);
    this.store();
    return succeed(undefined);
  }

  /** Those that have not left keep their journals, and resume with their owner. */
  async close(): Promise<void> {
    await Promise.all([...this.closing, ...Array.from(this.seated.values(), (one) => one.close())]);
  }

  private seat(seat: Seat<'melee'>): void {
    const { deps, dial } = this;
    const { env } = deps;
    const { key, secret, computer: level } = seat.seating;
    if (!level) return;
    const session = new Session(meleeMode, { ...seat, env, network: { dial } }, {});
    const permit = permitFrom(this.owner);
    const seed = digest('battleship.v1.melee.seed', secret);
    const stop = playMeleeAsComputer(session, env.clock, {
      level,
      seed,
      delayMs: PAUSE_MS,
      permit,
    });
    const close = (): Promise<void> => {
      stop();
      return Promise.resolve();
    };
    this.seated.set(key, withJournal(deps, seat, { session, close }));
  }

  private dismiss(key: Hex): void {
    const computer = this.seated.get(key);
    if (!computer) return;
    this.seated.delete(key);
    computer.session.move({ type: 'leave' });
    const closed = computer.close().finally(() => this.closing.delete(closed));
    this.closing.add(closed);
  }

  private store(): void {
    const computers = [...this.seated.values()].flatMap(({ id, session }) => {
      const level = session.seating.computer;
      return id && level ? [{ id, level }] : [];
    });
    this.owner.changeSeating({ ...this.owner.seating, computers });
  }
}
