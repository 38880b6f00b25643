import assert from 'node:assert/strict';
import { playAsComputer, type ComputerOptions } from '../../src/machine/match/bot';
import type { MatchTypes } from '../../src/machine/match/live';
import { matchMode, type MatchSession } from '../../src/machine/match/mode';
import type { MatchRecord } from '../../src/machine/match/record-saver';
import type { Connection, Frame } from '../../src/machine/protocol/frame';
import type { SeatInfo } from '../../src/machine/protocol/handshake';
import type { JournalEntry } from '../../src/machine/protocol/journal';
import type { Environment } from '../../src/machine/runtime/environment';
import { Session } from '../../src/machine/session/session';
import { Device, type Run, type Surroundings } from './device';

/** The computer of a match's host or guest. */
export class MatchDevice extends Device<MatchTypes, MatchRecord> {
  private readonly onDisk = { sent: 0, received: 0 };

  constructor(
    around: Surroundings,
    private readonly newSeating: (env: Environment) => SeatInfo,
    private readonly computer?: ComputerOptions,
  ) {
    super(around);
  }

  stored(entry: JournalEntry) {
    if ('sent' in entry) this.onDisk.sent += entry.sent.length;
    if (entry.type === 'receive') this.onDisk.received++;
  }

  /** The short journal alone must give the position, and every message under its own number. */
  rewritten() {
    const { entries } = this.disk;
    const { past } = this.restore(this.disk.read().entries);
    const sent = entries.flatMap((entry) => ('sent' in entry ? entry.sent : []));
    assert.deepEqual(past.sent, sent.slice(past.forgotten), 'a rewrite changed what was sent');
    assert.equal(past.received, entries.filter(({ type }) => type === 'receive').length);
    // A session that compacts as it starts is not yet this device's player.
    const live = this.player?.state ?? past.state;
    assert.deepEqual([past.state.value, past.state.context], [live.value, live.context]);
  }

  protected transmit(frame: Frame, connection: Connection) {
    assert(frame.received <= this.onDisk.received, 'acknowledged before it was stored');
    assert(!('number' in frame) || frame.number <= this.onDisk.sent, 'sent before stored');
    connection.send(frame);
  }

  protected open({ env, journal, network: { listen, dial }, saveRecord }: Run<MatchRecord>) {
    const { seating, past } = this.restore(journal.past) ?? { seating: this.newSeating(env) };
    const network = seating.seat === 'host' ? { listen } : { dial };
    return new Session(
      matchMode,
      { env, journal, seating, past, network },
      { saveRecord: (record) => saveRecord(record.transcript.number, record) },
    );
  }

  protected play(player: MatchSession, { env, isAlive }: Run<MatchRecord>) {
    if (this.computer) playAsComputer(player, env.clock, this.computer);
    // A guest whose first contact failed tries again, as a person would.
    player.subscribe(() => !player.state && player.linkState.closed && isAlive() && this.crash());
  }
}
