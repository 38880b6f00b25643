import assert from 'node:assert/strict';
import type { MeleeSnapshot } from '../../../src/machine/melee/chart';
import type { MeleeTypes } from '../../../src/machine/melee/live';
import { meleeMode, type MeleeSession } from '../../../src/machine/melee/mode';
import type { MeleeRecord } from '../../../src/machine/melee/record';
import type { Frame, Route } from '../../../src/machine/protocol/frame';
import type { JournalEntry } from '../../../src/machine/protocol/journal';
import { newMember } from '../../../src/machine/protocol/melee-handshake';
import type { Clock } from '../../../src/machine/runtime/environment';
import { Session } from '../../../src/machine/session/session';
import { Device, type Run, type Surroundings } from '../device';
import { History } from './history';
import type { Wire } from './network';
import type { Wiretap } from './wiretap';

const asStored = ({ value, context }: MeleeSnapshot) =>
  JSON.parse(JSON.stringify([value, context]));

/** The computer of one member of a melee. */
export class MeleeDevice extends Device<MeleeTypes, MeleeRecord> {
  readonly history = new History();
  key = '';
  /** By which it joins. Without one, it opens the lobby. */
  route?: Route;
  /** Is given the session each time that the app starts. */
  person?: (player: MeleeSession, clock: Clock) => void;
  /** Sends in the app's place, and unchecked. */
  intercept?: (frame: Frame, wire: Wire) => void;

  constructor(
    around: Surroundings,
    readonly name: string,
    private readonly wiretap: Wiretap,
  ) {
    super(around);
  }

  stored(entry: JournalEntry) {
    if (entry.type === 'seat') this.key = entry.seating.key;
    if (entry.type === 'act') this.history.add(entry.act.melee, this.key);
  }

  /** A rewrite is checked with the rest of the journal, when that is next replayed. */
  rewritten() {
    return undefined;
  }

  /** Reads the journal back. If the app is running, it must be in just that state. */
  replay() {
    const state = this.restore(this.disk.read().entries)?.past?.state;
    const live = this.player?.state;
    if (live) assert.deepEqual(asStored(state), asStored(live), 'the journal tells another story');
    this.notePlay(state);
  }

  protected transmit(frame: Frame, wire: Wire) {
    if (this.intercept) return this.intercept(frame, wire);
    for (const message of frame.type === 'rounds' ? frame.messages : []) {
      this.wiretap.check(message, this.history);
    }
    wire.send(frame);
  }

  protected open({ env, journal, network, saveRecord }: Run<MeleeRecord>) {
    const restored = this.restore(journal.past);
    const { seating, past } = restored ?? { seating: newMember(env, this.name, this.route) };
    this.notePlay(past?.state);
    return new Session(
      meleeMode,
      { env, journal, seating, past, network },
      { saveRecord: (record) => saveRecord(record.battle.id, record) },
    );
  }

  protected play(player: MeleeSession, { env, isAlive }: Run<MeleeRecord>) {
    player.subscribe(() => isAlive() && this.notePlay(player.state));
    this.person?.(player, env.clock);
  }

  private notePlay(state: MeleeSnapshot | undefined) {
    const play = state?.context.play;
    if (play) this.history.parts.get(play.battle.id).play = play;
  }
}
